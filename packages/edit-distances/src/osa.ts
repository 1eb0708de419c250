import { defineMetric } from "@seqsim/core";
import { BitParallelBatch } from "./bit-parallel/batch.js";
import { align, distance, substrings } from "./bit-parallel/pair.js";
import { OSA } from "./bit-parallel/recurrence.js";
import { source } from "./source.js";

/**
 * Optimal string alignment: as {@link levenshtein}, but a swap of two neighbours is one edit, so
 * long as no stretch is edited twice. The usual choice for typing errors.
 *
 * ```text
 * D(i, j) = min(the Levenshtein terms,
 *               D(i−2, j−2) + 1   if a[i] = b[j−1] and a[i−1] = b[j])
 * ```
 *
 * Symmetric, but without the triangle inequality, which {@link damerau} has. For a distance or
 * cutoff d it takes O(n · ⌈d / 64⌉) time and O(n) memory.
 *
 * @see Hyyrö, "A bit-vector algorithm for computing Levenshtein and Damerau edit distances", 2003.
 * @example
 * ```ts
 * osa("Jhon", "John"); // 1
 * osa("ca", "abc"); // 3
 * ```
 */
export const osa = /* @__PURE__ */ defineMetric({
  name: "osa",
  description: "Levenshtein, with a swap of neighbours as one edit",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true },
  compute: (a, b, _, cutoff) => distance(OSA, a, b, cutoff),
  maximum: (n, m) => Math.max(n, m),
  align: (a, b) => align(OSA, a, b),
  batch: (items) => new BitParallelBatch(OSA, items),
  substrings: (query, text, _, cutoff) => substrings(OSA, query, text, cutoff),
});
