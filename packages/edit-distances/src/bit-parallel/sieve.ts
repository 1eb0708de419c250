import type { Collector } from "@seqsim/core";
import type { PackedItems } from "../packed-items.js";
import { Groups } from "./groups.js";
import { MASK_BYTES, type Exports, type Recurrence } from "./recurrence.js";

const FEATURE_ROWS = 256;
/** One stripe. Longer queries would have most of the features, as would the items near them. */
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
  private readonly order: number;
  private readonly masks: number;
  private readonly survivors: number;
  private readonly values: number;

  constructor(items: PackedItems<Exports>) {
    const { workspace, count, startsAddress } = (this.items = items);
    this.byLength = new Groups(count, TOO_LONG + 1, (i) => Math.min(items.lengthOf(i), TOO_LONG));
    // An odd number of cache lines, so that the rows do not crowd into a few sets of the cache.
    const rowBytes = (this.rowBytes = 64 * (Math.ceil(count / 512) | 1));
    const rows = (this.rows = workspace.allocate(FEATURE_ROWS * rowBytes));
    const features = (this.features = workspace.allocate(4 * TOO_LONG));
    const order = (this.order = workspace.putIntegers(this.byLength.order));
    this.masks = workspace.allocate(MASK_BYTES * items.codeCount);
    this.survivors = workspace.allocate(4 * (count + 1));
    this.values = workspace.allocate(4 * count);

    const { starts } = this.byLength;
    for (let length = 0; length < TOO_LONG; length++) {
      const [from, to] = [starts[length], starts[length + 1]];
      workspace.exports.fillSieve(rows, rowBytes, order, from, to, startsAddress, features);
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

  /** Offers those of the items just listed that are more than `done` and at most `edits` away. */
  offer(count: number, done: number, edits: number, collector: Collector): void {
    const { survivors, values } = this;
    const { workspace, query, spare, startsAddress } = this.items;
    const { useMemory, measureSurvivors } = workspace.exports;
    useMemory(this.masks, spare);
    measureSurvivors(
      query.address,
      query.length,
      survivors,
      count,
      this.order,
      startsAddress,
      values,
    );
    const { i32 } = workspace;
    for (let rank = 0; rank < count; rank++) {
      const value = i32[(values >> 2) + rank];
      if (value > done && value <= edits) collector.offer(i32[(survivors >> 2) + rank], value);
    }
  }
}
