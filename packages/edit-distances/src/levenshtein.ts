import { defineMetric, type SymbolList } from "@seqsim/core";
import { BitParallelBatch } from "./bit-parallel/batch.js";
import { align, distance, substrings } from "./bit-parallel/pair.js";
import { LEVENSHTEIN } from "./bit-parallel/recurrence.js";
import { source } from "./source.js";

export const countEdits = (a: SymbolList, b: SymbolList, cutoff: number): number =>
  distance(LEVENSHTEIN, a, b, cutoff);

/**
 * The fewest insertions, deletions and substitutions that turn one sequence into the other.
 *
 * ```text
 * D(i, j) = i + j                                 if i = 0 or j = 0
 *           min(D(i−1, j) + 1, D(i, j−1) + 1,
 *               D(i−1, j−1) + [a[i] ≠ b[j]])      otherwise
 * ```
 *
 * A metric. A code point is one symbol, and case counts. For a distance or cutoff d it takes
 * O(n · ⌈d / 64⌉) time and O(n) memory, with or without `align`.
 *
 * @see Myers, "A fast bit-vector algorithm for approximate string matching based on dynamic
 * programming", 1999.
 * @example
 * ```ts
 * levenshtein("kitten", "sitting"); // 3
 * levenshtein(["to", "be"], ["not", "to", "be"]); // 1
 * levenshtein.align("cat", "cart").edits; // [{ type: "insert", a: 2, b: 2, cost: 1 }]
 * ```
 */
export const levenshtein = /* @__PURE__ */ defineMetric({
  name: "levenshtein",
  description: "Insertions, deletions and substitutions",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute: (a, b, _, cutoff) => countEdits(a, b, cutoff),
  maximum: (n, m) => Math.max(n, m),
  align: (a, b) => align(LEVENSHTEIN, a, b),
  batch: (items) => new BitParallelBatch(LEVENSHTEIN, items),
  substrings: (query, text, _, cutoff) => substrings(LEVENSHTEIN, query, text, cutoff),
});
