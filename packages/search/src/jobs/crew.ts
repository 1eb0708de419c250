import type { Inbox } from "./inbox.js";
import type { Job, Plan } from "./job.js";
import type { Ledger } from "./ledger.js";
import type { JobOptions } from "./options.js";

/** A job under way, as workers need it in order to help. */
export interface Running<Data, Part> {
  readonly job: Job<Data, Part>;
  readonly plan: Plan<Data>;
  readonly options: JobOptions;
  readonly ledger: Ledger;
  readonly inbox: Inbox<Part>;
  /** Whether the calling thread takes no work, so that a worker must stand in for it. */
  readonly needsStandIn: boolean;
}

/** The workers that help with one job. If none turns up, the calling thread does it all. */
export interface Crew {
  /** Whether a worker may still send a result. */
  readonly isWorking: boolean;
  /** Whether a worker could not start, after which no more are asked. */
  readonly hasFailed: boolean;
  /** Asks workers in until there are this many besides the stand-in, as far as threads are free. */
  topUp(workers: number): void;
  /** Ends the job for the workers. If it is cut short, they are stopped wherever they are. */
  dismiss(isCutShort: boolean): void;
}

/** Gives a crew, or `undefined` if the job must stay on the calling thread. */
export type Recruit = <Data, Part>(running: Running<Data, Part>) => Promise<Crew | undefined>;
