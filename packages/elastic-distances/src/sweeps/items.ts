import type { Channels } from "@seqsim/core";
import type { Sweeper } from "./sweeper.js";

/** What is known of some items before they are swept. The arrays last until the next query. */
export interface Ranking {
  /** A lower bound for each. */
  readonly bounds: Float64Array;
  /** A rank for each, lower for a more promising one. Its low 32 bits are the item's place. */
  readonly ranks: BigUint64Array;
}

/** A set laid out in a kernel's memory, to meet one query after another. */
export class Items {
  /** By index, the value of each item that has been compared with the query. */
  readonly values: Float64Array;
  /** At most how many cells a query like the items has against them all. */
  readonly cells: number;
  private readonly sweeper: Sweeper;
  private readonly series: readonly Channels[];
  private readonly addresses: Int32Array;
  private readonly lengths: Int32Array;
  private readonly shortest: number;
  private readonly longest: number;
  /** In the kernel's memory: all the addresses, and room for a choice of them and its results. */
  private readonly all: number;
  private readonly chosen: number;
  private readonly results: number;
  private readonly bounds: number;
  private readonly ranks: number;
  /** Where the memory for one query starts. */
  private top: number;
  private hasEnvelopes = false;

  constructor(sweeper: Sweeper, series: readonly Channels[]) {
    const { workspace } = sweeper;
    const count = series.length;
    this.sweeper = sweeper;
    this.series = series;
    this.values = new Float64Array(count);
    this.lengths = Int32Array.from(series, (item) => item[0].length);
    this.shortest = this.lengths.reduce((a, b) => Math.min(a, b));
    this.longest = this.lengths.reduce((a, b) => Math.max(a, b));
    this.cells = count * series[0].length * sweeper.cells(this.shortest, this.longest);
    this.addresses = Int32Array.from(series, (item) => sweeper.put(item));
    this.all = workspace.putIntegers(this.addresses);
    this.chosen = workspace.allocate(4 * count);
    this.results = workspace.allocate(8 * count);
    this.bounds = workspace.allocate(8 * count);
    this.ranks = workspace.allocate(8 * count);
    this.top = workspace.top;
  }

  setQuery(query: Channels, wantsBounds: boolean): void {
    const { sweeper, shortest, longest } = this;
    const { workspace } = sweeper;
    const { length } = query[0];
    sweeper.checkSize(length, longest);
    // The envelopes are only wide enough for the items' own range of lengths.
    const isBounded = wantsBounds && sweeper.hasBounds && length >= shortest && length <= longest;
    workspace.top = this.top;
    if (isBounded && !this.hasEnvelopes) {
      this.series.forEach((item, index) => this.addEnvelope(item, this.addresses[index]));
      this.hasEnvelopes = true;
      this.top = workspace.top;
    }
    const address = sweeper.put(query);
    if (isBounded) this.addEnvelope(query, address);
    const memory = workspace.allocate(workspace.exports.queryBytes(length, query.length, longest));
    workspace.exports.setQuery(address, longest, memory);
    const screenBytes = workspace.exports.screenBytes(longest);
    workspace.exports.setScreen(workspace.allocate(screenBytes));
  }

  /** Fills in `values` for the chosen items. It may reorder `indices`. */
  compare(indices: Int32Array, cutoff: number): void {
    const { addresses, lengths, values, chosen, results } = this;
    const { exports, i32, f64 } = this.sweeper.workspace;
    // Two neighbours share a sweep, which is as long as the longer of them.
    if (this.shortest < this.longest && indices.length > 2)
      indices.sort((a, b) => lengths[a] - lengths[b]);
    for (let k = 0; k < indices.length; k++) i32[(chosen >> 2) + k] = addresses[indices[k]];
    exports.compareItems(chosen, indices.length, cutoff, results);
    for (let k = 0; k < indices.length; k++) values[indices[k]] = f64[(results >> 3) + k];
  }

  /** How many items `screen` takes under this cutoff, or 0 if it is of no use. */
  screenLanes(cutoff: number): number {
    return this.sweeper.workspace.exports.screenLanes(cutoff);
  }

  /** Fills in `values` with close lower bounds for the chosen items, if that is of use. */
  screen(indices: readonly number[], cutoff: number): boolean {
    const { addresses, values, chosen, results } = this;
    const { exports, i32, f64 } = this.sweeper.workspace;
    const count = indices.length;
    for (let k = 0; k < count; k++) i32[(chosen >> 2) + k] = addresses[indices[k]];
    if (!exports.screenItems(chosen, count, cutoff, results)) return false;
    for (let k = 0; k < count; k++) values[indices[k]] = f64[(results >> 3) + k];
    return true;
  }

  /** The value of the item that the last screen had in this lane, if that screen was a fine one. */
  compareScreened(index: number, lane: number, cutoff: number): number {
    return this.sweeper.workspace.exports.compareScreened(this.addresses[index], lane, cutoff);
  }

  /** Ranks the items from index `from` on. */
  rank(from: number): Ranking {
    const { exports, u8 } = this.sweeper.workspace;
    const count = this.series.length - from;
    exports.rankItems(this.all + 4 * from, count, this.bounds, this.ranks);
    return {
      bounds: new Float64Array(u8.buffer, this.bounds, count),
      ranks: new BigUint64Array(u8.buffer, this.ranks, count),
    };
  }

  private addEnvelope(series: Channels, address: number): void {
    const { sweeper, shortest, longest } = this;
    const memory = sweeper.workspace.allocate(16 * series.length * series[0].length);
    sweeper.workspace.exports.addEnvelope(
      address,
      sweeper.radius(longest) + longest - shortest,
      memory,
    );
  }
}
