import { windowRadius, type Channels, type Window } from "@seqsim/core";
import { overLimit } from "@seqsim/core/engine";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/dtw.js";

/** The functions of assembly/sweeps, which every measure's kernel exports. */
export type Sweeps = Omit<Exports, "configure">;

/** One pair cannot be interrupted, and this many cells take minutes. */
const MAX_CELLS = 1e12;
/** The size of a `Series` in assembly/sweeps/series.ts. */
const HEADER_BYTES = 32;

/** What a measure and its options decide outside the kernel. */
export interface Setup {
  readonly name: string;
  readonly window: Window | undefined;
  readonly scaleOf: (series: Channels) => number;
  readonly checkLength: (longerLength: number) => void;
}

/** A workspace whose kernel has been configured, and the rest of that setup. */
export class Sweeper {
  readonly workspace: Workspace<Sweeps>;
  private readonly setup: Setup;
  private last = { length: 0, radius: 0 };

  constructor(workspace: Workspace<Sweeps>, setup: Setup) {
    this.workspace = workspace;
    this.setup = setup;
  }

  /** Whether envelopes bound the measure from below. */
  get hasBounds(): boolean {
    return this.workspace.exports.hasBounds();
  }

  /** The window's radius at this length. A percentage is slow to work out, so the last is kept. */
  radius(length: number): number {
    if (length !== this.last.length)
      this.last = { length, radius: windowRadius(this.setup.window, length) };
    return this.last.radius;
  }

  /** At most how many cells lie in the band of two series, with lengths between these. */
  cells(n: number, m: number): number {
    const longer = Math.max(n, m);
    return longer * Math.min(longer, 2 * this.radius(longer) + Math.abs(n - m) + 1);
  }

  checkSize(n: number, m: number): void {
    this.setup.checkLength(Math.max(n, m));
    if (n * m <= MAX_CELLS || this.cells(n, m) <= MAX_CELLS) return;
    throw overLimit(
      `${this.setup.name}: series of ${n} and ${m} samples have over ${MAX_CELLS.toExponential()} pairs ` +
        `of samples to compare. Set a narrower window, or resample them.`,
    );
  }

  /** Copies a series in, as assembly/sweeps/series.ts lays it out, and gives its address. */
  put(series: Channels): number {
    const { workspace } = this;
    const { length } = series[0];
    const address = workspace.allocate(workspace.exports.seriesBytes(length, series.length));
    let index = (address + HEADER_BYTES) >> 3;
    for (const channel of series) {
      workspace.f64[index] = 0;
      workspace.f64.set(channel, index + 1);
      index += length + 1;
    }
    workspace.exports.prepare(
      address,
      length,
      series.length,
      this.radius(length),
      this.setup.scaleOf(series),
    );
    return address;
  }
}
