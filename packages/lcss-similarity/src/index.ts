/**
 * The longest common subsequence (LCSS) of two time series: under a given transform, or under the
 * best scale and shift.
 *
 * @module @seqsim/lcss-similarity
 */
export type { Pair } from "./rows.js";
export { lcss, type LcssAlignment } from "./lcss.js";
export { linearLcss, type LinearLcssAlignment, type LinearTransform } from "./linear-lcss.js";
export { lcssSimilarity } from "./plugin.js";
export type { Tolerances } from "./tolerance.js";
