import type { Batch } from "./capabilities.js";
import { badCall } from "./errors.js";
import { createMeasure } from "./measure.js";
import { expectMeasure } from "./recognize.js";
import { lengthOf, type InputKind, type Prepared } from "./sequences.js";
import type { MeasureDefinition, Metric, Similarity } from "./types.js";

const share = (distance: number, maximum: number): number =>
  maximum === 0 ? 1 : 1 - distance / maximum;

// A little loose, so that rounding drops no pair that sits on the cutoff.
const distanceCutoff = (cutoff: number, maximum: number): number =>
  cutoff <= 0 ? Infinity : (1 - cutoff + 1e-12) * maximum;

function invert(distance: MeasureDefinition): MeasureDefinition {
  const { name, input, channels, wholeStrings, maxSample, equalLengths } = distance;
  const { options, source, traits } = distance;
  return {
    ...{ input, channels, wholeStrings, maxSample, equalLengths, options, source },
    name: `${name}-similarity`,
    description: `1 − ${name} ÷ its maximum`,
    traits: (values) => ({
      symmetric: (typeof traits === "function" ? traits(values) : traits)?.symmetric,
    }),
    compute(a, b, values, cutoff) {
      const maximum = distance.maximum!(lengthOf(a), lengthOf(b), values);
      return share(distance.compute(a, b, values, distanceCutoff(cutoff, maximum)), maximum);
    },
    batch(items, values) {
      const batch = distance.batch?.(items, values);
      return batch && invertBatch(batch, items, (n, m) => distance.maximum!(n, m, values));
    },
  };
}

function invertBatch(
  batch: Batch<Prepared>,
  items: readonly Prepared[],
  maximum: (lengthA: number, lengthB: number) => number,
): Batch<Prepared> {
  const lengths = items.map(lengthOf);
  const distinctLengths = [...new Set(lengths)];
  const slotOf = new Map(distinctLengths.map((length, slot) => [length, slot]));
  const slots = Int32Array.from(lengths, (length) => slotOf.get(length)!);
  const shares = new Float64Array(items.length);
  return {
    row(query, cutoff, from, to) {
      const queryLength = lengthOf(query);
      const maxima = distinctLengths.map((length) => maximum(queryLength, length));
      const greatest = maxima.reduce((most, next) => Math.max(most, next));
      const distances = batch.row(query, distanceCutoff(cutoff, greatest), from, to);
      for (let i = from; i < to; i++) shares[i] = share(distances[i], maxima[slots[i]]);
      return shares;
    },
  };
}

/**
 * Turns a distance with a known maximum into a similarity from 0 to 1:
 * `1 − distance ÷ maximum`, and 1 where the maximum is 0.
 *
 * @throws TypeError if the metric declares no `maximum`.
 * @example
 * ```ts
 * toSimilarity(levenshtein)("book", "back"); // 0.5
 * ```
 */
export function toSimilarity<Kind extends InputKind, Options, Detail>(
  metric: Metric<Kind, Options, Detail>,
): Similarity<Kind, Options, never> {
  const { name, stages } = expectMeasure("toSimilarity", metric);
  const { kind, definition, fixed } = stages[stages.length - 1];
  const distance = definition as MeasureDefinition;
  if (kind !== "metric" || !distance.maximum) {
    throw badCall(`toSimilarity: ${name} is not a metric with a known maximum.`, TypeError);
  }
  const last = { kind: "similarity" as const, definition: invert(distance), fixed, distance };
  return createMeasure([...stages.slice(0, -1), last]) as never;
}
