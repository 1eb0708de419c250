import { badCall, checkCutoff, checkOption, describeValue, unknownName } from "@seqsim/core/engine";

/** How far a job has come. Only the ratio of the two has a meaning. */
export interface Progress {
  /** The work done. It never falls, and ends equal to `total`. */
  readonly done: number;
  /** The work in all. */
  readonly total: number;
}

/** The worker script of a bundled app. */
export interface WorkerEntry {
  /** The built file that calls `serveJobs` from `@seqsim/search/worker`, as a URL or a path. */
  readonly entry: URL | string;
  /** File URLs of more modules for workers to import. Their measures need no `source`. */
  readonly modules?: readonly string[];
}

/** What every bulk job takes. */
export interface JobOptions {
  /** The most threads to compute on at a time, the calling one included. By default, one per core. */
  readonly threads?: number;
  /** Stops the job, which rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called now and then, and when the work is done. */
  readonly onProgress?: (progress: Progress) => void;
  /** For a bundled app: its own worker script, which then takes the place of any `source`. */
  readonly worker?: WorkerEntry;
}

export const MAX_THREADS = 1024;

/** Throws unless `options` is an object that has only known names. */
export function checkNames(task: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badCall(`${task}: options must be an object, not ${describeValue(options)}.`, TypeError);
  }
  for (const name in options) {
    if (!known.includes(name)) throw unknownName(task, "option", name, known);
  }
}

/** Throws unless an option is left out or `isRight`. `expected` completes "must be …". */
export function checkKind(
  task: string,
  name: string,
  value: unknown,
  expected: string,
  isRight: boolean,
): void {
  if (value === undefined || isRight) return;
  throw badCall(`${task}: ${name} must be ${expected}, not ${describeValue(value)}.`, TypeError);
}

/** Throws unless an option is left out or is a whole number from `min` to `max`. */
export function checkInteger(
  task: string,
  name: string,
  value: unknown,
  min: number,
  max?: number,
): void {
  if (value !== undefined) checkOption(task, name, { type: "integer", min, max, help: "" }, value);
}

/** Checks the options that all jobs share, and refuses any but those and the task's `own`. */
export function checkJobOptions(task: string, options: JobOptions, own: readonly string[]): void {
  checkNames(task, options, [...own, "threads", "signal", "onProgress", "worker"]);
  const { threads, signal, onProgress, worker } = options;
  checkInteger(task, "threads", threads, 1, MAX_THREADS);
  checkKind(task, "signal", signal, "an AbortSignal", typeof signal?.aborted === "boolean");
  checkKind(task, "onProgress", onProgress, "a function", typeof onProgress === "function");
  checkKind(task, "worker", worker, "an object with an entry", worker?.entry !== undefined);
  signal?.throwIfAborted();
}

/** Throws unless the cutoff is given, and is a number. */
export function requireCutoff(task: string, cutoff: unknown): asserts cutoff is number {
  checkCutoff(task, cutoff);
  if (cutoff === undefined) throw badCall(`${task}: needs a cutoff, but got none.`, TypeError);
}
