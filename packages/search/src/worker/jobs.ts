import type { Job } from "../jobs/job.js";
import { matrixJob } from "../matrix/job.js";
import { gridJob, pointsJob } from "../nearest-others.js";
import { nearestJob } from "../nearest.js";
import { pairsJob } from "../pairs-within.js";
import { stretchJobs } from "../stretches/jobs.js";

/** Every job that a worker thread can be asked for. */
export const JOBS: readonly Job<never, unknown>[] = [
  matrixJob,
  nearestJob,
  pairsJob,
  gridJob,
  pointsJob,
  ...stretchJobs,
];
