/**
 * What a task that builds on this package needs to take the same options, and to stop as promptly.
 *
 * @module @seqsim/search/tasks
 */
export type { Steps } from "../jobs/job.js";
export { checkInteger, checkJobOptions, checkNames, requireCutoff } from "../jobs/options.js";
export { completeInTurns, mapInTurns } from "../jobs/pace.js";
export { partOf } from "../jobs/phase.js";
export { copyOf, prepareSides, sideOf } from "../sets.js";
