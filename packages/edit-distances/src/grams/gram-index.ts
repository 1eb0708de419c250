import type { SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/counts.js";
import { Grams } from "./grams.js";

/** A gram that one item in this many has is cheaper as a byte for every item than as a list. */
const COMMON_SHARE = 16;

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
  /** By gram, all zeros between uses. */
  private readonly tally: Int32Array;

  /** The workspace must be one whose memory is never freed, and so starts as zeros. */
  constructor(workspace: Workspace<Exports>, items: readonly SymbolList[], q: number) {
    const grams = (this.grams = new Grams(q));
    const numbered = items.map((item) => grams.numbersOf(item));
    grams.close();
    this.workspace = workspace;
    this.count = items.length;
    this.sizes = workspace.putIntegers(numbered.map((numbers) => numbers.length));
    this.shared = workspace.allocate(2 * (items.length + 16));
    this.gaps = workspace.allocate(4 * items.length);
    this.starts = new Int32Array(grams.size);
    this.ends = new Int32Array(grams.size);
    this.tally = new Int32Array(grams.size);
    this.layOut(numbered);
    numbered.forEach((numbers, index) => this.insert(index, numbers));
  }

  row(query: SymbolList, from: number, to: number): Int32Array {
    const { workspace, starts, ends, shared, gaps } = this;
    const { shareCommon, shareRare, writeGaps } = workspace.exports;
    const numbers = this.grams.numbersOf(query);
    workspace.u8.fill(0, shared + 2 * from, shared + 2 * to);
    this.forEachDistinct(numbers, (gram, count) => {
      if (ends[gram] === 0) shareCommon(starts[gram], count, from, to, shared);
      else shareRare(starts[gram], ends[gram], count, shared);
    });
    writeGaps(this.sizes, numbers.length, from, to, shared, gaps);
    return workspace.i32.subarray(gaps >> 2, (gaps >> 2) + this.count);
  }

  private layOut(numbered: readonly number[][]): void {
    const holders = new Int32Array(this.grams.size);
    const overflows = new Uint8Array(this.grams.size);
    for (const numbers of numbered) {
      this.forEachDistinct(numbers, (gram, count) => {
        holders[gram]++;
        if (count > 255) overflows[gram] = 1;
      });
    }
    holders.forEach((held, gram) => {
      const isCommon = held * COMMON_SHARE >= this.count && !overflows[gram];
      this.starts[gram] = this.workspace.allocate(isCommon ? this.count : 8 * held);
      if (!isCommon) this.ends[gram] = this.starts[gram];
    });
  }

  private insert(index: number, numbers: readonly number[]): void {
    const { starts, ends } = this;
    const { u8, i32 } = this.workspace;
    this.forEachDistinct(numbers, (gram, count) => {
      if (ends[gram] === 0) {
        u8[starts[gram] + index] = count;
      } else {
        i32[ends[gram] >> 2] = index;
        i32[(ends[gram] >> 2) + 1] = count;
        ends[gram] += 8;
      }
    });
  }

  private forEachDistinct(
    numbers: readonly number[],
    visit: (gram: number, count: number) => void,
  ): void {
    const { tally } = this;
    for (const gram of numbers) tally[gram]++;
    for (const gram of numbers) {
      if (tally[gram] > 0) visit(gram, tally[gram]);
      tally[gram] = 0;
    }
  }
}
