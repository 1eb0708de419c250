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
}

/** The workers that help with one job. The job never depends on any of them turning up. */
export interface Crew {
  /** Whether a worker may still send a result. */
  readonly isWorking: boolean;
  /** Asks workers in until it has this many, as far as threads are free. */
  topUp(workers: number): void;
  /** Ends the job for the workers. If it is cut short, they are stopped wherever they are. */
  dismiss(isCutShort: boolean): void;
}

/** Gives a crew, or `undefined` if the job must stay on the calling thread. */
export type Recruit = <Data, Part>(running: Running<Data, Part>) => Promise<Crew | undefined>;
