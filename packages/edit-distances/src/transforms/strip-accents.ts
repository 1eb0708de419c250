import { defineTransform } from "@seqsim/core";
import { source } from "../source.js";
import { mapText } from "./map-text.js";

// In other scripts, such as Devanagari and kana, a mark makes another letter.
const ACCENTED = /([\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}])\p{Mn}+/gu;
// Unicode does not take these apart.
const STROKED = "ØøŁłĐđĦħŦŧı";
const PLAIN = "OoLlDdHhTti";

const strip = (text: string): string =>
  text
    .normalize("NFD")
    .replace(ACCENTED, "$1")
    .replace(/[ØøŁłĐđĦħŦŧı]/g, (letter) => PLAIN[STROKED.indexOf(letter)])
    .normalize("NFC");

/**
 * Takes the accents and strokes off Latin, Greek and Cyrillic letters, and leaves the rest in
 * composed form (NFC). In an array it changes each string.
 *
 * @example
 * ```ts
 * stripAccents("Łódź, São Tomé"); // "Lodz, Sao Tome"
 * ```
 */
export const stripAccents = /* @__PURE__ */ defineTransform({
  name: "strip-accents",
  description: "Ignore accents",
  input: "symbols",
  output: "symbols",
  wholeStrings: true,
  source,
  apply: (sequence) => mapText(sequence, strip),
});
