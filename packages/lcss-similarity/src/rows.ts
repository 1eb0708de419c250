import type { Channels } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { putChannels, type Columns } from "./columns.js";
import type { Exports } from "./generated/band.js";
import type { Line } from "./line.js";
import type { Ends } from "./tolerance.js";

const BLOCK = 64;
// The three words that the kernel traces for each row.
const MATCHES = 0;
const RISES_ALONG = 1;
const RISES_DOWN = 2;
const TRACE_BYTES = 24;

/** A sample of x and the sample of y that it matches, by their positions. */
export type Pair = [i: number, j: number];

/** The address of a bit for each row. */
export type RowSet = number;

/** The fewest matches that reach a cutoff, by the same division that gives the value. */
export function matchesNeeded(cutoff: number, longerLength: number): number {
  const below = Math.floor(Math.min(Math.max(cutoff, 0), 2) * longerLength);
  return below / longerLength < cutoff ? below + 1 : below;
}

/** The samples of x in the kernel's memory. A workspace serves only its latest `Rows`. */
export class Rows {
  readonly length: number;
  readonly all: RowSet;
  private readonly workspace: Workspace<Exports>;
  private readonly samples: number;
  private readonly lows: number;
  private readonly highs: number;
  private readonly carries: number;
  private readonly ignored: RowSet;
  private readonly freeSets: RowSet[] = [];

  constructor(workspace: Workspace<Exports>, x: Channels) {
    const { length } = x[0];
    this.workspace = workspace;
    this.length = length;
    this.samples = putChannels(workspace, x);
    this.carries = workspace.allocate(length);
    this.lows = workspace.allocate((x.length * length + 1) * 8);
    this.highs = workspace.allocate((x.length * length + 1) * 8);
    workspace.exports.setRows(length, x.length, this.lows, this.highs, this.carries);

    this.ignored = this.takeSet();
    this.all = this.takeSet();
    workspace.u8.fill(0, this.all, workspace.top).fill(255, this.all, this.all + (length >> 3));
    workspace.u8[this.all + (length >> 3)] = (1 << (length & 7)) - 1;
  }

  /** Room for a set of rows, for `count` to fill. */
  takeSet(): RowSet {
    return this.freeSets.pop() ?? this.workspace.allocate((this.length >> 3) + 1);
  }

  releaseSet(set: RowSet): void {
    this.freeSets.push(set);
  }

  has(set: RowSet, row: number): boolean {
    return ((this.workspace.u8[set + (row >> 3)] >> (row & 7)) & 1) === 1;
  }

  /** Gives the rows these intervals, channel by channel. */
  assign(channels: readonly Ends[]): void {
    channels.forEach(({ lows, highs }, c) => {
      this.workspace.f64.set(lows, (this.lows >> 3) + c * this.length);
      this.workspace.f64.set(highs, (this.highs >> 3) + c * this.length);
    });
  }

  /** Gives each live row the interval that its values under these lines span. */
  project(lines: readonly Line[], live = this.all): void {
    const { workspace } = this;
    const address = workspace.allocate(lines.length * 24);
    let at = address >> 3;
    for (const { x, y, slope } of lines) {
      workspace.f64[at++] = x;
      workspace.f64[at++] = y;
      workspace.f64[at++] = slope;
    }
    workspace.exports.project(this.samples, address, lines.length, live);
    workspace.top = address;
  }

  /**
   * The LCSS of the live rows, of which `kept` receives those that match something.
   * Under `needed`, it may stop early with a bound that is under `needed` too.
   */
  count(
    columns: Columns,
    radius: number,
    needed = 0,
    live = this.all,
    kept = this.ignored,
  ): number {
    const { exports } = this.workspace;
    exports.setColumns(columns.length, radius, columns.lows, columns.highs, columns.index);
    return exports.count(needed, live, kept);
  }

  /** The work of the last `count`, in rows run against a block of columns. */
  get lastSteps(): number {
    return this.workspace.exports.lastSteps();
  }

  /** The pairs of one LCSS. Where there is a choice, it keeps close to i = j. */
  pairs(columns: Columns, radius: number): Pair[] {
    const { workspace, length, carries } = this;
    const { exports, top } = workspace;
    exports.setColumns(columns.length, radius, columns.lows, columns.highs, columns.index);
    const reach = Math.min(columns.length, length + radius);
    const trace = workspace.allocate(length * TRACE_BYTES);
    const { u8, i32 } = workspace;

    // Only the carries into each block are kept. The way back runs each block again from them.
    const blocks: { start: number; firstRow: number; carriedIn: Uint8Array }[] = [];
    u8.fill(0, carries, carries + length);
    for (let start = 0; start < reach; start += BLOCK) {
      const firstRow = Math.max(0, start - radius);
      const endRow = Math.min(length, Math.min(start + BLOCK, reach) + radius);
      blocks.push({ start, firstRow, carriedIn: u8.slice(carries + firstRow, carries + endRow) });
      exports.sweep(start, this.all, this.ignored, 0);
    }

    const pairs: Pair[] = [];
    let i = length - 1;
    let j = reach - 1;
    const holds = (word: number): boolean =>
      ((i32[((trace + i * TRACE_BYTES) >> 2) + 2 * word + ((j >> 5) & 1)] >> j) & 1) === 1;
    for (const { start, firstRow, carriedIn } of blocks.reverse()) {
      u8.set(carriedIn, carries + firstRow);
      exports.sweep(start, this.all, this.ignored, trace);
      i = Math.min(i, firstRow + carriedIn.length - 1);
      while (j >= start && i >= firstRow) {
        if (j > i && !holds(RISES_ALONG)) j--;
        else if (i > j && !holds(RISES_DOWN)) i--;
        else if (holds(MATCHES)) pairs.push([i--, j--]);
        else if (holds(RISES_ALONG)) i--;
        else j--;
      }
      j = start - 1;
    }
    workspace.top = top;
    return pairs.reverse();
  }
}
