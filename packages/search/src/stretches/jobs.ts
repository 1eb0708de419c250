import type { Job } from "../jobs/job.js";
import { joinJob, neighborValuesJob } from "./profile-join.js";
import { tilesJob } from "./profile-tiles.js";
import { boundsJob, scoresJob } from "./search-windows.js";
import { endsJob } from "./substring-ends.js";
import { matchesJob } from "./substring-matches.js";

/** The jobs on stretches that worker threads take part in. */
export const stretchJobs: readonly Job<never, unknown>[] = [
  boundsJob,
  scoresJob,
  endsJob,
  matchesJob,
  tilesJob,
  joinJob,
  neighborValuesJob,
];
