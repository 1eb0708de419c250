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

/** The mean of each of `segments` equal frames, of which there are no more than samples. */
export function frameMeans(samples: Float64Array, segments: number): Float64Array {
  // In whole units: a sample is `segments` wide, and a frame is `length` wide.
  const { length } = samples;
  const means = new Float64Array(segments);
  let room = length;
  let sum = 0;
  for (let i = 0, frame = 0; i < length; i++) {
    if (room > segments) {
      sum += samples[i];
      room -= segments;
      continue;
    }
    const share = room / segments;
    means[frame++] = (sum + share * samples[i]) / (length / segments);
    sum = (1 - share) * samples[i];
    room += length - segments;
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
    return frameMeans(samples, segments);
  },
});
