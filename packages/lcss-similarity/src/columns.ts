import type { Channels } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Exports } from "./generated/band.js";
import type { Ends } from "./tolerance.js";

/** A narrower band is compared faster than it is looked up. */
const MIN_INDEXED_RADIUS = 10;
/** An index costs about as much as it saves on this many rows. */
const MIN_INDEXED_ROWS = 300;

/** The intervals of y in the kernel's memory. */
export interface Columns {
  readonly length: number;
  readonly lows: number;
  readonly highs: number;
  /** 0 if there is none. */
  readonly index: number;
}

/** Copies in one channel after another, and gives their address. */
export function putChannels(workspace: Workspace<Exports>, channels: Channels): number {
  const { length } = channels[0];
  // The kernel reads up to three values past the end.
  const address = workspace.allocate((channels.length * length + 3) * 8);
  channels.forEach((channel, c) => workspace.f64.set(channel, (address >> 3) + c * length));
  return address;
}

/** Lays out the intervals of y, with an index if that pays over so many runs at this radius. */
export function putColumns(
  workspace: Workspace<Exports>,
  channels: readonly Ends[],
  radius: number,
  runs: number,
): Columns {
  const { length } = channels[0].lows;
  const lows = putChannels(
    workspace,
    channels.map((ends) => ends.lows),
  );
  const highs = putChannels(
    workspace,
    channels.map((ends) => ends.highs),
  );
  if (radius < MIN_INDEXED_RADIUS || radius * runs < MIN_INDEXED_ROWS)
    return { length, lows, highs, index: 0 };

  const index = workspace.allocate(workspace.exports.indexBytes(length, channels.length));
  workspace.exports.buildIndex(length, channels.length, lows, highs, index);
  return { length, lows, highs, index };
}
