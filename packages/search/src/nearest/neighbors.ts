import type { Input, InputKind } from "@seqsim/core";
import { badData, checkCutoff, type Side } from "@seqsim/core/engine";
import type { Hit, Wanted } from "../best/collectors.js";
import { checkInteger, checkKind } from "../jobs/options.js";
import { checkSet, isPlainObject, sideOf } from "../sets.js";

/** An item that a search found. */
export interface Neighbor<Item> {
  /** Its place in the set. */
  index: number;
  /** The item as it was given. */
  item: Item;
  /** `measure(query, item)`. */
  value: number;
}

/** Which neighbours a search returns. */
export interface NeighborOptions {
  /** How many, 1 by default. `Infinity` gives all that are within the cutoff. */
  readonly k?: number;
  /** Leaves out what is worse than this. */
  readonly cutoff?: number;
  /** Also returns every item that ties with the k-th. Otherwise the lowest index wins. */
  readonly ties?: boolean;
}

/** How to read the items of a set. */
export interface ItemOptions<Kind extends InputKind, Item> {
  /** Gives an item's sequence, for items that are not sequences themselves. */
  readonly key?: (item: Item) => Input<Kind>;
  /** What errors call the items, in place of "item 3". */
  readonly itemNames?: readonly string[];
}

export const NEIGHBOR_OPTIONS = ["k", "cutoff", "ties"];
export const ITEM_OPTIONS = ["key", "itemNames"];

export function wantedBy(task: string, { k = 1, cutoff, ties }: NeighborOptions): Wanted {
  if (k !== Infinity) checkInteger(task, "k", k, 1);
  checkCutoff(task, cutoff);
  checkKind(task, "ties", ties, "true or false", typeof ties === "boolean");
  return { k, cutoff, ties };
}

export function itemSide<Item>(
  task: string,
  items: readonly Item[],
  { key, itemNames }: ItemOptions<InputKind, Item>,
): Side {
  checkSet(task, "item", items);
  checkKind(task, "key", key, "a function", typeof key === "function");
  if (!key && isPlainObject(items[0])) {
    throw badData(
      `${task}: the items are objects, not sequences. Pass a key, such as (item) => item.name.`,
      TypeError,
    );
  }
  return sideOf(task, "item", key ? items.map((item) => key(item)) : items, itemNames);
}

export const neighborsOf = <Item>(hits: readonly Hit[], items: readonly Item[]): Neighbor<Item>[] =>
  hits.map(({ index, value }) => ({ index, item: items[index], value }));
