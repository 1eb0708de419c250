import type { Exports } from "../generated/bit-parallel.js";
import type { PackedItems } from "../packed-items.js";
import { Groups } from "./groups.js";
import type { Recurrence } from "./recurrence.js";

const FEATURE_ROWS = 256;
/** Longer queries have most of the features, and so do the items near them. */
export const MAX_SIFTED_LENGTH = 128;
/** The most that the kernel's counters hold. */
export const MAX_SIFTED_EDITS = 7;
const TOO_LONG = MAX_SIFTED_LENGTH + MAX_SIFTED_EDITS + 1;

/** Finds the items whose length and symbol counts allow a small distance. See assembly/sieve.ts. */
export class Sieve {
  private readonly items: PackedItems<Exports>;
  private readonly byLength: Groups;
  private readonly rowBytes: number;
  private readonly rows: number;
  private readonly features: number;
  private readonly survivors: number;

  constructor(items: PackedItems<Exports>) {
    const { workspace, count } = (this.items = items);
    this.byLength = new Groups(count, TOO_LONG + 1, (i) => Math.min(items.lengthOf(i), TOO_LONG));
    // An odd number of cache lines, so that the rows do not crowd into a few sets of the cache.
    this.rowBytes = 64 * (Math.ceil(count / 512) | 1);
    this.rows = workspace.allocate(FEATURE_ROWS * this.rowBytes);
    this.features = workspace.allocate(4 * TOO_LONG);
    this.survivors = workspace.allocate(4 * (count + 1));

    const { order, starts } = this.byLength;
    const { listFeatures, markFeatures } = workspace.exports;
    for (let position = 0; position < starts[TOO_LONG]; position++) {
      const length = items.lengthOf(order[position]);
      listFeatures(items.starts[order[position]], length, this.rowBytes, this.features);
      markFeatures(this.rows, position, this.features, length);
    }
  }

  /** Lists the items from index `from` on that may be within `edits` of the query, and counts them. */
  sift({ substitutes }: Recurrence, edits: number, from: number): number {
    const { byLength, rows, features } = this;
    const { workspace, query } = this.items;
    workspace.exports.listFeatures(query.address, query.length, this.rowBytes, features);
    let end = this.survivors;
    for (let excess = Math.max(-edits, -query.length); excess <= edits; excess++) {
      // An item's extra symbols must be inserted. Each lack takes a substitution or a deletion.
      const lacks = substitutes ? edits - Math.max(excess, 0) : (edits - excess) >> 1;
      const length = query.length + excess;
      const first = byLength.find(length, from);
      const last = byLength.starts[length + 1];
      if (first < last)
        end = workspace.exports.sift(rows, first, last, features, query.length, lacks, end);
    }
    return (end - this.survivors) >> 2;
  }

  /** The index of an item that the last `sift` listed. */
  survivor(rank: number): number {
    return this.byLength.order[this.items.workspace.i32[(this.survivors >> 2) + rank]];
  }
}
