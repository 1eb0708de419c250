import type { AnyMeasure, Input, InputKind, Prepared } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import { Best, shifted, type Wanted } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import { blame } from "../blame.js";
import { complete } from "../jobs/job.js";
import { checkInteger, checkNames, requireCutoff } from "../jobs/options.js";
import { copyOf } from "../sets.js";
import { ITEM_OPTIONS, itemSide, NEIGHBOR_OPTIONS, neighborsOf, wantedBy } from "./neighbors.js";
import type { ItemOptions, Neighbor, NeighborOptions } from "./neighbors.js";

/** What {@link Index.nearest} takes. */
export interface QueryOptions extends NeighborOptions {
  /** The index of an item to leave out. */
  readonly exclude?: number;
}

/** A set that is laid out once and searched many times, on the calling thread. */
export interface Index<Kind extends InputKind, Item> {
  /** The number of items. */
  readonly size: number;
  /** The `k` nearest items, best first. */
  nearest(query: Input<Kind>, options?: QueryOptions): Neighbor<Item>[];
  /** Every item within the cutoff, best first. */
  within(query: Input<Kind>, cutoff: number): Neighbor<Item>[];
  /** Adds an item, and gives its index. */
  add(item: Item): number;
}

/** A set that grows, kept as runs that each hold over twice the items of the next. */
class GrowingSet {
  private readonly engine: Engine;
  private readonly items: readonly Prepared[];
  private readonly runs: { from: number; to: number; searcher: Searcher }[] = [];

  /** The owner may push to `items` between searches. */
  constructor(engine: Engine, items: readonly Prepared[]) {
    this.engine = engine;
    this.items = items;
    this.layOutNewItems();
  }

  search(query: Prepared, best: Best): void {
    this.layOutNewItems();
    for (const { from, searcher } of this.runs) {
      complete(searcher.search(query, shifted(best, from)));
    }
  }

  // Merging runs of like size lays each item out O(log n) times, however adds and searches mix.
  private layOutNewItems(): void {
    const { runs, items } = this;
    const to = items.length;
    let from = runs.at(-1)?.to ?? 0;
    if (from === to) return;
    while (runs.length > 0 && from - runs[runs.length - 1].from <= 2 * (to - from)) {
      from = runs.pop()!.from;
    }
    runs.push({ from, to, searcher: new Searcher(this.engine, items.slice(from, to)) });
  }
}

/**
 * Lays a set out for many searches, each of which answers at once. It can grow. It keeps its own
 * copy of each sequence.
 *
 * @example
 * ```ts
 * const users = [{ name: "John" }, { name: "Joan" }];
 * const index = createIndex(osa, users, { key: (user) => user.name });
 * index.nearest("Jhon"); // [{ index: 0, item: { name: "John" }, value: 1 }]
 * index.add({ name: "Jon" }); // 2
 * index.within("Jhon", 1).length; // 2
 * ```
 */
export function createIndex<Kind extends InputKind, Item = Input<Kind>>(
  measure: AnyMeasure<Kind>,
  items: readonly Item[] = [],
  options: ItemOptions<NoInfer<Kind>, Item> = {},
): Index<Kind, Item> {
  const engine = new Engine("createIndex", measure);
  checkNames("createIndex", options, ITEM_OPTIONS);
  const side = itemSide("createIndex", items, options);
  const prepared = engine.prepareAll(side)[0].map(copyOf);
  const set = new GrowingSet(engine, prepared);
  const held = items.slice();
  const { key } = options;

  function prepare(sequence: unknown, place: string): Prepared {
    const result = engine.prepare(sequence, place);
    if (prepared.length > 0) engine.checkPair(result, prepared[0], place, () => side.place(0));
    return result;
  }

  function search(query: unknown, wanted: Wanted, excluded?: number): Neighbor<Item>[] {
    const best = new Best(engine, wanted, excluded);
    const asked = prepare(query, "the query");
    try {
      set.search(asked, best);
    } catch (error) {
      blame(
        error,
        { items: [asked], place: () => "the query" },
        { items: prepared, place: side.place },
      );
    }
    return neighborsOf(best.hits(), held);
  }

  return {
    get size() {
      return held.length;
    },
    nearest(query, queryOptions = {}) {
      checkNames("nearest", queryOptions, [...NEIGHBOR_OPTIONS, "exclude"]);
      checkInteger("nearest", "exclude", queryOptions.exclude, 0);
      return search(query, wantedBy("nearest", queryOptions), queryOptions.exclude);
    },
    within(query, cutoff) {
      requireCutoff("within", cutoff);
      return search(query, { k: Infinity, cutoff });
    },
    add(item) {
      prepared.push(copyOf(prepare(key ? key(item) : item, "the new item")));
      return held.push(item) - 1;
    },
  };
}
