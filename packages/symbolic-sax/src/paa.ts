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

/**
 * Cuts the samples, less `origin`, into as many equal frames as `sums` is long, and sums each.
 * SAX needs the sum of their squares too, so this one pass returns it.
 */
export function sumFrames(samples: Float64Array, origin: number, sums: Float64Array): number {
  const segments = sums.length;
  const restStep = samples.length % segments;
  const wholeStep = ((samples.length - restStep) / segments) | 0;
  let squares = 0;
  // The next frame's share of a sample that a border has split.
  let carried = 0;
  // A frame ends after `whole` samples and `rest ÷ segments` of one more.
  for (let frame = 0, i = 0, whole = 0, rest = 0; frame < segments; frame++) {
    whole += wholeStep;
    rest += restStep;
    if (rest >= segments) {
      rest -= segments;
      whole++;
    }
    let sum = carried;
    for (; i < whole; i++) {
      const gap = samples[i] - origin;
      sum += gap;
      squares += gap * gap;
    }
    carried = 0;
    if (rest > 0) {
      const gap = samples[i++] - origin;
      const share = (gap * rest) / segments;
      sum += share;
      carried = gap - share;
      squares += gap * gap;
    }
    sums[frame] = sum;
  }
  return squares;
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
    const sums = new Float64Array(segments);
    sumFrames(samples, 0, sums);
    return sums.map((sum) => sum / (samples.length / segments));
  },
});
