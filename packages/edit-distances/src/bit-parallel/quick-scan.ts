import type { Collector, SymbolList } from "@seqsim/core";
import { distance } from "./pair.js";
import type { Recurrence } from "./recurrence.js";

/** So many units rule out most items, and no more of those is ever read. */
const GLANCE = 4;
/** Bounds are kept in bytes. */
const MAX_BOUND = 255;

/**
 * A least distance from a word of `length` symbols, by an item's first `units`. Each symbol that
 * the word lacks takes an edit, and so does each that the item is too short by.
 */
function boundOf(item: SymbolList, units: number, isInWord: Uint8Array, length: number): number {
  if (typeof item !== "string") return 0;
  const end = Math.min(units, item.length);
  let bound = end + Math.max(length - item.length, 0);
  for (let i = 0; i < end; i++) bound -= isInWord[item.charCodeAt(i)];
  return bound;
}

/** As `Batch.scan`, on items that are not laid out: pair by pair, those of the least bound first. */
export function quickScan(
  recurrence: Recurrence,
  word: string,
  items: readonly SymbolList[],
  collector: Collector,
  from: number,
): void {
  const { length } = [...word];
  // The second half of a surrogate pair is no symbol of its own, so it never counts as lacking.
  const isInWord = new Uint8Array(0x10000).fill(1, 0xdc00, 0xe000);
  for (let i = 0; i < word.length; i++) isInWord[word.charCodeAt(i)] = 1;
  const bounds = new Uint8Array(items.length);
  for (let at = from; at < items.length; at++)
    bounds[at] = boundOf(items[at], GLANCE, isInWord, length);

  for (let level = 0; level <= Math.min(collector.cutoff, MAX_BOUND); level++) {
    for (let at = bounds.indexOf(level, from); at >= 0; at = bounds.indexOf(level, at + 1)) {
      bounds[at] = boundOf(items[at], MAX_BOUND - length, isInWord, length);
      if (bounds[at] > level) continue;
      collector.offer(at, distance(recurrence, word, items[at], collector.cutoff));
    }
  }
}
