import type { Alignment, Channels, MeasureDefinition, OptionSpec, Settled } from "@seqsim/core";
import { source } from "../source.js";
import { createBatch } from "./batch.js";
import { createSweeper, type Recurrence, type Sweeper, type Sweeps } from "./recurrence.js";

/** How an elastic measure lines up two series. */
export interface WarpingPath extends Alignment {
  /**
   * Positions `[i, j]` in the two series, in order. For `erp` and `edr` these are the samples set
   * against each other, and all others are gaps. For the rest it is a path from `[0, 0]` to the two
   * last samples, on which each step advances i, j or both.
   */
  readonly pairs: [number, number][];
}

type Definition<Spec> = MeasureDefinition<"series", true, Spec, WarpingPath>;

function compare({ workspace, put }: Sweeper, a: Channels, b: Channels, cutoff: number): number {
  const { exports } = workspace;
  const first = put(a);
  const second = put(b);
  return exports.comparePair(
    first,
    second,
    cutoff,
    workspace.allocate(exports.tableBytes(first, second)),
  );
}

function findPairs({ workspace, put }: Sweeper, a: Channels, b: Channels): WarpingPath["pairs"] {
  const { exports } = workspace;
  const first = put(a);
  const second = put(b);
  const out = workspace.allocate(8 * (a[0].length + b[0].length));
  const count = exports.findPath(
    first,
    second,
    out,
    workspace.allocate(exports.pathBytes(first, second)),
  );
  const path = workspace.i32.subarray(out >> 2);
  return Array.from({ length: count }, (_, k): [number, number] => [
    path[2 * k],
    path[2 * k + 1],
  ]).reverse();
}

/** Completes a definition with all that the sweeps of its kernel can do. */
export function swept<Own extends Sweeps, const Spec extends OptionSpec<Channels>>(
  recurrence: Recurrence<Own, Settled<Spec>> & Omit<Definition<Spec>, "input" | "compute">,
): Definition<Spec> {
  const { kernel } = recurrence;
  const scratch = (options: Settled<Spec>): Sweeper =>
    createSweeper(recurrence, options, kernel.scratch());
  return {
    input: "series",
    channels: true,
    source,
    compute: (a, b, options, cutoff) => compare(scratch(options), a, b, cutoff),
    align: (a, b, options) => ({
      value: compare(scratch(options), a, b, Infinity),
      pairs: findPairs(scratch(options), a, b),
    }),
    batch: (items, options) =>
      createBatch(createSweeper(recurrence, options, kernel.create()), items),
    ...recurrence,
  };
}
