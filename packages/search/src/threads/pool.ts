import workerpool, { type Pool } from "workerpool";
import { MAX_THREADS } from "../jobs/options.js";
import { WORKER_MARK, type Order } from "./protocol.js";

/** How long idle workers are kept, with whatever memory they hold. */
const IDLE_MS = 2000;
/** How long a worker gets to end by itself. */
const GRACE_MS = 100;

export type Task = ReturnType<Pool["exec"]>;

const pools = new Map<string, { pool: Pool; idleTimer: NodeJS.Timeout }>();

function openPool(entry: string): { pool: Pool; idleTimer: NodeJS.Timeout } {
  // As code and not as a file, which a worker refuses under `node --input-type=module`.
  const pool = workerpool.pool(`import(${JSON.stringify(entry)})`, {
    workerType: "thread",
    workerThreadOpts: { eval: true, workerData: WORKER_MARK },
    workerTerminateTimeout: GRACE_MS,
    maxWorkers: MAX_THREADS,
  });
  const idleTimer = setTimeout(() => {
    if (pool.stats().activeTasks > 0) return;
    pools.delete(entry);
    void pool.terminate();
  }, IDLE_MS).unref();
  return { pool, idleTimer };
}

/** The workers that are on a job, whichever it is. */
export function countBusyWorkers(): number {
  return [...pools.values()].reduce((sum, { pool }) => sum + pool.stats().activeTasks, 0);
}

/** Sends an order to an idle worker of the script `entry`, or to a new one. */
export function sendOrder(entry: string, order: Order, onEvent: (event: never) => void): Task {
  if (!pools.has(entry)) pools.set(entry, openPool(entry));
  const { pool, idleTimer } = pools.get(entry)!;
  const task = pool.exec("help", [order], { on: onEvent as (event: unknown) => void });
  const restartIdleTimer = (): unknown => idleTimer.refresh();
  void task.then(restartIdleTimer, restartIdleTimer);
  // The pool has no option for this. Its version is pinned, and a test watches over it.
  for (const { worker } of pool["workers"] as { worker?: { unref(): void } }[]) worker?.unref();
  return task;
}
