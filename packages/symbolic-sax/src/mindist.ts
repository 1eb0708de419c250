import { defineMetric, type Batch } from "@seqsim/core";
import { breakpointsOf } from "./breakpoints.js";
import { alphabet, defaultSegments, segments } from "./options.js";
import { source } from "./source.js";
import { symbolsOf } from "./word.js";

// Squared gaps are rounded down to multiples of this, so that their sums are exact up to 512.
// Close pairs with the same gaps in another order then tie, as they should.
const GRAIN = 2 ** -44;

const knownGaps: Float64Array[] = [];

/** The squared gap between the slices of symbols r and c, at `r · alphabet + c`. */
function findSquaredGaps(alphabet: number): Float64Array {
  const breakpoints = breakpointsOf(alphabet);
  return Float64Array.from({ length: alphabet ** 2 }, (_, cell) => {
    const [r, c] = [Math.floor(cell / alphabet), cell % alphabet];
    if (Math.abs(r - c) <= 1) return 0;
    const gap = breakpoints[Math.max(r, c) - 1] - breakpoints[Math.min(r, c)];
    return Math.floor(gap ** 2 / GRAIN) * GRAIN;
  });
}

/** Some series of one length, each made into a word once. */
function batchOf(
  items: readonly Float64Array[],
  segments: number,
  alphabet: number,
): Batch<Float64Array> {
  const gaps = (knownGaps[alphabet] ??= findSquaredGaps(alphabet));
  const frameWidth = items[0].length / segments;
  const symbolsIn = (series: Float64Array): readonly number[] =>
    symbolsOf("mindist", series, segments, alphabet);
  const words = new Uint8Array(items.length * segments);
  items.forEach((item, index) => words.set(symbolsIn(item), index * segments));
  const values = new Float64Array(items.length);
  const queryRows = new Int32Array(segments);

  function setQuery(query: Float64Array): void {
    const word = symbolsIn(query);
    for (let i = 0; i < segments; i++) queryRows[i] = word[i] * alphabet;
  }

  function distanceTo(index: number, cutoff: number): number {
    // A little loose, so that rounding drops no pair that sits on the cutoff.
    const most = ((cutoff * cutoff) / frameWidth) * (1 + 1e-12);
    let sum = 0;
    for (let i = 0, at = index * segments; i < segments && sum <= most; i++, at++)
      sum += gaps[queryRows[i] + words[at]];
    return Math.sqrt(frameWidth * sum);
  }

  return {
    row(query, cutoff, from, to) {
      setQuery(query);
      for (let index = from; index < to; index++) values[index] = distanceTo(index, cutoff);
      return values;
    },
    scan(query, collector, from) {
      setQuery(query);
      for (let index = from; index < items.length; index++)
        collector.offer(index, distanceTo(index, collector.cutoff));
    },
  };
}

/**
 * The distance between the {@link sax} words of two series of one length. It never exceeds the
 * Euclidean distance of the z-normalised series.
 *
 * ```text
 * gap(r, c) = 0                                    if |r − c| ≤ 1
 *             β[max(r, c) − 1] − β[min(r, c)]      otherwise, for the breakpoints β
 * result    = √(n / segments) · √(Σ gap(a[i], b[i])²)
 * ```
 *
 * It takes the options of `sax`. With an alphabet of 2 it is always 0. O(n) time; in a bulk job,
 * O(segments) a pair. Symmetric, without the triangle inequality.
 *
 * @throws RangeError if the lengths differ, or there are more segments than samples.
 * @see Lin, Keogh, Lonardi and Chiu, "A Symbolic Representation of Time Series, with Implications
 * for Streaming Algorithms".
 * @example
 * ```ts
 * mindist([1, 2, 3, 4], [4, 3, 2, 1], { segments: 2 }); // 2.698
 * ```
 */
export const mindist = /* @__PURE__ */ defineMetric({
  name: "mindist",
  description: "Distance between SAX words, a lower bound of the z-normalised Euclidean distance",
  input: "series",
  equalLengths: true,
  options: { segments, alphabet },
  traits: { symmetric: true },
  source,
  compute: (a, b, { segments, alphabet }, cutoff) =>
    batchOf([b], segments, alphabet).row(a, cutoff, 0, 1)[0],
  batch: (items, { segments = defaultSegments(items[0]), alphabet }) =>
    batchOf(items, segments, alphabet),
});
