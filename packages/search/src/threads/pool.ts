import workerpool, { type Pool } from "workerpool";
import { MAX_THREADS } from "../jobs/options.js";
import { WORKER_MARK, type Order } from "./protocol.js";

/** How long idle workers are kept, with whatever memory they hold. */
const IDLE_MS = 2000;
/** How long a worker gets to end by itself. */
const GRACE_MS = 50;
/** By default, short-lived objects get 48 MB in each worker, which adds up on many cores. */
const YOUNG_HEAP_MB = 6;

export type Task = ReturnType<Pool["exec"]>;

/** By worker script. */
const pools = new Map<string, Pool>();
// Not the pools' own count, which goes on counting a worker that died as its task was cancelled.
const tasks = new Set<Task>();
let idleTimer: NodeJS.Timeout | undefined;

function openPool(entry: string): Pool {
  // As code and not as a file, which a worker refuses under `node --input-type=module`.
  return workerpool.pool(`import(${JSON.stringify(entry)})`, {
    workerType: "thread",
    workerThreadOpts: {
      eval: true,
      workerData: WORKER_MARK,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    },
    workerTerminateTimeout: GRACE_MS,
    maxWorkers: MAX_THREADS,
  });
}

function closePools(): void {
  for (const pool of pools.values()) void pool.terminate();
  pools.clear();
}

/** The workers that are on a job, whichever it is. */
export const countBusyWorkers = (): number => tasks.size;

/** Sends an order to an idle worker of the script `entry`, or to a new one. */
export function sendOrder(entry: string, order: Order, onEvent: (event: never) => void): Task {
  const pool = pools.get(entry) ?? openPool(entry);
  pools.set(entry, pool);
  const task = pool.exec("help", [order], { on: onEvent as (event: unknown) => void });
  // The pool has no option for this. Its version is pinned, and a test watches over it.
  for (const { worker } of pool["workers"] as { worker?: { unref(): void } }[]) worker?.unref();

  clearTimeout(idleTimer);
  tasks.add(task);
  const release = (): void => {
    tasks.delete(task);
    if (tasks.size === 0) idleTimer = setTimeout(closePools, IDLE_MS).unref();
  };
  void task.then(release, release);
  return task;
}
