import { defineTransform } from "@seqsim/core";
import { source } from "../source.js";

const SEPARATOR = /(?!['’])[\s\p{P}]/u;

const compare = <Key>(x: Key, y: Key): number => (x < y ? -1 : x > y ? 1 : 0);

function compareTokens(x: string | number, y: string | number): number {
  if (typeof x !== "string" || typeof y !== "string")
    return compare(typeof x, typeof y) || compare(x, y);
  return compare(x.toLowerCase(), y.toLowerCase()) || compare(x, y);
}

/**
 * Sorts the words of a string and joins them with single spaces, so that their order does not
 * count. Spaces and punctuation, but for apostrophes, part the words and are dropped. An array is
 * sorted as it is, integers first. The order is the same in any locale; strip accents before it.
 *
 * @example
 * ```ts
 * sortTokens("Smith, John"); // "John Smith"
 * pipe(foldCase, sortTokens, levenshtein)("Smith, John", "JOHN SMITH"); // 0
 * ```
 */
export const sortTokens = /* @__PURE__ */ defineTransform({
  name: "sort-tokens",
  description: "Ignore the order of words, and punctuation",
  input: "symbols",
  output: "symbols",
  wholeStrings: true,
  source,
  apply: (sequence) =>
    typeof sequence === "string"
      ? sequence.split(SEPARATOR).filter(Boolean).sort(compareTokens).join(" ")
      : Array.from(sequence).sort(compareTokens),
});
