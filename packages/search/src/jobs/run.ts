import { nextTurn } from "#platform";
import { Inbox } from "./inbox.js";
import type { Job, Piece, Plan } from "./job.js";
import { Ledger } from "./ledger.js";
import type { JobOptions } from "./options.js";

const SLICE_MS = 10;

// Shared by all jobs, so that a long run of short ones also lets timers and signals through.
let lastTurnAt = 0;

/** Runs a job, and yields its results in the order of their units, at the reader's pace. */
export async function* streamJob<Data, Part>(
  job: Job<Data, Part>,
  plan: Plan<Data>,
  { signal, onProgress }: JobOptions,
): AsyncGenerator<Piece<Part>, void, void> {
  const { engine, data, local, units, workBefore = (unit) => unit } = plan;
  const total = workBefore(units);
  const ledger = new Ledger(units);
  const inbox = new Inbox<Part>();
  const work = job.start(engine, { ...data, ...local });
  const steps = ledger.workThrough(work);

  while (inbox.next < units) {
    const { value } = steps.next();
    if (value) inbox.add(value);
    for (let piece; (piece = inbox.take());) yield piece;
    if (performance.now() - lastTurnAt < SLICE_MS) continue;
    if (inbox.next < units) onProgress?.({ done: workBefore(inbox.next), total });
    await nextTurn();
    lastTurnAt = performance.now();
    signal?.throwIfAborted();
  }
  if (work.finish) yield { from: units, to: units, part: work.finish() };
  onProgress?.({ done: total, total });
}

/** Runs a job, and hands `take` its results in the order of their units. */
export async function runJob<Data, Part>(
  job: Job<Data, Part>,
  plan: Plan<Data>,
  options: JobOptions,
  take: (piece: Piece<Part>) => void,
): Promise<void> {
  for await (const piece of streamJob(job, plan, options)) take(piece);
}
