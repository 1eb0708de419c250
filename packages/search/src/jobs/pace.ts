import { letEventsThrough } from "#platform";
import type { Steps } from "./job.js";

const SLICE_MS = 10;
// A worker takes about 0.1 s to start, and a first estimate suffers from cold code.
const MIN_BUSY_MS = 30;
const MS_PER_WORKER = 250;
const WORTH_SHARING_MS = 10;
const IDLE_MS = 50;

// These span jobs, so that a run of short jobs counts as the long one that it is.
let lastTurnAt = -Infinity;
let busySince = 0;

/** Lets timers, signals and messages through. */
export async function nextTurn(): Promise<void> {
  await letEventsThrough();
  lastTurnAt = performance.now();
}

const isTurnDue = (): boolean => performance.now() - lastTurnAt >= SLICE_MS;

/** As `items.map(visit)`, but with a signal it lets an abort through now and then. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  visit: (item: Item, index: number) => Result,
  signal: AbortSignal | undefined,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    results.push(visit(item, index));
    if (!signal || !isTurnDue()) continue;
    await nextTurn();
    signal.throwIfAborted();
  }
  return results;
}

/** Runs steps to their end on this thread, and lets events and an abort through now and then. */
export async function completeInTurns<Result>(
  steps: Steps<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (!isTurnDue()) continue;
    await nextTurn();
    signal?.throwIfAborted();
  }
}

/** Times a job on the calling thread: when to let events through, and when workers would pay. */
export class Pace {
  private readonly createdAt = performance.now();
  private startedAt = this.createdAt;

  constructor() {
    if (this.createdAt - lastTurnAt > IDLE_MS) busySince = this.createdAt;
  }

  get isTurnDue(): boolean {
    return isTurnDue();
  }

  /** Marks the end of the set-up, which each worker would have to repeat. */
  start(): void {
    this.startedAt = performance.now();
  }

  /** How many workers would pay, given the share of the work that is done or in hand. */
  workersWorth(share: number): number {
    const now = performance.now();
    const busy = now - busySince;
    const left = ((now - this.startedAt) * (1 - share)) / share;
    const toShare = left - (this.startedAt - this.createdAt);
    if (!(share > 0 && busy > MIN_BUSY_MS && toShare > WORTH_SHARING_MS)) return 0;
    return Math.floor((busy + toShare) / MS_PER_WORKER);
  }
}
