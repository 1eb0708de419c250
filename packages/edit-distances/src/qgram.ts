import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/counts.js";
import { GramIndex } from "./grams/gram-index.js";
import { gramCount, gramGap } from "./grams/grams.js";
import { source } from "./source.js";

/**
 * How far apart two sequences' counts of q-grams are: of runs of `q` symbols, 2 by default. It
 * hardly minds where a stretch is, so it suits text whose parts have been moved.
 *
 * ```text
 * result = Σ over all q-grams g of |count of g in a − count of g in b|
 * ```
 *
 * Nothing is padded, so a sequence shorter than `q` has no q-grams. Symmetric and obeys the
 * triangle inequality, but different sequences can be 0 apart. O((n + m) log q) time.
 *
 * @see Ukkonen, "Approximate string-matching with q-grams and maximal matches", 1992.
 * @example
 * ```ts
 * qgram("night", "nacht"); // 6
 * qgram("listen", "silent", { q: 1 }); // 0
 * ```
 */
export const qgram = /* @__PURE__ */ defineMetric({
  name: "qgram",
  description: "The gap between counts of runs of q symbols",
  input: "symbols",
  wholeStrings: true,
  source,
  options: {
    q: { type: "integer", min: 1, default: 2, grid: [1, 2, 3, 4], help: "Symbols in a run" },
  },
  traits: { symmetric: true, triangle: true },
  compute: (a, b, { q }) => gramGap(a, b, q),
  maximum: (n, m, { q }) => gramCount(n, q) + gramCount(m, q),
  batch(items, { q }) {
    const index = new GramIndex(kernel.create(), items, q);
    return { row: (query, _, from, to) => index.row(query, from, to) };
  },
});
