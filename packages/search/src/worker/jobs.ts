import type { Job } from "../jobs/job.js";
import { matrixJob } from "../matrix/job.js";
import { nearestByPairJob, nearestJob } from "../nearest/jobs.js";
import { gridJob } from "../others/by-grid.js";
import { reachJob } from "../others/by-symmetry.js";
import { pairsJob } from "../pairs/job.js";
import { stretchJobs } from "../stretches/jobs.js";

/** Every job that a worker thread can be asked for. */
export const JOBS: readonly Job<never, unknown>[] = [
  matrixJob,
  nearestJob,
  nearestByPairJob,
  pairsJob,
  gridJob,
  reachJob,
  ...stretchJobs,
];
