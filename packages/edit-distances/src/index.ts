/**
 * Levenshtein, MREED and their kin, on strings and on arrays of tokens.
 *
 * @module @seqsim/edit-distances
 */
export type { Edit, EditAlignment } from "./edit-script.js";
export { indel } from "./indel.js";
export { levenshtein } from "./levenshtein.js";
export { mreed, type MreedAlignment } from "./mreed.js";
export { osa } from "./osa.js";
export { editDistances } from "./plugin.js";
export { qgram } from "./qgram.js";
