import { availableParallelism } from "node:os";
import { debuglog } from "node:util";
import { workerData } from "node:worker_threads";
import { pipe, toRecipe } from "@seqsim/core";
import { badMeasure } from "@seqsim/core/engine";
import type { Crew, Recruit, Running } from "../jobs/crew.js";
import type { Piece } from "../jobs/job.js";
import { completeInTurns } from "../jobs/pace.js";
import { locateEntry, locateSource } from "./locate.js";
import { pack, type Parcel } from "./parcel.js";
import type * as Pool from "./pool.js";
import { signatureOf, WORKER_MARK, type Brief, type Order, type Report } from "./protocol.js";

/** Stand-ins may pass the limit on threads by this many, so a short job need not wait for long ones. */
const SPARE_THREADS = 8;

function explain(reason: unknown): undefined {
  debuglog("seqsim")("no worker: %s", reason instanceof Error ? reason.message : reason);
}

class WorkerCrew<Data, Part> implements Crew {
  hasFailed = false;
  private readonly running: Running<Data, Part>;
  private readonly pool: typeof Pool;
  private readonly entry: string;
  private readonly order: Omit<Order, "hasJoined">;
  private readonly members = new Set<{ task: Pool.Task; hasJoined: Int32Array }>();
  private readonly threads: number;

  constructor(running: Running<Data, Part>, pool: typeof Pool, entry: string, brief: Parcel) {
    const { ledger, options } = running;
    this.running = running;
    this.pool = pool;
    this.entry = entry;
    this.order = { brief, units: ledger.units, ledger: ledger.share() };
    this.threads = options.threads ?? availableParallelism();
  }

  get isWorking(): boolean {
    return [...this.members].some(({ hasJoined }) => Atomics.load(hasJoined, 0) === 1);
  }

  topUp(workers: number): void {
    const { ledger, needsStandIn } = this.running;
    if (ledger.isBackedUp || this.hasFailed) return;
    // Jobs that run side by side share the threads, so all busy workers count.
    const standIns = Number(needsStandIn);
    const free = this.threads - 1 + standIns - this.pool.countBusyWorkers();
    const isUnmanned = needsStandIn && this.members.size === 0;
    const allowed = isUnmanned && free > -SPARE_THREADS ? Math.max(free, 1) : free;
    const wanted = Math.min(allowed, ledger.untaken, workers + standIns - this.members.size);
    for (let i = 0; i < wanted; i++) this.addMember();
  }

  dismiss(isCutShort: boolean): void {
    const members = [...this.members];
    this.members.clear();
    this.running.ledger.close();
    if (isCutShort) for (const { task } of members) void task.cancel();
  }

  private addMember(): void {
    const { inbox, plan } = this.running;
    const hasJoined = new Int32Array(new SharedArrayBuffer(4));
    const onPiece = (piece: Piece<Part>): void => inbox.add(piece);
    const task = this.pool.sendOrder(this.entry, { ...this.order, hasJoined }, onPiece);
    const member = { task, hasJoined };
    this.members.add(member);

    const onReport = (report: Report<Part>): void => {
      this.members.delete(member);
      if ("last" in report) inbox.finish(report.last);
      else inbox.fail(Object.assign(report.error as object, report.fields));
    };
    const onLoss = (cause: Error): void => {
      if (!this.members.delete(member)) return;
      this.hasFailed = true;
      if (Atomics.load(hasJoined, 0) === 0) return explain(cause);
      const message = `${plan.engine.definition.name}: a worker thread ended in mid-job. `;
      const cure = "Try it with threads set to 1 and no signal.";
      inbox.fail(Object.assign(badMeasure(message + cure), { cause }));
    };
    void task.then(onReport, onLoss);
  }
}

async function briefOf<Data, Part>({ job, plan, options }: Running<Data, Part>): Promise<Brief> {
  const { transforms, last } = plan.engine;
  const measure = job.prepares ? pipe(...transforms, last) : last;
  return {
    job: job.name,
    data: plan.data,
    recipe: toRecipe(measure),
    signatures: measure.stages.map(signatureOf),
    modules: options.worker
      ? (options.worker.modules ?? [])
      : await Promise.all(measure.stages.map(locateSource)),
  };
}

/** Any obstacle leaves the job to the calling thread. `NODE_DEBUG=seqsim` names it. */
export const formCrew: Recruit = async (running) => {
  if (workerData === WORKER_MARK) return undefined;
  try {
    const entry = locateEntry(running.options.worker?.entry);
    const brief = await completeInTurns(pack(await briefOf(running)), running.options.signal);
    return new WorkerCrew(running, await import("./pool.js"), entry, brief);
  } catch (reason) {
    return explain(reason);
  }
};
