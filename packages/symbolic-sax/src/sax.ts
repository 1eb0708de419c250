import { defineTransform } from "@seqsim/core";
import { alphabet, segments } from "./options.js";
import { source } from "./source.js";
import { wordOf } from "./word.js";

/**
 * Symbolic aggregate approximation: turns a series into a word, for any measure on symbols.
 *
 * It z-normalises the series, takes the means of `segments` frames as {@link paa} does, and names
 * each by the slice of the normal curve that it falls in. The `alphabet` slices have equal areas.
 * A mean on a breakpoint, or within 1e-12 of it, takes the upper symbol. A flat series counts as
 * zeros.
 *
 * `segments` defaults to ⌊length / 4⌋, at least 1. `alphabet` is 2 to 256, 4 by default, and is
 * tuned from 3 to 10. O(n) time.
 *
 * @throws RangeError if there are more segments than samples, or several channels.
 * @see Lin, Keogh, Lonardi and Chiu, "A Symbolic Representation of Time Series, with Implications
 * for Streaming Algorithms".
 * @example
 * ```ts
 * sax([1, 2, 3, 4, 5, 6, 7, 8], { segments: 4 }); // "abcd"
 * sax([1, 2, 3, 4, 5, 6, 7, 8], { segments: 4, alphabet: 100 }); // [9, 33, 66, 90]
 * ```
 */
export const sax = /* @__PURE__ */ defineTransform({
  name: "sax",
  description: "Turn a series into a word",
  input: "series",
  output: "symbols",
  options: { segments, alphabet },
  source,
  apply: (samples, { segments, alphabet }) => wordOf(samples, segments, alphabet),
});
