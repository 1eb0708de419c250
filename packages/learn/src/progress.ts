import type { JobOptions } from "@seqsim/search";

/** The job options for one of `count` equal parts of a job, whose progress is that of the whole. */
export function partOf(job: JobOptions, part: number, count: number): JobOptions {
  const { threads, signal, worker, onProgress } = job;
  return {
    threads,
    signal,
    worker,
    onProgress:
      onProgress &&
      (({ done, total }) =>
        onProgress({ done: part + (total > 0 ? done / total : 1), total: count })),
  };
}
