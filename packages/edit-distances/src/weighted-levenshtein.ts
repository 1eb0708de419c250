import { defineMetric, type SymbolList } from "@seqsim/core";
import { source } from "./source.js";
import {
  costsOf,
  isCostTable,
  MAX_COST,
  MAX_TABLE_SYMBOLS,
  type CostOptions,
} from "./weighted/costs.js";
import * as general from "./weighted/general.js";
import * as uniform from "./weighted/uniform.js";

function compute(a: SymbolList, b: SymbolList, options: CostOptions, cutoff: number): number {
  const scaled = uniform.asUniform(options);
  return scaled
    ? uniform.distance(scaled, a, b, cutoff)
    : general.distance(costsOf(options), a, b, cutoff);
}

/**
 * The cheapest way to turn one sequence into the other, where each kind of edit has a cost
 * (`insertion`, `deletion` and `substitution`, each 1 by default) and `costs` may set others for
 * particular symbols.
 *
 * ```text
 * D(i, j) = min(D(i−1, j) + cost(a[i] → nothing), D(i, j−1) + cost(nothing → b[j]),
 *               D(i−1, j−1) + cost(a[i] → b[j]))
 * ```
 *
 * Keeping a symbol is free, and none is edited twice. It declares symmetry if the costs are the same
 * both ways, and the triangle inequality if no detour through a third symbol is cheaper than an
 * edit. With at most d insertions and deletions to be had for the result, it takes O(n · d) time
 * and O(n) memory. Fix a table once through `with`, since each call that passes one checks it anew.
 *
 * @see Wagner and Fischer, "The string-to-string correction problem", 1974.
 * @example
 * ```ts
 * weightedLevenshtein("kitten", "sitting", { substitution: 1.5 }); // 4
 * const scanned = weightedLevenshtein.with({ costs: { "0": { O: 0.25 }, "-": { "": 0.5 } } });
 * scanned("B0-B", "BOB"); // 0.75
 * ```
 */
export const weightedLevenshtein = /* @__PURE__ */ defineMetric({
  name: "weighted-levenshtein",
  description: "Levenshtein with costs per operation or per pair of symbols",
  input: "symbols",
  wholeStrings: true,
  source,
  options: {
    insertion: { type: "number", min: 0, max: MAX_COST, default: 1, help: "Cost of an insertion" },
    deletion: { type: "number", min: 0, max: MAX_COST, default: 1, help: "Cost of a deletion" },
    substitution: {
      type: "number",
      min: 0,
      max: MAX_COST,
      default: 1,
      help: "Cost of a substitution",
    },
    costs: {
      type: "json",
      help: `Costs by pair of symbols, as {"from": {"to": 0.5}}; "" is no symbol`,
      expects:
        `a table such as {"a": {"e": 0.5}} of up to ${MAX_TABLE_SYMBOLS} symbols, ` +
        `with finite costs of 0 or more and no cost for keeping a symbol`,
      accepts: isCostTable,
    },
  },
  traits: (options) => ({
    symmetric: costsOf(options).isSymmetric(),
    triangle: costsOf(options).obeysTriangle(),
  }),
  compute,
  maximum(n, m, options) {
    const scaled = uniform.asUniform(options);
    if (!scaled) return costsOf(options).maximum(n, m);
    return scaled.unit * (scaled.recurrence.substitutes ? Math.max(n, m) : n + m);
  },
  align: (a, b, options) => general.align(costsOf(options), a, b, compute(a, b, options, Infinity)),
  batch(items, options) {
    const scaled = uniform.asUniform(options);
    return scaled
      ? uniform.createBatch(scaled, items)
      : general.createBatch(costsOf(options), items);
  },
});
