import type { JobOptions } from "./options.js";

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

/** The job options alone, for one of `count` equal parts of a job. */
export function partOf(job: JobOptions, part: number, count: number): JobOptions {
  const { threads, signal, worker, onProgress } = job;
  return phase({ threads, signal, worker, onProgress }, part / count, (part + 1) / count);
}
