import type { Series } from "@seqsim/core";
import { badCall, checkOption, checkSequence } from "@seqsim/core/engine";
import * as declared from "./options.js";
import { sax } from "./sax.js";
import { wordOf, type Word } from "./word.js";

/** What {@link slidingSax} takes. */
export interface SlidingSaxOptions {
  /** Samples in a window. */
  length: number;
  /** Samples from the start of one window to the start of the next. 1 by default. */
  step?: number;
  /** Symbols in a word. ⌊length / 4⌋ by default, at least 1. */
  segments?: number;
  /** The number of symbols, from 2 to 256. 4 by default. */
  alphabet?: number;
}

const NAME = "slidingSax";
const COUNT = { type: "integer", min: 1, help: "" } as const;

/**
 * The {@link sax} word of each window of a series. Word `i` is that of the window that starts at
 * `i · step`, z-normalised on its own. O(length) time for each word.
 *
 * @throws RangeError if the series is shorter than a window.
 * @example
 * ```ts
 * slidingSax([1, 2, 3, 2, 1], { length: 3, segments: 3, alphabet: 3 }); // ["abc", "aca", "cba"]
 * ```
 */
export function slidingSax(series: Series, options: SlidingSaxOptions): Word[] {
  const { length, step = 1, ...wordOptions } = { ...options };
  checkOption(NAME, "length", COUNT, length);
  checkOption(NAME, "step", COUNT, step);
  const fixed: Partial<SlidingSaxOptions> = sax.with(wordOptions).fixed;
  const intake = { name: NAME, input: "series" } as const;
  const samples = checkSequence(intake, series, "the series") as Float64Array;
  if (length > samples.length) {
    throw badCall(
      `${NAME}: a window of ${length} samples does not fit in a series of ${samples.length}. ` +
        `Set length to ${samples.length} or less.`,
    );
  }
  const count = Math.floor((samples.length - length) / step) + 1;
  const { segments = declared.defaultSegments({ length }), alphabet = declared.alphabet.default } =
    fixed;
  const words = new Array<Word>(count);
  for (let i = 0; i < count; i++) {
    words[i] = wordOf(samples.subarray(i * step, i * step + length), segments, alphabet);
  }
  return words;
}
