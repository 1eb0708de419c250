import { defineTransform } from "@seqsim/core";
import { badCall } from "@seqsim/core/engine";
import { segments } from "./options.js";
import { source } from "./source.js";

export function checkSegments(owner: string, length: number, segments: number): void {
  if (segments <= length) return;
  throw badCall(
    `${owner}: cannot cut ${length} samples into ${segments} segments. ` +
      `Set segments to ${length} or fewer, or pass a longer series.`,
  );
}

/** Puts the means of `segments` equal frames in `means`, which may be the samples themselves. */
export function findMeans(
  samples: Float64Array,
  segments: number,
  means: Float64Array,
): Float64Array {
  const width = samples.length / segments;
  // The part of the last sample read that is left for the next frame.
  let carried = 0;
  // A frame ends after `whole` samples and `rest ÷ segments` of one more.
  const wholeStep = Math.floor(width);
  const restStep = samples.length % segments;
  for (let frame = 0, i = 0, whole = 0, rest = 0; frame < segments; frame++) {
    whole += wholeStep;
    rest += restStep;
    if (rest >= segments) {
      rest -= segments;
      whole++;
    }
    let sum = carried;
    while (i < whole) sum += samples[i++];
    const split = rest > 0 ? samples[i++] : 0;
    const taken = rest > 0 ? (split * rest) / segments : 0;
    carried = split - taken;
    means[frame] = (sum + taken) / width;
  }
  return means;
}

/**
 * Piecewise aggregate approximation: cuts each channel into `segments` frames of equal width, and
 * gives the mean of each. Two frames share a sample that their border splits, each by its fraction.
 *
 * `segments` defaults to ⌊length / 4⌋, at least 1. O(n) time.
 *
 * @throws RangeError if there are more segments than samples.
 * @see Keogh, Chakrabarti, Pazzani and Mehrotra, "Dimensionality Reduction for Fast Similarity
 * Search in Large Time Series Databases".
 * @example
 * ```ts
 * paa([1, 3, 5, 7], { segments: 2 }); // [2, 6]
 * paa([1, 2, 3, 4, 5], { segments: 2 }); // [1.8, 4.2]
 * ```
 */
export const paa = /* @__PURE__ */ defineTransform({
  name: "paa",
  description: "Shorten a series to the means of equal frames",
  input: "series",
  output: "series",
  options: { segments },
  source,
  apply(samples, { segments }) {
    checkSegments("paa", samples.length, segments);
    return findMeans(samples, segments, new Float64Array(segments));
  },
});
