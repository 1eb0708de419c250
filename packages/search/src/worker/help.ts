import { setTimeout as sleep } from "node:timers/promises";
import { znorm, type AnyMeasure } from "@seqsim/core";
import { Engine, fromRecipe, membersOf } from "@seqsim/core/engine";
import workerpool from "workerpool";
import type { Job } from "../jobs/job.js";
import { Ledger } from "../jobs/ledger.js";
import { Shift } from "../jobs/shift.js";
import { unpack } from "../threads/parcel.js";
import { exportsOf, findStages, type Brief, type Order, type Report } from "../threads/protocol.js";
import { JOBS } from "./jobs.js";

const NAP_MS = 5;
/** A worker leaves a job whose reader has stalled for this many naps. It can be asked back. */
const MAX_NAPS = 200;

/** The first measure or transform that has a stage with this signature. */
async function findHolder(
  signature: string,
  available: unknown,
  modules: readonly string[],
): Promise<unknown> {
  const holder = membersOf(available).find((member) => findStages(member, signature).length > 0);
  if (holder) return holder;
  if (modules.length === 0) throw new Error(`no module of the worker exports ${signature}.`);
  return findHolder(signature, await exportsOf(modules[0]), modules.slice(1));
}

async function findMeasure(brief: Brief, plugins: unknown): Promise<AnyMeasure> {
  const { recipe, signatures, modules } = brief;
  // Tasks on windows add znorm by themselves, so an app need not list it.
  const holders = signatures.map((signature) => findHolder(signature, [plugins, znorm], modules));
  return fromRecipe(recipe, await Promise.all(holders));
}

async function workOn<Part>(
  job: Job<never, Part>,
  shift: Shift<Part>,
  ledger: Ledger,
): Promise<void> {
  for (let naps = 0; naps < MAX_NAPS; naps++) {
    while (!shift.isIdle) {
      const piece = shift.step();
      if (!piece) continue;
      workerpool.workerEmit(new workerpool.Transfer(piece, job.buffers?.(piece.part) ?? []));
      naps = 0;
    }
    if (ledger.untaken === 0) return;
    await sleep(NAP_MS);
  }
}

function reportOf(thrown: unknown): Report<never> {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const isPlain = ([, value]: [string, unknown]): boolean =>
    !/object|function|symbol/.test(typeof value);
  const plain = Object.fromEntries(Object.entries(error).filter(isPlain));
  return { error, fields: "pair" in error ? { ...plain, pair: error.pair } : plain };
}

/** Helps with a job until no unit is left. It rejects only if it could not join. */
export async function help(order: Order, plugins: unknown): Promise<Report<unknown>> {
  const ledger = new Ledger(order.units, order.ledger);
  if (ledger.untaken === 0) return { last: undefined };
  const brief = unpack(order.brief) as Brief;
  const job = JOBS.find(({ name }) => name === brief.job);
  if (!job) throw new Error(`the worker has no job named ${brief.job}.`);
  const engine = new Engine(job.name, await findMeasure(brief, plugins));
  const shift = new Shift(job, job.start(engine, brief.data as never), ledger);

  Atomics.store(order.hasJoined, 0, 1);
  try {
    await workOn(job, shift, ledger);
    return { last: shift.finish() };
  } catch (thrown) {
    return reportOf(thrown);
  }
}
