import { normalizeInto } from "@seqsim/core/engine";
import { breakpointsOf } from "./breakpoints.js";
import { checkSegments, findMeans } from "./paa.js";

/** Letters from `a` on or, with an alphabet of more than 26 symbols, integers from 0 on. */
export type Word = string | Uint8Array;

const LETTER_COUNT = 26;
const LETTER_A = 97;
// A mean that is on a breakpoint in exact arithmetic may be rounded to just below it.
const BREAKPOINT_SLACK = 1e-12;
// All breakpoints lie between −3 and 3, and no cell of this grid holds two.
const REACH = 3;
const CELLS_PER_UNIT = 128;
const MAX_KEPT_SAMPLES = 2 ** 16;

/** Finds a mean's symbol with one look-up and one comparison. */
interface Scale {
  /** By cell of the grid, the symbol of a value just below it. */
  readonly symbolsBelow: Uint8Array;
  /** By symbol, where the next one begins. */
  readonly ends: Float64Array;
}

const knownScales: Scale[] = [];
// A buffer costs more to allocate than a short series does to transform, so these are reused.
let kept: { samples: Float64Array; symbols: Uint8Array } | undefined;
let decoder: TextDecoder | undefined;

function createScale(alphabet: number): Scale {
  const ends = Float64Array.from(
    [...breakpointsOf(alphabet), Infinity],
    (x) => x - BREAKPOINT_SLACK,
  );
  const symbolsBelow = Uint8Array.from({ length: 2 * REACH * CELLS_PER_UNIT + 1 }, (_, cell) =>
    ends.findIndex((end) => end > (cell - 0.01) / CELLS_PER_UNIT - REACH),
  );
  return { symbolsBelow, ends };
}

function buffersFor(length: number, segments: number): NonNullable<typeof kept> {
  if (kept?.samples.length === length && kept.symbols.length === segments) return kept;
  const buffers = { samples: new Float64Array(length), symbols: new Uint8Array(segments) };
  if (length <= MAX_KEPT_SAMPLES) kept = buffers;
  return buffers;
}

/** The SAX symbols of checked samples, from `first` on, in a buffer that the next call reuses. */
export function symbolsOf(
  owner: string,
  series: Float64Array,
  segments: number,
  alphabet: number,
  first = 0,
): Uint8Array {
  checkSegments(owner, series.length, segments);
  const { symbolsBelow, ends } = (knownScales[alphabet] ??= createScale(alphabet));
  const { samples, symbols } = buffersFor(series.length, segments);
  const means = findMeans(normalizeInto(series, samples), segments, samples);
  for (let frame = 0; frame < segments; frame++) {
    const mean = means[frame];
    const inRange = mean < -REACH ? -REACH : mean > REACH ? REACH : mean;
    const symbol = symbolsBelow[((inRange + REACH) * CELLS_PER_UNIT) | 0];
    symbols[frame] = first + symbol + Number(mean >= ends[symbol]);
  }
  return symbols;
}

export function wordOf(series: Float64Array, segments: number, alphabet: number): Word {
  if (alphabet > LETTER_COUNT) return symbolsOf("sax", series, segments, alphabet).slice();
  return (decoder ??= new TextDecoder()).decode(
    symbolsOf("sax", series, segments, alphabet, LETTER_A),
  );
}
