import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import { blame } from "../blame.js";
import { checkInteger, checkJobOptions, checkKind, type JobOptions } from "../jobs/options.js";
import { mapInTurns } from "../jobs/pace.js";
import { findNearest } from "./jobs.js";
import { ITEM_OPTIONS, itemSide, NEIGHBOR_OPTIONS, neighborsOf, wantedBy } from "./neighbors.js";
import type { ItemOptions, Neighbor, NeighborOptions } from "./neighbors.js";
import { prepareSides, sideOf } from "../sets.js";
import { rowsOf, type Shard } from "../shard.js";

/** What {@link nearest} takes. */
export interface NearestOptions<Kind extends InputKind = InputKind, Item = unknown>
  extends NeighborOptions, ItemOptions<Kind, Item>, JobOptions {
  /** For each query, the index of an item to leave out of its results, if any. */
  readonly exclude?: readonly (number | undefined)[];
  /** Does only a share of the queries, and returns only their results. */
  readonly shard?: Shard;
  /** What errors call the queries, in place of "query 3". */
  readonly queryNames?: readonly string[];
}

/**
 * The `k` nearest items for each query, best first. The result is that of comparing every pair,
 * but most pairs are never computed in full, and no matrix is built.
 *
 * @example
 * ```ts
 * const [found] = await nearest(levenshtein, ["cot"], ["dog", "cat", "coat"], { k: 2 });
 * found; // [{ index: 1, item: "cat", value: 1 }, { index: 2, item: "coat", value: 1 }]
 * ```
 */
export async function nearest<Kind extends InputKind, Item>(
  measure: AnyMeasure<Kind>,
  queries: readonly Input<NoInfer<Kind>>[],
  items: readonly Item[],
  options: NearestOptions<NoInfer<Kind>, Item> = {},
): Promise<Neighbor<Item>[][]> {
  const task = "nearest";
  const engine = new Engine(task, measure);
  const own = [...NEIGHBOR_OPTIONS, ...ITEM_OPTIONS, "exclude", "shard", "queryNames"];
  checkJobOptions(task, options, own);
  const { exclude = [], shard, queryNames } = options;
  const wanted = wantedBy(task, options);
  const sides = [sideOf(task, "query", queries, queryNames), itemSide(task, items, options)];
  checkKind(task, "exclude", exclude, "an array of indices", Array.isArray(exclude));
  for (const index of exclude) checkInteger(task, "an index in exclude", index, 0);
  const { from, to } = rowsOf(task, shard, queries.length);
  const held = options.key ? items.slice() : (sides[1].sequences as Item[]);

  const [preparedQueries, preparedItems] = await prepareSides(engine, sides, options.signal);
  const data = {
    queries: preparedQueries.slice(from, to),
    items: preparedItems,
    wanted,
    exclude: exclude.slice(from, to),
  };
  const found = await findNearest(engine, data, options).catch((error: unknown) =>
    blame(
      error,
      { items: preparedQueries, place: sides[0].place },
      { items: preparedItems, place: sides[1].place },
    ),
  );
  return mapInTurns(found, (hits) => neighborsOf(hits, held), options.signal);
}
