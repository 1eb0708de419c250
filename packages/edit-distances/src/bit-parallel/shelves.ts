import type { PackedItems } from "../packed-items.js";
import { Groups } from "./groups.js";
import type { Exports, Recurrence } from "./recurrence.js";

/** Longer items are compared one by one, since a band may spare most of their work. */
const MAX_BYTES = 256;
const UNSHELVED = MAX_BYTES + 1;

// What slices need: enough items to fill their blocks, enough cells to pay for their scores, scores
// that fit in bytes, and numbers of one digit. See assembly/slices.ts.
const BLOCK = 128;
const MIN_SLICED_ITEMS = 160;
const MIN_SLICED_LENGTH = 17;
const MAX_SLICED_LENGTH = 255;
const MAX_SLICED_ROWS = 129;

/** Items of like length. See assembly/shelf.ts. */
export interface Shelf {
  /** Its group, which is the bytes of mask that each item takes. */
  readonly key: number;
  readonly shortest: number;
  readonly longest: number;
  /** Where the kernel's description of it is. */
  readonly address: number;
  /** The kernel's function for its layout, unless its items are too long. Lanes ignore the band. */
  readonly sweep?: Exports["sweepSlices"];
}

/** A lane of 1, 2, 4 or 8 bytes, or several of 8, in steps that grow so that shelves stay full. */
function bytesFor(length: number, { substitutes }: Recurrence): number {
  if (length <= 32) return length <= 8 ? 1 : length <= 16 ? 2 : 4;
  // Past two words, Indel keeps a bit of each for a guard.
  const words = Math.ceil(length / (substitutes || length <= 128 ? 64 : 63));
  const step = words <= 8 ? 1 : words <= 16 ? 2 : 4;
  return Math.min(8 * Math.ceil(words / step) * step, UNSHELVED);
}

/** All the items of a batch, laid out for SIMD lanes. */
export class Shelves {
  readonly groups: Groups;
  readonly all: Shelf[] = [];
  private readonly items: PackedItems<Exports>;
  private readonly maskRows: number;
  private readonly maySlice: boolean;

  constructor(items: PackedItems<Exports>, recurrence: Recurrence) {
    const { workspace, codeCount, starts, count } = items;
    this.items = items;
    this.groups = new Groups(count, UNSHELVED + 1, (index) =>
      bytesFor(items.lengthOf(index), recurrence),
    );
    const numbers = workspace.allocate(4 * codeCount);
    this.maskRows = workspace.exports.numberSymbols(starts[0], starts[count], numbers);
    this.maySlice = !recurrence.transposes && this.maskRows <= MAX_SLICED_ROWS;
    for (let key = 1; key <= UNSHELVED; key++) {
      const [from, to] = [this.groups.starts[key], this.groups.starts[key + 1]];
      if (from < to) this.all.push(this.build(key, this.groups.order.subarray(from, to)));
    }
  }

  private build(key: number, indices: Int32Array): Shelf {
    let shortest = this.items.longest;
    let longest = 0;
    for (let lane = 0; lane < indices.length; lane++) {
      const length = this.items.lengthOf(indices[lane]);
      shortest = Math.min(shortest, length);
      longest = Math.max(longest, length);
    }
    if (key === UNSHELVED) return { key, shortest, longest, address: 0 };

    const { workspace, startsAddress } = this.items;
    const { shelve, sweepShelf, slice, sweepSlices } = workspace.exports;
    const count = indices.length;
    const isSliced =
      this.maySlice &&
      count >= MIN_SLICED_ITEMS &&
      longest >= MIN_SLICED_LENGTH &&
      longest <= MAX_SLICED_LENGTH;
    const laneBytes = Math.min(key, 8);
    const words = isSliced ? longest : key / laneBytes;
    const wordBytes = 16 * Math.ceil(isSliced ? count / BLOCK : (count * laneBytes) / 16);
    const masks = workspace.allocate(this.maskRows * words * wordBytes);
    const fields = [masks, workspace.putIntegers(indices), wordBytes, laneBytes, words, count];
    const address = workspace.putIntegers(fields);
    (isSliced ? slice : shelve)(address, startsAddress);
    return { key, shortest, longest, address, sweep: isSliced ? sweepSlices : sweepShelf };
  }
}
