import { recruit } from "#platform";
import { Inbox } from "./inbox.js";
import type { Job, Piece, Plan } from "./job.js";
import { Ledger } from "./ledger.js";
import type { JobOptions } from "./options.js";
import { nextTurn, Pace } from "./pace.js";
import { Shift } from "./shift.js";

/**
 * Runs a job, and yields its results in the order of their units, at the reader's pace.
 *
 * The calling thread starts alone and works to the end. Workers join once the job has proved long.
 * But only a worker can be stopped inside a measure, so one stands in for the calling thread if an
 * abort might otherwise have to wait.
 */
export async function* streamJob<Data, Part>(
  job: Job<Data, Part>,
  plan: Plan<Data>,
  options: JobOptions,
): AsyncGenerator<Piece<Part>, void, void> {
  const { engine, data, local, units, workBefore = (unit) => unit } = plan;
  const { signal, onProgress } = options;
  const total = workBefore(units);
  const ledger = new Ledger(units);
  const inbox = new Inbox<Part>();
  const pace = new Pace();
  const needsStandIn = Boolean(signal && units > 0 && plan.mayStall?.());
  const running = { job, plan, options, ledger, inbox, needsStandIn };
  let mayRecruit = options.threads !== 1 && !needsStandIn;
  let crew = needsStandIn ? await recruit(running) : undefined;
  let shift: Shift<Part> | undefined;

  try {
    signal?.throwIfAborted();
    crew?.topUp(0);
    while (inbox.next < units || crew?.isWorking) {
      if (!crew || crew.hasFailed) {
        shift ??= new Shift(job, job.start(engine, { ...data, ...local }), ledger);
      }
      if (ledger.untaken === units) pace.start();
      const piece = inbox.take();
      const mustWait = !piece && (shift?.isIdle ?? true);
      if (piece) {
        ledger.markRead(job.buffers?.(piece.part));
        yield piece;
      } else if (mustWait) await inbox.wait();
      else inbox.add(shift!.step());
      if (!mustWait && !pace.isTurnDue) continue;

      await nextTurn();
      signal?.throwIfAborted();
      if (inbox.next < units) onProgress?.({ done: workBefore(inbox.next), total });
      const workers = pace.workersWorth(workBefore(units - ledger.untaken) / total);
      if (mayRecruit && workers > 0) {
        mayRecruit = false;
        crew = await recruit(running);
      }
      crew?.topUp(workers);
    }
  } finally {
    crew?.dismiss(inbox.next < units);
  }
  inbox.finish(shift?.finish());
  for (const part of inbox.lastParts()) yield { from: units, to: units, part };
  onProgress?.({ done: total || 1, total: total || 1 });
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
