import type { Batch, Channels, Collector } from "@seqsim/core";
import type { Sweeper } from "./recurrence.js";

/** A scan cannot be interrupted, so a set with more cells than this is left to the tasks. */
const MAX_SCANNED_CELLS = 2 ** 31;

/** Items laid out in a kernel's memory. See assembly/sweeps/batch.ts. */
class Items {
  private readonly sweeper: Sweeper;
  private readonly items: readonly Channels[];
  private readonly addresses: Int32Array;
  /** The same addresses, in the kernel's memory. */
  private readonly list: number;
  private readonly lengths: Int32Array;
  private readonly shortest: number;
  private readonly longest: number;
  /** The farthest that a path can stray, for a query no shorter or longer than the items. */
  private readonly reach: number;
  private readonly values: Float64Array;
  private hasEnvelopes = false;
  /** Where the memory for one call starts. */
  private top: number;

  constructor(sweeper: Sweeper, items: readonly Channels[]) {
    this.sweeper = sweeper;
    this.items = items;
    this.addresses = Int32Array.from(items, sweeper.put);
    this.list = sweeper.workspace.putIntegers(this.addresses);
    this.top = sweeper.workspace.top;
    this.lengths = Int32Array.from(items, (item) => item[0].length);
    this.shortest = this.lengths.reduce((a, b) => Math.min(a, b));
    this.longest = this.lengths.reduce((a, b) => Math.max(a, b));
    this.reach = sweeper.radius(this.longest) + this.longest - this.shortest;
    this.values = new Float64Array(items.length);
  }

  /** At most how many cells, over all channels, a query like the items has against them. */
  get cells(): number {
    const { items, longest, reach } = this;
    return items.length * items[0].length * longest * Math.min(2 * reach + 1, longest);
  }

  /** The values of the chosen items, by index. It may reorder `indices`. */
  compare(query: Channels, indices: Int32Array, cutoff: number): Float64Array {
    const { addresses, lengths, values } = this;
    const { workspace } = this.sweeper;
    // Two neighbours share a sweep, which is as long as the longer of them.
    if (this.shortest < this.longest) indices.sort((a, b) => lengths[a] - lengths[b]);
    this.setQuery(query, cutoff < Infinity);
    const count = indices.length;
    const list = workspace.allocate(4 * count);
    const out = workspace.allocate(8 * count);
    const { i32, f64 } = workspace;
    for (let k = 0; k < count; k++) i32[(list >> 2) + k] = addresses[indices[k]];
    workspace.exports.compareItems(list, count, cutoff, out);
    for (let k = 0; k < count; k++) values[indices[k]] = f64[(out >> 3) + k];
    return values;
  }

  /** The bounds and ranks of the items from index `from` on. */
  rank(query: Channels, from: number): { bounds: Float64Array; ranks: BigUint64Array } {
    const { workspace } = this.sweeper;
    this.setQuery(query, true);
    const count = this.items.length - from;
    const bounds = workspace.allocate(8 * count);
    const ranks = workspace.allocate(8 * count);
    workspace.exports.rankItems(this.list + 4 * from, count, bounds, ranks);
    const { buffer } = workspace.u8;
    return {
      bounds: new Float64Array(buffer, bounds, count),
      ranks: new BigUint64Array(buffer, ranks, count),
    };
  }

  /** Tries the most promising items first, so that the cutoff is tight for the rest. */
  scan(query: Channels, collector: Collector, from: number): void {
    const { addresses } = this;
    const { workspace } = this.sweeper;
    const { bounds, ranks } = this.rank(query, from);
    const { i32, f64, exports } = workspace;
    // Sorted, the ranks have served, and the first two make room for the two lanes.
    ranks.sort();
    const order = ranks.byteOffset >> 2;
    const lanes = this.lanes;
    let waiting = -1;
    const compare = (first: number, second: number): void => {
      i32[lanes >> 2] = addresses[first];
      i32[(lanes >> 2) + 1] = addresses[second];
      exports.compareItems(lanes, 2, collector.cutoff, lanes);
      const [a, b] = [f64[lanes >> 3], f64[(lanes >> 3) + 1]];
      collector.offer(first, a);
      if (second !== first) collector.offer(second, b);
    };
    for (let k = 0; k < bounds.length; k++) {
      const place = i32[order + 2 * k];
      if (bounds[place] > collector.cutoff) continue;
      if (waiting >= 0) compare(waiting, from + place);
      waiting = waiting >= 0 ? -1 : from + place;
    }
    if (waiting >= 0) compare(waiting, waiting);
  }
  private lanes = 0;

  private setQuery(query: Channels, wantsBounds: boolean): void {
    const { workspace, put, hasBounds } = this.sweeper;
    const { length } = query[0];
    const isBounded = hasBounds && wantsBounds && length >= this.shortest && length <= this.longest;
    workspace.top = this.top;
    if (isBounded && !this.hasEnvelopes) {
      this.items.forEach((item, index) => this.addEnvelope(item, this.addresses[index]));
      this.hasEnvelopes = true;
      this.top = workspace.top;
    }
    const address = put(query);
    if (isBounded) this.addEnvelope(query, address);
    this.lanes = workspace.allocate(16);
    const memory = workspace.allocate(workspace.exports.queryBytes(length, this.longest));
    workspace.exports.setQuery(address, this.longest, memory);
  }

  private addEnvelope(series: Channels, address: number): void {
    const { workspace } = this.sweeper;
    const memory = workspace.allocate(16 * series.length * series[0].length);
    workspace.exports.addEnvelope(address, this.reach, memory);
  }
}

export function createBatch(sweeper: Sweeper, series: readonly Channels[]): Batch<Channels> {
  const items = new Items(sweeper, series);
  const all = Int32Array.from(series.keys());
  const batch: Batch<Channels> = {
    row: (query, cutoff, from, to) => items.compare(query, all.slice(from, to), cutoff),
    pick(query, indices, cutoff) {
      const values = items.compare(query, indices.slice(), cutoff);
      return Float64Array.from(indices, (index) => values[index]);
    },
  };
  if (sweeper.hasBounds) batch.bounds = (query) => items.rank(query, 0).bounds;
  if (items.cells <= MAX_SCANNED_CELLS)
    batch.scan = (query, collector, from) => items.scan(query, collector, from);
  return batch;
}
