import type { Batch, Channels, Collector } from "@seqsim/core";
import { Items } from "./items.js";
import type { Sweeper } from "./sweeper.js";

/** A scan cannot be interrupted, so a set with more cells than this is left to the tasks. */
const MAX_SCANNED_CELLS = 2 ** 31;
/** A screen of this many items is a fine one, which guides their exact sweeps. */
const FINE_LANES = 4;
/** Items whose bounds reach this share of the cutoff drop out of a sweep too soon to screen. */
const CLOSE_BOUND = 0.85;

/** Tries the most promising items first, so that the cutoff is tight when the rest are screened. */
function scan(items: Items, collector: Collector, from: number): void {
  const { bounds, ranks } = items.rank(from);
  // The low half of a rank is the item's place, and reads faster than a bigint.
  const halves = new Int32Array(ranks.sort().buffer, ranks.byteOffset, 2 * ranks.length);
  const { values } = items;
  const pair = new Int32Array(2);
  let filled = 0;
  let next = 0;

  /** The next items in rank whose bounds are within the cutoff. */
  function take(count: number): number[] {
    const group: number[] = [];
    for (const { cutoff } = collector; next < bounds.length && group.length < count; next++) {
      const place = halves[2 * next];
      if (bounds[place] <= cutoff) group.push(from + place);
    }
    return group;
  }

  function isWorthScreening(group: readonly number[]): boolean {
    if (group.length <= 2) return false;
    const sum = group.reduce((total, index) => total + bounds[index - from], 0);
    return sum < CLOSE_BOUND * collector.cutoff * group.length;
  }

  function flush(): void {
    items.compare(filled === 2 ? pair : pair.subarray(0, filled), collector.cutoff);
    for (let k = 0; k < filled; k++) collector.offer(pair[k], values[pair[k]]);
    filled = 0;
  }

  function enqueue(index: number): void {
    pair[filled++] = index;
    if (filled === 2) flush();
  }

  while (next < bounds.length) {
    const lanes = items.screenLanes(collector.cutoff);
    const group = take(lanes || 2);
    if (isWorthScreening(group) && items.screen(group, collector.cutoff)) {
      const passed = group.filter((index) => values[index] <= collector.cutoff);
      for (const index of passed.sort((a, b) => values[a] - values[b])) {
        const { cutoff } = collector;
        if (values[index] > cutoff) break;
        if (lanes !== FINE_LANES) enqueue(index);
        else collector.offer(index, items.compareScreened(index, group.indexOf(index), cutoff));
      }
    } else {
      for (const index of group) if (bounds[index - from] <= collector.cutoff) enqueue(index);
    }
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
    row(query, cutoff, from, to) {
      // A row of a symmetric matrix starts with the query itself, which need not take a lane.
      if (series[from] === query) items.values[from++] = 0;
      return compare(query, indices.slice(from, to), cutoff);
    },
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
