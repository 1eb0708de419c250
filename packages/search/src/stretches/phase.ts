import type { JobOptions } from "../jobs/options.js";

/** The options for one of several jobs, whose progress fills `from` to `to` of their `total`. */
export function phase(options: JobOptions, from: number, to: number, total = 100): JobOptions {
  const { onProgress } = options;
  if (!onProgress) return options;
  return {
    ...options,
    onProgress(own) {
      const done = own.done < own.total ? from + (to - from) * (own.done / own.total) : to;
      onProgress({ done, total });
    },
  };
}
