import type { Workspace } from "@seqsim/core/wasm";
import type { Span } from "../alphabet.js";
import type { Exports } from "../generated/weighted.js";
import type { Costs } from "./costs.js";

/** A table takes this for each symbol of its longer item, and for one more. */
export const COLUMN_BYTES = 48;
const FIRST_SLACK = 32;

/** The table of distances from one sequence to two items at once, which may be the same. */
export class Table {
  private readonly workspace: Workspace<Exports>;
  private readonly costs: Costs;
  private readonly address: number;
  private readonly a: Span;
  private readonly lengths: readonly [number, number];

  constructor(
    workspace: Workspace<Exports>,
    costs: Costs,
    address: number,
    a: Span,
    b: Span,
    c = b,
  ) {
    this.workspace = workspace;
    this.costs = costs;
    this.address = address;
    this.a = a;
    this.lengths = [b.length, c.length];
    workspace.exports.loadLane(address, 0, b.address, b.length);
    workspace.exports.loadLane(address, 1, c.address, c.length);
  }

  /** Fills some rows, for the scripts that stray at most `slack` diagonals from the corners'. */
  fill(rows: number, slack: number): void {
    const { a, lengths } = this;
    const longer = Math.max(lengths[0], lengths[1]);
    const lowest = Math.min(lengths[0], lengths[1], a.length) - a.length - slack;
    const highest = Math.max(longer - a.length, 0) + slack;
    this.workspace.exports.fillTable(a.address, rows, this.address, longer, lowest, highest);
  }

  /** Fills it all, in a band that widens until no script outside could beat a value or the cutoff. */
  solve(cutoff: number): this {
    const { length } = this.a;
    // A band that is a large share of the table is not worth trying first.
    const widest = Math.min(length, Math.max(this.lengths[0], this.lengths[1]));
    let needed = cutoff < Infinity ? this.slackFor(cutoff, cutoff) : widest;
    for (let slack = FIRST_SLACK; ; slack *= 2) {
      if (8 * slack > needed) slack = needed;
      this.fill(length, slack);
      if (slack === needed) return this;
      needed = Math.min(needed, this.slackFor(this.distanceIn(0), this.distanceIn(1)));
      if (slack >= needed) return this;
    }
  }

  /** A cell of the last row filled. */
  at(lane: number, column: number): number {
    return this.workspace.f64[((this.address + column * COLUMN_BYTES) >> 3) + lane];
  }

  distanceIn(lane: number): number {
    const length = this.lengths[lane];
    // Rounding may carry a long sum past the maximum.
    return Math.min(this.at(lane, length), this.costs.maximum(this.a.length, length));
  }

  private slackFor(first: number, second: number): number {
    const { costs, a, lengths } = this;
    return Math.max(
      costs.slackFor(a.length, lengths[0], first),
      costs.slackFor(a.length, lengths[1], second),
    );
  }
}
