import { normalizeInto } from "@seqsim/core/engine";
import { breakpointsOf } from "./breakpoints.js";
import { checkSegments, frameMeans } from "./paa.js";

/** Letters from `a` on or, with an alphabet of more than 26 symbols, integers from 0 on. */
export type Word = string | Uint8Array;

const LETTER_COUNT = 26;
const LETTER_A = 97;
// A mean that is on a breakpoint in exact arithmetic may be rounded to just below it.
const BREAKPOINT_SLACK = 1e-12;

/** The SAX symbols of checked samples, from 0 to `alphabet − 1`. */
export function symbolsOf(
  owner: string,
  samples: Float64Array,
  segments: number,
  alphabet: number,
): Uint8Array {
  checkSegments(owner, samples.length, segments);
  const breakpoints = breakpointsOf(alphabet);
  const means = frameMeans(normalizeInto(samples, new Float64Array(samples.length)), segments);
  const symbols = new Uint8Array(segments);
  for (let frame = 0; frame < segments; frame++) {
    let symbol = 0;
    while (symbol < alphabet - 1 && means[frame] + BREAKPOINT_SLACK >= breakpoints[symbol])
      symbol++;
    symbols[frame] = symbol;
  }
  return symbols;
}

export function spell(symbols: Uint8Array, alphabet: number): Word {
  if (alphabet > LETTER_COUNT) return symbols;
  return new TextDecoder().decode(symbols.map((symbol) => LETTER_A + symbol));
}
