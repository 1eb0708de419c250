import { checkDefinition, checkName } from "./check-definition.js";
import { Comparer } from "./comparer.js";
import { badCall, badMeasure, describeValue } from "./errors.js";
import type { Given, OptionSpec, OptionValues } from "./options.js";
import type { InputKind, Prepared } from "./sequences.js";
import { describe, fixOptions, perOptions } from "./stages.js";
import type {
  Alignment,
  Item,
  Measure,
  MeasureDefinition,
  Metric,
  Similarity,
  Stage,
} from "./types.js";

const FIRST = "the first sequence";
const SECOND = "the second sequence";

/** Throws unless the cutoff is a number or is left out. */
export function checkCutoff(owner: string, cutoff: unknown): asserts cutoff is number | undefined {
  if (cutoff === undefined || (typeof cutoff === "number" && !Number.isNaN(cutoff))) return;
  throw badCall(`${owner}: cutoff must be a number, not ${describeValue(cutoff)}.`, TypeError);
}

function preparePair(comparer: Comparer, a: unknown, b: unknown): [Prepared, Prepared] {
  const first = comparer.prepare(a, FIRST);
  const second = comparer.prepare(b, SECOND);
  comparer.checkPair(first, second, FIRST, SECOND);
  return [first, second];
}

export function createMeasure(stages: readonly Stage[], name?: string): Measure {
  const plain = new Comparer(stages);
  const { definition } = plain;
  // Two short words take tens of nanoseconds to compare, so they skip what cannot apply to them.
  const takesStringsAsIs =
    stages.length === 1 && definition.wholeStrings && !definition.equalLengths;

  function call(a: unknown, b: unknown, options?: OptionValues): number {
    const comparer = options === undefined ? plain : comparerFor(options);
    const cutoff = options?.cutoff;
    checkCutoff(definition.name, cutoff);
    if (takesStringsAsIs && typeof a === "string" && typeof b === "string") {
      return comparer.compute(a, b, cutoff);
    }
    const pair = preparePair(comparer, a, b);
    return comparer.compute(pair[0], pair[1], cutoff);
  }

  function align(a: unknown, b: unknown, options: OptionValues = {}): Alignment {
    if (!definition.align)
      throw badCall(`${measure.name}: this measure has no alignment.`, TypeError);
    const comparer = new Comparer(fixOptions(measure, options));
    const [first, second] = preparePair(comparer, a, b);
    const alignment = definition.align(first, second, comparer.options.resolve(first, second));
    const value: unknown = alignment?.value;
    if (typeof value === "number" && !Number.isNaN(value)) return alignment;
    throw badMeasure(
      `${definition.name}: align gave the value ${describeValue(value)}, not a number.`,
    );
  }

  const measure = Object.assign(describe(call, stages, name), {
    canAlign: definition.align !== undefined,
    align,
    traits: (options: OptionValues = {}) => comparerFor(options).traits,
    with: (options: OptionValues) => createMeasure(fixOptions(measure, options), name),
    named(newName: string): Measure {
      checkName(newName);
      return createMeasure(stages, newName);
    },
  }) as unknown as Measure;
  const comparerFor = perOptions(measure, (fixed) => new Comparer(fixed), "cutoff");
  return measure;
}

function defineMeasure(kind: Stage["kind"], definition: MeasureDefinition): Measure {
  checkDefinition(definition, "compute");
  return createMeasure([{ kind, definition, fixed: {} }]);
}

/**
 * Defines a measure for which lower is closer.
 *
 * @example
 * ```ts
 * const lengthGap = defineMetric({
 *   name: "length-gap",
 *   input: "symbols",
 *   compute: (a, b) => Math.abs(a.length - b.length),
 * });
 * lengthGap("kitten", "cat"); // 3
 * ```
 */
export function defineMetric<
  Kind extends InputKind,
  HasChannels extends boolean = false,
  const Spec extends OptionSpec<Item<Kind, HasChannels>> = Record<never, never>,
  Detail extends Alignment = never,
>(
  definition: MeasureDefinition<Kind, HasChannels, Spec, Detail>,
): Metric<Kind, Given<Spec>, Detail> {
  return defineMeasure("metric", definition as never) as never;
}

/**
 * Defines a measure for which higher is closer.
 *
 * @example
 * ```ts
 * const sameStart = defineSimilarity({
 *   name: "same-start",
 *   input: "symbols",
 *   compute: (a, b) => Number(a[0] === b[0]),
 * });
 * sameStart("kitten", "kite"); // 1
 * ```
 */
export function defineSimilarity<
  Kind extends InputKind,
  HasChannels extends boolean = false,
  const Spec extends OptionSpec<Item<Kind, HasChannels>> = Record<never, never>,
  Detail extends Alignment = never,
>(
  definition: MeasureDefinition<Kind, HasChannels, Spec, Detail>,
): Similarity<Kind, Given<Spec>, Detail> {
  return defineMeasure("similarity", definition as never) as never;
}
