import type { Engine } from "@seqsim/core/engine";

/** Work that can pause. Each `yield` lets the runner see an abort, so leave under 0.1 s between. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** One thread's side of a job. It may keep state from one range to the next. */
export interface Work<Part> {
  /** Does the units `from` ≤ unit < `to`. A thread gets its ranges in rising order, with gaps. */
  run(from: number, to: number): Steps<Part>;
  /** For work that piles up its result: a last part, asked of each thread that ran a range. */
  finish?(): Part;
}

/**
 * Work that any thread can do. List it in `worker/jobs.ts`, where worker threads find it by name.
 * `Data` and `Part` cross between threads, so they are plain data.
 */
export interface Job<Data, Part> {
  readonly name: string;
  /** Whether it prepares sequences. If not, a worker's engine holds only the measure's last stage. */
  readonly prepares?: boolean;
  /** Called once on each thread. */
  start(engine: Engine, data: Data): Work<Part>;
  /** A part's large buffers. They are moved, not copied, and only so many may wait to be read. */
  buffers?(part: Part): ArrayBuffer[];
}

/** One run of a job. */
export interface Plan<Data> {
  readonly engine: Engine;
  /** Prepared sequences and settings. Workers share one copy, so no thread may change them. */
  readonly data: Data;
  /** Fields of the data that only the calling thread gets. */
  readonly local?: Partial<Data>;
  /** The number of work units, below 2³¹. */
  readonly units: number;
  /** How much work the units before this one hold, for progress. By default, one each. */
  readonly workBefore?: (unit: number) => number;
  /** Whether the work between two pauses may be long. With a signal, workers then do all of it. */
  readonly mayStall?: () => boolean;
}

/** The result of a range of units. A part from `finish` has an empty range. */
export interface Piece<Part> {
  readonly from: number;
  readonly to: number;
  readonly part: Part;
}

/** Runs steps to their end with no pause. */
export function complete<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
