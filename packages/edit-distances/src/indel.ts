import { defineMetric } from "@seqsim/core";
import { BitParallelBatch } from "./bit-parallel/batch.js";
import { align, distance } from "./bit-parallel/pair.js";
import { INDEL } from "./bit-parallel/recurrence.js";
import { source } from "./source.js";

/**
 * The fewest insertions and deletions that turn one sequence into the other, as `diff` counts them.
 *
 * ```text
 * result = n + m − 2 · the length of the longest common subsequence
 * ```
 *
 * A metric. For a distance or cutoff d it takes O(n · ⌈d / 64⌉) time and O(n) memory.
 *
 * @see Allison and Dix, "A bit-string longest-common-subsequence algorithm", 1986.
 * @example
 * ```ts
 * indel("kitten", "sitting"); // 5
 * ```
 */
export const indel = /* @__PURE__ */ defineMetric({
  name: "indel",
  description: "Insertions and deletions only",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute: (a, b, _, cutoff) => distance(INDEL, a, b, cutoff),
  maximum: (n, m) => n + m,
  align: (a, b) => align(INDEL, a, b),
  batch: (items) => new BitParallelBatch(INDEL, items),
});
