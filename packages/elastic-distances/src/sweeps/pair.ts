import type { Alignment, Channels } from "@seqsim/core";
import type { Sweeper } from "./sweeper.js";

/** How an elastic measure lines up two series. */
export interface WarpingPath extends Alignment {
  /**
   * Positions `[i, j]` in the two series, in order. For `erp` and `edr` these are the samples set
   * against each other, and all others are gaps. For the rest it is a path from `[0, 0]` to the two
   * last samples, on which each step advances i, j or both.
   */
  readonly pairs: [number, number][];
}

export function comparePair(sweeper: Sweeper, a: Channels, b: Channels, cutoff: number): number {
  const { workspace } = sweeper;
  sweeper.checkSize(a[0].length, b[0].length);
  const first = sweeper.put(a);
  const second = sweeper.put(b);
  const memory = workspace.allocate(workspace.exports.tableBytes(first, second));
  return workspace.exports.comparePair(first, second, cutoff, memory);
}

export function alignPair(sweeper: Sweeper, a: Channels, b: Channels): WarpingPath {
  const { workspace } = sweeper;
  const { top } = workspace;
  const value = comparePair(sweeper, a, b, Infinity);
  workspace.top = top;

  const first = sweeper.put(a);
  const second = sweeper.put(b);
  const out = workspace.allocate(8 * (a[0].length + b[0].length));
  const memory = workspace.allocate(workspace.exports.pathBytes(first, second));
  const count = workspace.exports.findPath(first, second, out, memory);
  const backwards = workspace.i32.subarray(out >> 2);
  const pairs: WarpingPath["pairs"] = [];
  for (let k = count - 1; k >= 0; k--) pairs.push([backwards[2 * k], backwards[2 * k + 1]]);
  return { value, pairs };
}
