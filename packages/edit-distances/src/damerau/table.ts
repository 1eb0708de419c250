import type { Span } from "../alphabet.js";
import type { Exports } from "../generated/damerau.js";

export const LANES = 4;
/** A table takes this for each symbol of its longest item, and for three more. */
export const COLUMN_BYTES = 80;

/** The table of distances from one sequence to up to four items at once. */
export class Table {
  /** How many items have been added. */
  lanes = 0;
  private readonly kernel: Exports;
  private readonly address: number;
  private readonly a: Span;
  private longest = 0;
  private lowest = 0;
  private highest = 0;

  constructor(kernel: Exports, address: number, a: Span) {
    this.kernel = kernel;
    this.address = address;
    this.a = a;
  }

  /** Takes an item, and a bound that its distance is known to be within. */
  add(address: number, length: number, bound: number): this {
    this.kernel.loadLane(this.address, this.lanes++, address, length);
    // The diagonals that a script within the bound can touch, and one more where a swap may start.
    const goal = length - this.a.length;
    this.lowest = Math.min(this.lowest, ((goal - bound) >> 1) - 1);
    this.highest = Math.max(this.highest, ((goal + bound) >> 1) + 1);
    this.longest = Math.max(this.longest, length);
    return this;
  }

  fill(rows = this.a.length): this {
    this.kernel.fillTable(
      this.a.address,
      rows,
      this.address,
      this.longest,
      this.lowest,
      this.highest,
    );
    return this;
  }

  /** A cell of the last row filled. */
  at(lane: number, row: number, column: number): number {
    const isInBand = column - row >= this.lowest && column - row <= this.highest;
    return isInBand ? this.kernel.cellAt(this.address, lane, row, column) : Infinity;
  }
}
