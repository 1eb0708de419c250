import { defineMetric, type Batch } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { breakpointsOf } from "./breakpoints.js";
import { kernel, type Exports } from "./generated/mindist.js";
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
  space: Workspace<Exports>,
  items: readonly Float64Array[],
  segments: number,
  alphabet: number,
): Batch<Float64Array> {
  const { compareWords, STEP } = space.exports;
  const gaps = (knownGaps[alphabet] ??= findSquaredGaps(alphabet));
  const frameWidth = items[0].length / segments;
  const padded = Math.ceil(segments / STEP.value) * STEP.value;
  const table = space.putFloats(gaps);
  const rows = space.allocate(4 * padded);
  const values = space.allocate(8 * items.length);
  const words = space.allocate(padded * items.length);
  space.i32.fill(table, rows >> 2, (rows >> 2) + padded);
  space.u8.fill(0, words, words + padded * items.length);
  items.forEach((item, i) =>
    space.u8.set(symbolsOf("mindist", item, segments, alphabet), words + i * padded),
  );
  const view = space.f64.subarray(values >> 3, (values >> 3) + items.length);

  return {
    row(query, cutoff, from, to) {
      const word = symbolsOf("mindist", query, segments, alphabet);
      for (let i = 0; i < segments; i++)
        space.i32[(rows >> 2) + i] = table + 8 * alphabet * word[i];
      // A little loose, so that rounding drops no pair that sits on the cutoff.
      const most = ((cutoff * cutoff) / frameWidth) * (1 + 1e-12);
      compareWords(
        rows,
        words + from * padded,
        padded,
        to - from,
        frameWidth,
        most,
        values + 8 * from,
      );
      return view;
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
    batchOf(kernel.scratch(), [b], segments, alphabet).row(a, cutoff, 0, 1)[0],
  batch: (items, { segments = defaultSegments(items[0]), alphabet }) =>
    batchOf(kernel.create(), items, segments, alphabet),
});
