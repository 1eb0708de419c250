import { defineTransform } from "@seqsim/core";
import { source } from "../source.js";
import { mapText } from "./map-text.js";

// The way through upper case joins ẞ, ß and ss. Lower case alone picks a sigma by its place.
const fold = (text: string): string =>
  text.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ");

/**
 * Puts text in lower case, so that all its spellings by case become one, in any locale.
 * In an array it changes each string.
 *
 * @example
 * ```ts
 * foldCase("Straße"); // "strasse"
 * pipe(foldCase, levenshtein)("SMITH", "Smith"); // 0
 * ```
 */
export const foldCase = /* @__PURE__ */ defineTransform({
  name: "fold-case",
  description: "Ignore letter case",
  input: "symbols",
  output: "symbols",
  wholeStrings: true,
  source,
  apply: (sequence) => mapText(sequence, fold),
});
