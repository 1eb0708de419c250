import type { AnyMeasure, GridBatch, Input, InputKind, OptionValues } from "@seqsim/core";
import type { Prepared } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import { Best, type Hit } from "./best/collectors.js";
import { Searcher } from "./best/searcher.js";
import type { Job } from "./jobs/job.js";
import { checkInteger, checkJobOptions, checkKind, type JobOptions } from "./jobs/options.js";
import { runJob } from "./jobs/run.js";
import { sideOf } from "./sets.js";

/** What {@link nearestOthers} takes. */
export interface OthersOptions extends JobOptions {
  /** How many neighbours, 1 by default. */
  readonly k?: number;
  /** Choices of the free options of the measure's last stage. By default, one with none given. */
  readonly points?: readonly OptionValues[];
  /** What errors call the items, in place of "item 3". */
  readonly itemNames?: readonly string[];
}

/** Each item's nearest others. Those of item i are at `i * k` and on, best first. */
export interface NeighborTable {
  /** Neighbours per item: as many as asked for, or all the others if they are fewer. */
  readonly k: number;
  /** The neighbours' indices. */
  readonly indices: Int32Array;
  /** Their values, `measure(item, neighbour)`. */
  readonly values: Float64Array;
}

interface OthersData {
  items: readonly Prepared[];
  points: readonly OptionValues[];
  k: number;
  grid?: GridBatch<Prepared>;
}

/** A unit is an item, under every point at once. */
export const gridJob: Job<OthersData, Hit[][]> = {
  name: "others-by-grid",
  start(engine, { items, points, k, grid = engine.ownGrid(items, points)! }) {
    return {
      *run(from, to) {
        const found: Hit[][] = [];
        for (let item = from; item < to; item++) {
          const collectors = points.map(() => new Best(engine, { k }, item));
          grid.scan(items[item], collectors);
          for (const best of collectors) found.push(best.hits());
          yield;
        }
        return found;
      },
    };
  },
};

/** A unit is an item under one point. Points go one after the other, so one batch is alive. */
export const pointsJob: Job<OthersData, Hit[][]> = {
  name: "others-by-point",
  start(engine, { items, points, k }) {
    let current: { point: number; searcher: Searcher } | undefined;
    return {
      *run(from, to) {
        const found: Hit[][] = [];
        for (let unit = from; unit < to; unit++) {
          const [point, item] = [Math.floor(unit / items.length), unit % items.length];
          if (current?.point !== point) {
            const fixed = new Engine("nearestOthers", engine.last.with(points[point]));
            current = { point, searcher: new Searcher(fixed, items) };
          }
          const best = new Best(engine, { k }, item);
          yield* current.searcher.search(items[item], best);
          found.push(best.hits());
        }
        return found;
      },
    };
  },
};

/**
 * Each item's `k` nearest others in its own set, as leave-one-out validation needs them: one table
 * for each choice of options in `points`. The sequences are transformed once for all of them.
 *
 * @example
 * ```ts
 * const [table] = await nearestOthers(levenshtein, ["cat", "dog", "cot"]);
 * table.indices; // [2, 2, 0]
 * table.values; // [1, 2, 1]
 * ```
 */
export async function nearestOthers<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  set: readonly Input<NoInfer<Kind>>[],
  options: OthersOptions = {},
): Promise<NeighborTable[]> {
  const task = "nearestOthers";
  const engine = new Engine(task, measure);
  checkJobOptions(task, options, ["k", "points", "itemNames"]);
  const { points = [{}], itemNames } = options;
  checkInteger(task, "k", options.k, 1);
  checkKind(task, "points", points, "an array of options", Array.isArray(points));
  for (const point of points) engine.last.with(point);
  const [items] = engine.prepareAll(sideOf(task, "item", set, itemNames));

  const count = items.length;
  const k = Math.max(0, Math.min(options.k ?? 1, count - 1));
  const tables = points.map(() => ({
    k,
    indices: new Int32Array(count * k),
    values: new Float64Array(count * k),
  }));
  if (k === 0 || points.length === 0) return tables;

  const grid = engine.ownGrid(items, points);
  const units = grid ? count : count * points.length;
  const plan = { engine, data: { items, points, k }, local: { grid }, units };
  let slot = 0;
  await runJob(grid ? gridJob : pointsJob, plan, options, ({ part }) => {
    for (const hits of part) {
      const point = grid ? slot % points.length : Math.floor(slot / count);
      const item = grid ? Math.floor(slot / points.length) : slot % count;
      hits.forEach(({ index, value }, rank) => {
        tables[point].indices[item * k + rank] = index;
        tables[point].values[item * k + rank] = value;
      });
      slot++;
    }
  });
  return tables;
}
