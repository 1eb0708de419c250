import { defineMetric } from "@seqsim/core";
import { align } from "./bit-parallel/pair.js";
import { LEVENSHTEIN } from "./bit-parallel/recurrence.js";
import type { EditAlignment } from "./edit-script.js";
import { gramCount, gramGap } from "./grams/grams.js";
import { countEdits } from "./levenshtein.js";
import { MirroredTerms } from "./mreed/mirrored-terms.js";
import { MreedScanner } from "./mreed/scanner.js";
import { MreedTerms, weigh } from "./mreed/terms.js";
import { source } from "./source.js";

/** MREED's value, its three terms before weighting, and the script behind the first of them. */
export interface MreedAlignment extends EditAlignment {
  /** The Levenshtein distance, which is the cost of `edits`. */
  readonly editDistance: number;
  /** The L1 gap between the counts of symbols. */
  readonly symbolGap: number;
  /** The L1 gap between the counts of bigrams. */
  readonly bigramGap: number;
}

const grid = [0, 0.25, 0.5, 0.75, 1];

/**
 * The multi-resolution extended edit distance: {@link levenshtein}, plus a charge for symbols and
 * pairs of neighbours that one sequence has more often than the other.
 *
 * ```text
 * result = levenshtein(a, b)
 *        + lambda · Σ over symbols s of |count of s in a − count of s in b|
 *        + delta  · Σ over bigrams g of |count of g in a − count of g in b|
 * ```
 *
 * Both weights are 1 by default. A metric, on empty sequences too, which have no bigrams. It costs
 * O(n + m) more than Levenshtein, and tuning computes the three terms once for all weights.
 *
 * @see Muhammad Fuad and Marteau, "The Multi-Resolution Extended Edit Distance", 2008.
 * @example
 * ```ts
 * mreed("abca", "aabbcc"); // 9
 * mreed("abca", "adbecf"); // 15
 * mreed.align("abca", "aabbcc"); // { editDistance: 3, symbolGap: 2, bigramGap: 4 }
 * ```
 */
export const mreed = /* @__PURE__ */ defineMetric({
  name: "mreed",
  description: "Levenshtein, plus the gaps between counts of symbols and of bigrams",
  input: "symbols",
  wholeStrings: true,
  source,
  options: {
    lambda: {
      type: "number",
      min: 0,
      default: 1,
      grid,
      help: "Weight of the gap in symbol counts",
    },
    delta: { type: "number", min: 0, default: 1, grid, help: "Weight of the gap in bigram counts" },
  },
  traits: { symmetric: true, triangle: true },
  compute(a, b, weights, cutoff) {
    const edits = countEdits(a, b, cutoff);
    return edits > cutoff ? edits : weigh(edits, gramGap(a, b, 1), gramGap(a, b, 2), weights);
  },
  maximum: (n, m, weights) =>
    weigh(Math.max(n, m), n + m, gramCount(n, 2) + gramCount(m, 2), weights),
  align(a, b, weights): MreedAlignment {
    const { value: editDistance, edits } = align(LEVENSHTEIN, a, b);
    const symbolGap = gramGap(a, b, 1);
    const bigramGap = gramGap(a, b, 2);
    const value = weigh(editDistance, symbolGap, bigramGap, weights);
    return { value, editDistance, symbolGap, bigramGap, edits };
  },
  batch(items, weights) {
    const terms = new MreedTerms(items);
    const scanner = new MreedScanner(terms, [weights]);
    return {
      row: (query, cutoff, from, to) => terms.row(query, weights, cutoff, from, to),
      scan: (query, collector, from) => scanner.scan(query, [collector], from),
    };
  },
  grid: (items, points) => new MreedScanner(new MirroredTerms(items), points),
});
