import { Engine } from "../engine/engine.js";
import { badCall } from "../errors.js";
import type { OptionValues } from "../options.js";
import { expectMeasure } from "../recognize.js";
import type { Prepared, Sequence } from "../sequences.js";
import type { AnyMeasure } from "../types.js";
import { checkBatch, checkGrid } from "./batch-rules.js";
import { checkPairs } from "./pair-rules.js";
import { generateSets } from "./samples.js";
import { checkStretches } from "./stretch-rules.js";
import { Trial } from "./trial.js";

/** What `checkMeasure` tries. */
export interface ContractOptions {
  /** Sequences that the measure can compare with each other. By default, generated ones. */
  samples?: readonly Sequence[];
  /** Choices of options to try besides the defaults. By default, the ends of the declared grids. */
  options?: readonly OptionValues[];
  /** Chooses the generated samples. 1 by default. */
  seed?: number;
}

/**
 * Holds a measure to what it declares, and throws with a counter-example at the first breach:
 * symmetry, the triangle inequality, cutoffs, bounds, its maximum, and every capability against
 * `compute`. Whether `compute` itself is right is for your own tests.
 *
 * @example
 * ```ts
 * checkMeasure(levenshtein);
 * checkMeasure(dtw, { options: [{ window: 0 }, { window: "10%", power: 1 }] });
 * ```
 */
export function checkMeasure(
  measure: AnyMeasure,
  { samples, options, seed = 1 }: ContractOptions = {},
): void {
  const subject = expectMeasure("checkMeasure", measure);
  if (samples && samples.length < 2) throw badCall("checkMeasure: give two samples or more.");
  const plain = new Engine("checkMeasure", subject);
  const hasChannels = subject.stages.every(({ definition }) => definition.channels);
  const sets = samples
    ? [samples]
    : generateSets(subject.input, hasChannels, plain.definition.equalLengths ?? false, seed);

  for (const sequences of sets) {
    const trialOf = (engine: Engine): Trial =>
      new Trial(engine, engine.prepareAll({ sequences, place: (i) => `sample ${i}` })[0]);
    const first = trialOf(plain);
    const ends = gridEnds(first.engine, first.items);
    if (ends.length > 0) checkGrid(first, ends);

    const others = (options ?? ends).map((point) =>
      trialOf(new Engine("checkMeasure", subject.with(point))),
    );
    for (const trial of [first, ...others]) {
      checkPairs(trial);
      checkBatch(trial);
      checkStretches(trial);
    }
  }
}

/** The first and the last value in each grid of the last stage, one option at a time. */
function gridEnds({ last }: Engine, items: readonly Prepared[]): OptionValues[] {
  return Object.entries(last.options).flatMap(([name, { grid = [] }]) => {
    const values: readonly unknown[] = typeof grid === "function" ? grid(items) : grid;
    return values
      .filter((_, i) => i === 0 || i === values.length - 1)
      .map((value) => ({ [name]: value }));
  });
}
