import type { JobOptions } from "../jobs/options.js";

/** The options for one of several jobs, whose progress fills the shares `from` to `to` of them all. */
export function phase(options: JobOptions, from: number, to: number): JobOptions {
  const { onProgress } = options;
  if (!onProgress) return options;
  return {
    ...options,
    onProgress: ({ done, total }) =>
      onProgress({ done: done < total ? from + (to - from) * (done / total) : to, total: 1 }),
  };
}
