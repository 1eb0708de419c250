import { toSimilarity, type AnyMeasure } from "@seqsim/core";
import { indel } from "./indel.js";
import { levenshtein } from "./levenshtein.js";
import { mreed } from "./mreed.js";
import { qgram } from "./qgram.js";

/**
 * The ready list for `fitEnsemble` of `@seqsim/learn` on strings and tokens: two measures that
 * follow the order of the symbols (`levenshtein`, `indel`), one that counts short runs of them
 * wherever they are (`qgram`), and one that does both (`mreed`).
 *
 * Each competes with its form from `toSimilarity`, which discounts the length. That matters where a
 * plain distance would find every short sequence close.
 *
 * @example
 * ```ts
 * const sequences = ["walking", "talking", "singing", "walked", "talked", "jumped"];
 * const labels = ["now", "now", "now", "past", "past", "past"];
 * const classifier = await fitEnsemble(stringCandidates, { sequences, labels });
 * classifier.predictOne("bumped"); // "past"
 * ```
 */
export function stringCandidates(): AnyMeasure<"symbols">[][] {
  return [
    [toSimilarity(levenshtein), levenshtein],
    [toSimilarity(indel), indel],
    [toSimilarity(qgram), qgram],
    // As a similarity it would compute its terms anew for each pair of weights.
    [toSimilarity(mreed.with({ lambda: 0.5, delta: 0.5 })), mreed],
  ];
}
