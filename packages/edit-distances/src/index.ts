/**
 * Levenshtein, MREED and their kin, on strings and on arrays of tokens.
 *
 * @module @seqsim/edit-distances
 */
export { damerau } from "./damerau.js";
export type { Edit, EditAlignment } from "./edit-script.js";
export { hamming } from "./hamming.js";
export { stringCandidates } from "./candidates.js";
export { indel } from "./indel.js";
export { jaroWinkler } from "./jaro-winkler.js";
export { levenshtein } from "./levenshtein.js";
export { mreed, type MreedAlignment } from "./mreed.js";
export { osa } from "./osa.js";
export { editDistances } from "./plugin.js";
export { qgram } from "./qgram.js";
export { foldCase } from "./transforms/fold-case.js";
export { sortTokens } from "./transforms/sort-tokens.js";
export { stripAccents } from "./transforms/strip-accents.js";
export { weightedLevenshtein } from "./weighted-levenshtein.js";
export type { CostTable } from "./weighted/costs.js";
