import type { Job, Piece, Steps, Work } from "./job.js";
import type { Ledger } from "./ledger.js";
import { Stride } from "./stride.js";

// Short enough for threads to end together, and long enough to make a message cheap.
const RANGE_MS = 4;

/** One thread's part in a job: it takes a range of units, does it step by step, and takes another. */
export class Shift<Part> {
  private readonly job: Job<never, Part>;
  private readonly work: Work<Part>;
  private readonly ledger: Ledger;
  private readonly stride = new Stride(RANGE_MS);
  private current: { from: number; to: number; steps: Steps<Part> } | undefined;
  private hasWorked = false;

  constructor(job: Job<never, Part>, work: Work<Part>, ledger: Ledger) {
    this.job = job;
    this.work = work;
    this.ledger = ledger;
  }

  /** Whether it has no range in hand and may take none, for now or for good. */
  get isIdle(): boolean {
    return !this.current && (this.ledger.untaken === 0 || this.ledger.isBackedUp);
  }

  /** Works up to the next pause, and gives the result if that ended a range. */
  step(): Piece<Part> | undefined {
    if (!this.current) {
      const range = this.ledger.take(this.stride.size);
      if (!range) return undefined;
      this.stride.begin();
      this.current = { ...range, steps: this.work.run(range.from, range.to) };
      this.hasWorked = true;
    }
    const { from, to, steps } = this.current;
    const step = steps.next();
    if (!step.done) return undefined;
    this.current = undefined;
    this.stride.end(to - from);
    this.ledger.addUnread(this.job.buffers?.(step.value));
    return { from, to, part: step.value };
  }

  /** The work's last part, if it has one. */
  finish(): Part | undefined {
    return this.hasWorked ? this.work.finish?.() : undefined;
  }
}
