import { joinJob, neighborValuesJob, tilesJob } from "./profile-jobs.js";
import { boundsJob, valuesJob } from "./search-jobs.js";
import { endsJob } from "./search-substrings.js";

/** The jobs on stretches that worker threads take part in. */
export const stretchJobs = [boundsJob, valuesJob, endsJob, tilesJob, joinJob, neighborValuesJob];
