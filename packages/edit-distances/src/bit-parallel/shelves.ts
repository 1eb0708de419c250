import type { Exports } from "../generated/bit-parallel.js";
import type { PackedItems } from "../packed-items.js";
import { Groups } from "./groups.js";

/** Longer items are compared one by one, since a band may spare most of their work. */
const MAX_BYTES = 256;
const UNSHELVED = MAX_BYTES + 1;

/** Items of like length. See assembly/shelf.ts. */
export interface Shelf {
  /** Its group, which is the bytes of mask that each item takes. */
  readonly key: number;
  readonly shortest: number;
  readonly longest: number;
  /** Where the kernel's description of it is, or 0 if its items are too long for lanes. */
  readonly address: number;
}

/** A lane of 1, 2, 4 or 8 bytes, or several of 8, in steps that grow so that shelves stay full. */
function bytesFor(length: number): number {
  if (length <= 32) return length <= 8 ? 1 : length <= 16 ? 2 : 4;
  const step = length <= 512 ? 8 : length <= 1024 ? 16 : 32;
  return Math.min(Math.ceil(length / (8 * step)) * step, UNSHELVED);
}

/** All the items of a batch, laid out for SIMD lanes. */
export class Shelves {
  readonly groups: Groups;
  readonly all: Shelf[] = [];
  private readonly items: PackedItems<Exports>;
  private readonly maskRows: number;

  constructor(items: PackedItems<Exports>) {
    const { workspace, codeCount, starts, count } = items;
    this.items = items;
    this.groups = new Groups(count, UNSHELVED + 1, (index) => bytesFor(items.lengthOf(index)));
    const numbers = workspace.allocate(4 * codeCount);
    this.maskRows = workspace.exports.numberSymbols(starts[0], starts[count], numbers);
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
    return { key, shortest, longest, address: key === UNSHELVED ? 0 : this.shelve(key, indices) };
  }

  private shelve(bytes: number, indices: Int32Array): number {
    const { workspace, startsAddress } = this.items;
    const laneBytes = Math.min(bytes, 8);
    const words = bytes / laneBytes;
    const wordBytes = Math.ceil((indices.length * laneBytes) / 16) * 16;
    const masks = workspace.allocate(this.maskRows * words * wordBytes);
    const fields = [masks, workspace.putIntegers(indices), wordBytes, laneBytes, words];
    const address = workspace.putIntegers(fields);
    workspace.exports.shelve(address, indices.length, startsAddress);
    return address;
  }
}
