import { defineMetric } from "@seqsim/core";
import { DamerauBatch } from "./damerau/batch.js";
import { align, distance } from "./damerau/pair.js";
import { source } from "./source.js";

/**
 * The Damerau-Levenshtein distance: the fewest insertions, deletions, substitutions and swaps of
 * neighbours, in any order. Unlike {@link osa}, it may edit between two symbols that it swaps.
 *
 * ```text
 * D(i, j) = min(the Levenshtein terms,
 *               D(k−1, l−1) + (i−k−1) + 1 + (j−l−1)   for a[k] = b[j], a[i] = b[l], k < i, l < j)
 * ```
 *
 * A metric. For a distance or cutoff d it takes O(n · d) time and O(n) memory.
 *
 * @see Lowrance and Wagner, "An extension of the string-to-string correction problem", 1975.
 * @example
 * ```ts
 * damerau("ca", "abc"); // 2
 * ```
 */
export const damerau = /* @__PURE__ */ defineMetric({
  name: "damerau",
  description: "Levenshtein, with swaps of neighbours in any order",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute: (a, b, _, cutoff) => distance(a, b, cutoff),
  maximum: (n, m) => Math.max(n, m),
  align,
  batch: (items) => new DamerauBatch(items),
});
