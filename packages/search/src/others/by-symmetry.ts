import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { Best, type Hit } from "../best/collectors.js";
import type { Job } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { setsMayStall } from "../jobs/stall.js";
import { pairsJob } from "../pairs/job.js";
import { pairsAbove } from "../sets.js";

interface ReachData {
  items: readonly Prepared[];
  /** For each item, k others that are likely to be near. */
  guesses: Int32Array;
  k: number;
}

/** A unit is an item. Its reach is the worst value of its guesses: its k nearest are no worse. */
export const reachJob: Job<ReachData, number[]> = {
  name: "reach",
  start: (engine, { items, guesses, k }) => ({
    *run(from, to) {
      const reaches: number[] = [];
      for (let item = from; item < to; item++) {
        let reach = -engine.worst;
        for (const other of guesses.subarray(item * k, (item + 1) * k)) {
          const value = engine.compute(items[item], items[other]);
          if (engine.sign * value > engine.sign * reach) reach = value;
          yield;
        }
        reaches.push(reach);
      }
      return reaches;
    },
  }),
};

async function findReaches(engine: Engine, data: ReachData, job: JobOptions): Promise<number[]> {
  const parts: number[][] = [];
  const plan = {
    engine,
    data,
    units: data.items.length,
    mayStall: () => setsMayStall(engine, data.items),
  };
  await runJob(reachJob, plan, { ...job, onProgress: undefined }, ({ part }) => parts.push(part));
  return parts.flat();
}

/**
 * Each item's k nearest others under a symmetric measure, trying each pair only once.
 *
 * The items are sorted by reach, widest first, and each is compared with those after it, with its
 * own reach as the cutoff. That is the wider of the two, so a pair that either one needs is found.
 */
export async function othersBySymmetry(
  engine: Engine,
  items: readonly Prepared[],
  k: number,
  guesses: Int32Array | undefined,
  job: JobOptions,
): Promise<Hit[][]> {
  const reaches = guesses
    ? await findReaches(engine, { items, guesses, k }, job)
    : items.map(() => engine.worst);
  const order = [...items.keys()].sort((a, b) => engine.sign * (reaches[b] - reaches[a]));
  const sorted = order.map((item) => items[item]);
  const cutoff = Float64Array.from(order, (item) => reaches[item]);
  const plan = {
    engine,
    data: { rows: sorted, columns: sorted, firstRow: 0, cutoff, region: "upper" as const },
    units: items.length,
    workBefore: (row: number) => pairsAbove(row, items.length) + row,
    mayStall: () => setsMayStall(engine, items),
  };

  const collectors = items.map(() => new Best(engine, { k }));
  await runJob(pairsJob, plan, job, ({ part }) => {
    for (let at = 0; at < part.length; at += 3) {
      const a = order[part[at]];
      const b = order[part[at + 1]];
      collectors[a].offer(b, part[at + 2]);
      collectors[b].offer(a, part[at + 2]);
    }
  });
  return collectors.map((best) => best.hits());
}
