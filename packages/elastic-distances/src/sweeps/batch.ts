import type { Batch, Channels, Collector } from "@seqsim/core";
import { Items } from "./items.js";
import type { Sweeper } from "./sweeper.js";

/** A scan cannot be interrupted, so a set with more cells than this is left to the tasks. */
const MAX_SCANNED_CELLS = 2 ** 31;

/** Tries the most promising items first, so that the cutoff is tight for the rest. */
function scan(items: Items, collector: Collector, from: number): void {
  const { bounds, ranks } = items.rank(from);
  // The low half of a rank is the item's place, and reads faster than a bigint.
  const halves = new Int32Array(ranks.sort().buffer, ranks.byteOffset, 2 * ranks.length);
  const pair = new Int32Array(2);
  let filled = 0;

  function flush(): void {
    items.compare(filled === 2 ? pair : pair.subarray(0, filled), collector.cutoff);
    for (let k = 0; k < filled; k++) collector.offer(pair[k], items.values[pair[k]]);
    filled = 0;
  }

  for (let k = 0; k < bounds.length; k++) {
    const place = halves[2 * k];
    if (bounds[place] > collector.cutoff) continue;
    pair[filled++] = from + place;
    if (filled === 2) flush();
  }
  flush();
}

export function createBatch(sweeper: Sweeper, series: readonly Channels[]): Batch<Channels> {
  const items = new Items(sweeper, series);
  const indices = Int32Array.from(series.keys());

  function compare(query: Channels, chosen: Int32Array, cutoff: number): Float64Array {
    items.setQuery(query, cutoff < Infinity);
    items.compare(chosen, cutoff);
    return items.values;
  }

  const batch: Batch<Channels> = {
    row: (query, cutoff, from, to) => compare(query, indices.slice(from, to), cutoff),
    pick(query, chosen, cutoff) {
      // Without repeats, the choice fits in the room that the set keeps for one.
      const values = compare(query, Int32Array.from(new Set(chosen)), cutoff);
      return Float64Array.from(chosen, (index) => values[index]);
    },
  };
  if (sweeper.hasBounds) {
    batch.bounds = (query) => {
      items.setQuery(query, true);
      return items.rank(0).bounds;
    };
  }
  if (items.cells <= MAX_SCANNED_CELLS) {
    batch.scan = (query, collector, from) => {
      items.setQuery(query, true);
      scan(items, collector, from);
    };
  }
  return batch;
}
