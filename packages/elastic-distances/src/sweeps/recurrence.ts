import { windowRadius, type Channels, type Window } from "@seqsim/core";
import type { Kernel, Workspace } from "@seqsim/core/wasm";
import type { Exports } from "../generated/dtw.js";

/** The functions of assembly/sweeps, which every measure's kernel exports. */
export type Sweeps = Omit<Exports, "configure">;

/** A measure's kernel, and how its options reach it. */
export interface Recurrence<Own extends Sweeps, Options> {
  readonly kernel: Kernel<Own>;
  configure(exports: Own, options: Options): void;
  /** A number for each series. The rule sees the greater of a pair's two. */
  scale?(series: Channels, options: Options): number;
}

/** A workspace whose kernel is set to a measure's options. */
export interface Sweeper {
  readonly workspace: Workspace<Sweeps>;
  /** Whether envelopes bound the measure from below. */
  readonly hasBounds: boolean;
  /** The window's radius at this length. */
  readonly radius: (length: number) => number;
  /** Copies a series in, as assembly/sweeps/series.ts lays it out, and gives its address. */
  readonly put: (series: Channels) => number;
}

const HEADER_BYTES = 24;

export function createSweeper<Own extends Sweeps, Options>(
  recurrence: Recurrence<Own, Options>,
  options: Options,
  workspace: Workspace<Own>,
): Sweeper {
  recurrence.configure(workspace.exports, options);
  const { window } = options as { window?: Window };
  let last = { length: 0, radius: 0 };

  function radius(length: number): number {
    if (length !== last.length) last = { length, radius: windowRadius(window, length) };
    return last.radius;
  }

  function put(series: Channels): number {
    const { length } = series[0];

    const address = workspace.allocate(HEADER_BYTES + 8 * (series.length + 1) * (length + 1));
    let index = (address + HEADER_BYTES) >> 3;
    for (const channel of series) {
      workspace.f64[index] = 0;
      workspace.f64.set(channel, index + 1);
      index += length + 1;
    }
    const scale = recurrence.scale?.(series, options) ?? 0;
    workspace.exports.prepare(address, length, series.length, radius(length), scale);
    return address;
  }
  return { workspace, hasBounds: workspace.exports.hasBounds(), radius, put };
}
