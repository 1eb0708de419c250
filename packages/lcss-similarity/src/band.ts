import type { Channels } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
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

/** The intervals of y in the kernel's memory. */
export interface Columns {
  readonly length: number;
  readonly lows: number;
  readonly highs: number;
}

function putChannels(workspace: Workspace<Exports>, channels: Channels): number {
  const { length } = channels[0];
  // The kernel reads up to three values past the end.
  const address = workspace.allocate((channels.length * length + 3) * 8);
  channels.forEach((channel, c) => workspace.f64.set(channel, (address >> 3) + c * length));
  return address;
}

export function putColumns(workspace: Workspace<Exports>, channels: readonly Ends[]): Columns {
  const lows = channels.map((ends) => ends.lows);
  const highs = channels.map((ends) => ends.highs);
  return {
    length: lows[0].length,
    lows: putChannels(workspace, lows),
    highs: putChannels(workspace, highs),
  };
}

/** The fewest matches that reach a cutoff, by the same division that gives the value. */
export function matchesNeeded(cutoff: number, longerLength: number): number {
  const below = Math.floor(Math.min(Math.max(cutoff, 0), 2) * longerLength);
  return below / longerLength < cutoff ? below + 1 : below;
}

/** The samples of x in the kernel's memory. A workspace serves only its latest `Rows`. */
export class Rows {
  private readonly workspace: Workspace<Exports>;
  readonly length: number;
  private readonly samples: number;
  private readonly carries: number;

  constructor(workspace: Workspace<Exports>, x: Channels) {
    this.workspace = workspace;
    this.length = x[0].length;
    this.samples = putChannels(workspace, x);
    this.carries = workspace.allocate(this.length);
    const lows = workspace.allocate(x.length * this.length * 8);
    const highs = workspace.allocate(x.length * this.length * 8);
    workspace.exports.setRows(this.length, x.length, lows, highs, this.carries);
  }

  /** Gives each sample the interval that its values under these lines span. */
  project(lines: readonly Line[]): void {
    for (let k = 0; k < lines.length; k++) {
      const { x, y, slope } = lines[k];
      this.workspace.exports.project(this.samples, x, y, slope, k > 0);
    }
  }

  /** The length of the LCSS, or any number under `needed` if it is under that. */
  count(columns: Columns, radius: number, needed = 0): number {
    const { exports } = this.workspace;
    exports.setColumns(columns.length, radius, columns.lows, columns.highs);
    return exports.count(needed);
  }

  /** The pairs of one LCSS. Where there is a choice, it keeps close to i = j. */
  pairs(columns: Columns, radius: number): Pair[] {
    const { workspace, length, carries } = this;
    const { exports, top } = workspace;
    exports.setColumns(columns.length, radius, columns.lows, columns.highs);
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
      exports.sweep(start, 0);
    }

    const pairs: Pair[] = [];
    let i = length - 1;
    let j = reach - 1;
    const holds = (word: number): boolean =>
      ((i32[((trace + i * TRACE_BYTES) >> 2) + 2 * word + ((j >> 5) & 1)] >> j) & 1) === 1;
    for (const { start, firstRow, carriedIn } of blocks.reverse()) {
      u8.set(carriedIn, carries + firstRow);
      exports.sweep(start, trace);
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
