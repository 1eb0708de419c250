/** Numbers in any nesting of arrays. Answers are flattened before they are compared. */
export type Answer = number | ArrayLike<Answer>;

interface BasePeer {
  /** The package and its call, such as "rapidfuzz cdist". The first word is the package. */
  name: string;
  /** For a peer too slow to run whole: it does the first 1/scale of the work, and is estimated. */
  scale?: number;
  /** Why the answers cannot be compared, if so. The table says it. */
  differs?: string;
}

/** A function in `peers/`, as "module.function". It takes the input and returns the call to time. */
export interface PythonPeer extends BasePeer {
  python: string;
}

export interface JavaScriptPeer<Input> extends BasePeer {
  /** Converts the input to the peer's liking, and returns the call to time. */
  prepare(input: Input): (() => Answer | Promise<Answer>) | Promise<() => Answer | Promise<Answer>>;
  /** Not a library but something to measure against, such as a naive loop or one thread. */
  baseline?: boolean;
}

export type Peer<Input> = PythonPeer | JavaScriptPeer<Input>;

export interface Job<Input = unknown, Result = unknown> {
  /** "measure/task/input", which filters match. */
  name: string;
  /** The ratio to the fastest peer that we aim at. */
  goal?: number;
  /** Plain data or typed arrays. Making it is not timed. */
  input(): Input | Promise<Input>;
  /** The timed call, through the public API, on one thread unless the name says otherwise. */
  ours(input: Input): Result | Promise<Result>;
  /** Picks the numbers to compare out of our result, untimed. By default, the result itself. */
  answer?(result: Result): Answer;
  /** A short fact for the table, such as a count of runs. */
  note?(result: Result): string;
  /** Relative, or absolute below 1. By default 1e-9. */
  tolerance?: number;
  peers: Peer<Input>[];
}

/** Infers a job's types. Each file in `jobs/` exports an array of jobs as its default. */
export const defineJob = <Input, Result>(job: Job<Input, Result>): Job => job;
