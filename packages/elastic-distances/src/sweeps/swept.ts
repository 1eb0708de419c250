import type { Channels, MeasureDefinition, OptionSpec, Settled, Window } from "@seqsim/core";
import type { Kernel, Workspace } from "@seqsim/core/wasm";
import { MAX_SAMPLE } from "../options.js";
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
  /** Throws if the options do not suit a pair of this length. */
  readonly checkLength?: (longerLength: number, options: Settled<Spec>) => void;
}

/** Completes a definition with all that the sweeps of its kernel can do. */
export function swept<Exports extends Sweeps, const Spec extends OptionSpec<Channels>>({
  kernel,
  configure,
  scale,
  checkLength,
  ...description
}: Recurrence<Exports, Spec>): Definition<Spec> {
  function sweeper(workspace: Workspace<Exports>, options: Settled<Spec>): Sweeper {
    configure(workspace.exports, options);
    return new Sweeper(workspace, {
      name: description.name,
      window: (options as { window?: Window }).window,
      scaleOf: (series) => scale?.(series, options) ?? 0,
      checkLength: (longerLength) => checkLength?.(longerLength, options),
    });
  }
  return {
    ...description,
    input: "series",
    channels: true,
    maxSample: MAX_SAMPLE,
    source,
    compute: (a, b, options, cutoff) =>
      comparePair(sweeper(kernel.scratch(), options), a, b, cutoff),
    align: (a, b, options) => alignPair(sweeper(kernel.scratch(), options), a, b),
    batch: (items, options) => createBatch(sweeper(kernel.create(), options), items),
  };
}
