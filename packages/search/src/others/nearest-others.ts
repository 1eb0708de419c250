import type { AnyMeasure, Input, InputKind, OptionValues, Prepared } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import type { Hit } from "../best/collectors.js";
import { blame } from "../blame.js";
import { checkInteger, checkJobOptions, checkKind, type JobOptions } from "../jobs/options.js";
import { partOf } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { setsMayStall } from "../jobs/stall.js";
import { findNearest } from "../nearest/jobs.js";
import { prepareSides, sideOf } from "../sets.js";
import { gridJob } from "./by-grid.js";
import { othersBySymmetry } from "./by-symmetry.js";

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

function store({ k, indices, values }: NeighborTable, item: number, hits: readonly Hit[]): void {
  for (let rank = 0; rank < k; rank++) {
    indices[item * k + rank] = hits[rank].index;
    values[item * k + rank] = hits[rank].value;
  }
}

/** Searches under one choice of options. The neighbours under the choice before are the guesses. */
function searchPoint(
  engine: Engine,
  items: readonly Prepared[],
  k: number,
  guesses: Int32Array | undefined,
  job: JobOptions,
): Promise<Hit[][]> {
  const { definition, traits } = engine;
  // With no guesses, symmetry halves the pairs but loses the cutoffs, which few measures can spare.
  const takesCutoff = definition.compute.length > 3;
  const canPrune = takesCutoff || traits.triangle || "batch" in definition || "bound" in definition;
  if (traits.symmetric && (guesses || !canPrune)) {
    return othersBySymmetry(engine, items, k, guesses, job);
  }
  const data = { queries: items, items, wanted: { k }, exclude: [...items.keys()] };
  return findNearest(engine, data, job);
}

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
  const side = sideOf(task, "item", set, itemNames);
  const [items] = await prepareSides(engine, [side], options.signal);

  const count = items.length;
  const k = Math.max(0, Math.min(options.k ?? 1, count - 1));
  const cells = count * k;
  const allIndices = new Int32Array(points.length * cells);
  const allValues = new Float64Array(points.length * cells);
  const tables = points.map((_, at): NeighborTable => ({
    k,
    indices: allIndices.subarray(at * cells, (at + 1) * cells),
    values: allValues.subarray(at * cells, (at + 1) * cells),
  }));
  // This also checks every point, before any work.
  const grid = engine.ownGrid(items, points);
  if (k === 0 || points.length === 0) return tables;

  if (grid) {
    const plan = {
      engine,
      data: { items, points, k },
      local: { grid },
      units: count,
      mayStall: () => setsMayStall(engine, items),
    };
    await runJob(gridJob, plan, options, ({ from, to, part }) => {
      let cell = 0;
      for (const { indices, values } of tables) {
        for (let at = from * k; at < to * k; at++, cell++) {
          indices[at] = part.indices[cell];
          values[at] = part.values[cell];
        }
      }
    });
    grid.release?.();
    return tables;
  }
  for (const [at, table] of tables.entries()) {
    const job = partOf(options, at, points.length);
    const chosen = new Engine(task, engine.last.with(points[at]));
    const found = await searchPoint(chosen, items, k, tables[at - 1]?.indices, job).catch(
      (error: unknown) => blame(error, { items, place: side.place }),
    );
    found.forEach((hits, item) => store(table, item, hits));
  }
  return tables;
}
