import type { PackedItems } from "./packed-items.js";

const BLOCK = 512;

/**
 * Whether items of these lengths may share a table. Its band must serve every lane, so a short item
 * would make a long one fill the whole table.
 */
export const canShareTable = (m: number, n: number): boolean =>
  Math.max(m, n) <= 2 * Math.min(m, n) + 32;

/**
 * Lists a range of items with like lengths side by side, so that lanes are filled evenly and the
 * processor foresees where loops end. Only blocks are sorted, which keeps a short range cheap.
 */
export class LengthOrder {
  /** Where the kernel finds the last list. */
  readonly address: number;
  private readonly items: PackedItems;
  private readonly sorted: Int32Array;

  constructor(items: PackedItems) {
    this.items = items;
    this.address = items.workspace.allocate(4 * items.count);
    this.sorted = new Int32Array(items.count).map((_, index) => index);
    for (let start = 0; start < items.count; start += BLOCK) {
      this.sorted
        .subarray(start, start + BLOCK)
        .sort((i, j) => items.lengthOf(i) - items.lengthOf(j));
    }
  }

  list(from: number, to: number): Int32Array {
    const { sorted } = this;
    const list = this.items.workspace.i32.subarray(
      this.address >> 2,
      (this.address >> 2) + to - from,
    );
    for (let at = from - (from % BLOCK), count = 0; count < list.length; at++) {
      // No branch, since the processor could not foresee which items are in the range.
      list[count] = sorted[at];
      count += Number(sorted[at] >= from) & Number(sorted[at] < to);
    }
    return list;
  }
}
