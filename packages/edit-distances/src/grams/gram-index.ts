import type { SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/counts.js";
import { Grams } from "./grams.js";

/** A gram that one item in this many has is cheaper as a byte for every item than as a list. */
const COMMON_SHARE = 32;

/** The kernel's record of a gram, and the places of its fields among 32-bit integers. */
const GRAM_BYTES = 16;
const [START, END, HOLDERS] = [0, 1, 2];

/** Room for an integer by item, padded as the kernel expects. */
export const allocateByItem = (workspace: Workspace<unknown>, count: number): number =>
  workspace.allocate(4 * (count + 16));

/**
 * For each q-gram, how often each item has it. Gives a query's gap to all the items at once. See
 * assembly/gram-index.ts.
 */
export class GramIndex {
  /** The address of the gaps that were last asked for. */
  readonly gaps: number;
  private readonly workspace: Workspace<Exports>;
  private readonly grams: Grams;
  private readonly count: number;
  private readonly sizes: number;
  private readonly shared: number;
  private readonly records: number;
  /** The address of each item's list of counts, and after the last, that of the query's. */
  private readonly lists: number[];

  /** The workspace must be one whose free memory is all zeros. */
  constructor(workspace: Workspace<Exports>, items: readonly SymbolList[], q: number) {
    const { countGrams, surveyCounts, insertCounts } = workspace.exports;
    const grams = (this.grams = new Grams(q));
    const count = (this.count = items.length);
    this.workspace = workspace;

    const starts = [workspace.allocate(4 * items.reduce((sum, item) => sum + item.length, 0))];
    for (let i = 0; i < count; i++) {
      starts.push(starts[i] + 4 * grams.write(items[i], workspace, starts[i]));
    }
    grams.close();

    const records = (this.records = workspace.allocate(GRAM_BYTES * grams.size));
    const pairs = items.reduce((sum, item) => sum + Math.min(item.length, grams.size), 0);
    const lists = (this.lists = [workspace.allocate(8 * (pairs + grams.size + 1))]);
    for (let i = 0; i < count; i++) {
      lists.push(countGrams(starts[i], starts[i + 1], records, lists[i]));
    }
    surveyCounts(lists[0], lists[count]);
    for (let gram = 0; gram < grams.size; gram++) this.makeRoom(records + GRAM_BYTES * gram);

    this.sizes = allocateByItem(workspace, count);
    this.gaps = allocateByItem(workspace, count);
    this.shared = workspace.allocate(count);
    for (let i = 0; i < count; i++) insertCounts(lists[i], lists[i + 1], i, this.sizes);
  }

  row(query: SymbolList, from: number, to: number): Int32Array {
    const { workspace, gaps, count } = this;
    const start = workspace.allocate(4 * query.length);
    const end = start + 4 * this.grams.write(query, workspace, start);
    const list = this.lists[count];
    const listEnd = workspace.exports.countGrams(start, end, this.records, list);
    // Free memory must be zeros, for the next index and for whoever gets the workspace next.
    workspace.u8.fill(0, start, workspace.top);
    workspace.top = start;
    workspace.exports.writeGaps(list, listEnd, this.sizes, from, to, this.shared, gaps);
    return workspace.i32.subarray(gaps >> 2, (gaps >> 2) + count);
  }

  /** Leaves at `gaps` the whole row of one of the items, which is counted already. */
  writeOwnRow(index: number): void {
    const { lists, sizes, count, shared, gaps } = this;
    this.workspace.exports.writeGaps(lists[index], lists[index + 1], sizes, 0, count, shared, gaps);
  }

  private makeRoom(record: number): void {
    const { workspace, count } = this;
    const holders = workspace.i32[(record >> 2) + HOLDERS];
    const isCommon = holders * COMMON_SHARE >= count;
    const start = workspace.allocate(isCommon ? count : 8 * Math.abs(holders));
    workspace.i32[(record >> 2) + START] = start;
    workspace.i32[(record >> 2) + END] = isCommon ? 0 : start;
  }
}
