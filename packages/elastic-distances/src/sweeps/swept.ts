import type { Channels, MeasureDefinition, OptionSpec, Settled, Window } from "@seqsim/core";
import type { Kernel, Workspace } from "@seqsim/core/wasm";
import { source } from "../source.js";
import { createBatch } from "./batch.js";
import { alignPair, comparePair, type WarpingPath } from "./pair.js";
import { Sweeper, type Sweeps } from "./sweeper.js";

type Definition<Spec> = MeasureDefinition<"series", true, Spec, WarpingPath>;

/** A measure's description, its kernel, and how its options reach the kernel. */
interface Recurrence<Exports, Spec> extends Omit<Definition<Spec>, "input" | "compute"> {
  readonly kernel: Kernel<Exports>;
  readonly configure: (exports: Exports, options: Settled<Spec>) => void;
  /** A number for each series. The rule sees the greater of a pair's two. */
  readonly scale?: (series: Channels, options: Settled<Spec>) => number;
}

/** Completes a definition with all that the sweeps of its kernel can do. */
export function swept<Exports extends Sweeps, const Spec extends OptionSpec<Channels>>({
  kernel,
  configure,
  scale,
  ...description
}: Recurrence<Exports, Spec>): Definition<Spec> {
  function sweeper(workspace: Workspace<Exports>, options: Settled<Spec>): Sweeper {
    configure(workspace.exports, options);
    const { window } = options as { window?: Window };
    return new Sweeper(
      description.name,
      workspace,
      window,
      (series) => scale?.(series, options) ?? 0,
    );
  }
  return {
    ...description,
    input: "series",
    channels: true,
    source,
    compute: (a, b, options, cutoff) =>
      comparePair(sweeper(kernel.scratch(), options), a, b, cutoff),
    align: (a, b, options) => alignPair(sweeper(kernel.scratch(), options), a, b),
    batch: (items, options) => createBatch(sweeper(kernel.create(), options), items),
  };
}
