import type { SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/counts.js";
import { Grams } from "./grams.js";

/** A gram that one item in this many has is cheaper as a byte for every item than as a list. */
const COMMON_SHARE = 16;

/** The items of a set are often its queries too, so a small set keeps their counts. */
const MAX_REMEMBERED = 4096;

/** The kernel totals an item's shared grams in 16 bits. */
export const canIndex = (items: readonly SymbolList[]): boolean =>
  items.every((item) => item.length < 2 ** 16);

/** For each q-gram, how often each item has it. Gives a query's gap to all the items at once. */
export class GramIndex {
  /** The address of the gaps that `row` last gave. */
  readonly gaps: number;
  private readonly workspace: Workspace<Exports>;
  private readonly grams: Grams;
  private readonly count: number;
  private readonly sizes: number;
  private readonly shared: number;
  /** By gram: where its bytes or its list start, and where a list ends (0 for bytes). */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  /** Room for a query's distinct grams, as the kernel reads them. */
  private readonly query: number;
  private readonly remembered = new Map<string, number[]>();

  /** The workspace must be one whose memory is never freed, and so starts as zeros. */
  constructor(workspace: Workspace<Exports>, items: readonly SymbolList[], q: number) {
    const grams = (this.grams = new Grams(q));
    const counted = items.map((item) => {
      const counts = grams.countsOf(item);
      // Not an array, which its owner could change before it comes back as a query.
      if (typeof item === "string" && items.length <= MAX_REMEMBERED)
        this.remembered.set(item, counts);
      return counts;
    });
    grams.close();
    this.workspace = workspace;
    this.count = items.length;
    this.sizes = workspace.allocate(4 * items.length);
    this.shared = workspace.allocate(2 * (items.length + 16));
    this.gaps = workspace.allocate(4 * items.length);
    this.query = workspace.allocate(12 * grams.size);
    this.starts = new Int32Array(grams.size);
    this.ends = new Int32Array(grams.size);
    this.layOut(counted);
    counted.forEach((counts, index) => this.insert(index, counts));
  }

  row(query: SymbolList, from: number, to: number): Int32Array {
    const { starts, ends, gaps } = this;
    const { i32, exports } = this.workspace;
    const counts = this.remembered.get(query as string) ?? this.grams.countsOf(query);
    let cell = this.query >> 2;
    for (let at = 0; at < counts.length; at += 2) {
      i32[cell++] = starts[counts[at]];
      i32[cell++] = ends[counts[at]];
      i32[cell++] = counts[at + 1];
    }
    exports.writeGaps(this.query, 4 * cell, this.sizes, from, to, this.shared, gaps);
    return i32.subarray(gaps >> 2, (gaps >> 2) + this.count);
  }

  private layOut(counted: readonly number[][]): void {
    const holders = new Int32Array(this.grams.size);
    const overflows = new Uint8Array(this.grams.size);
    for (const counts of counted) {
      for (let at = 0; at < counts.length; at += 2) {
        holders[counts[at]]++;
        if (counts[at + 1] > 255) overflows[counts[at]] = 1;
      }
    }
    holders.forEach((held, gram) => {
      const isCommon = held * COMMON_SHARE >= this.count && !overflows[gram];
      this.starts[gram] = this.workspace.allocate(isCommon ? this.count : 8 * held);
      if (!isCommon) this.ends[gram] = this.starts[gram];
    });
  }

  private insert(index: number, counts: readonly number[]): void {
    const { starts, ends } = this;
    const { u8, i32 } = this.workspace;
    for (let at = 0; at < counts.length; at += 2) {
      const gram = counts[at];
      const count = counts[at + 1];
      i32[(this.sizes >> 2) + index] += count;
      if (ends[gram] === 0) {
        u8[starts[gram] + index] = count;
      } else {
        i32[ends[gram] >> 2] = index;
        i32[(ends[gram] >> 2) + 1] = count;
        ends[gram] += 8;
      }
    }
  }
}
