import { FLAT_RATIO, normalizeInto } from "@seqsim/core/engine";
import { breakpointsOf } from "./breakpoints.js";
import { checkSegments, sumFrames } from "./paa.js";

/** Letters from `a` on or, with an alphabet of more than 26 symbols, integers from 0 on. */
export type Word = string | Uint8Array;

const LETTER_COUNT = 26;
const LETTER_A = 97;
// A mean that is on a breakpoint in exact arithmetic may be rounded to just below it.
const BREAKPOINT_SLACK = 1e-12;
// All breakpoints lie between −3 and 3, and no cell of this grid holds two.
const REACH = 3;
const CELLS_PER_UNIT = 128;
const SHORT_WORD = 2 ** 12;

/** Finds a mean's symbol with one look-up and one comparison. */
interface Scale {
  /** By cell of the grid, the symbol of a value just below it. */
  readonly symbolsBelow: Uint8Array;
  /** By symbol, where the next one begins. */
  readonly ends: Float64Array;
}

interface Buffers {
  readonly sums: Float64Array;
  readonly symbols: number[];
}

const knownScales: Scale[] = [];
// A buffer costs more to allocate than a short series does to transform, so the last ones are kept.
let kept: Buffers | undefined;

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

function buffersFor(segments: number): Buffers {
  if (kept?.sums.length === segments) return kept;
  const buffers = {
    sums: new Float64Array(segments),
    symbols: new Array<number>(segments).fill(0),
  };
  if (segments <= SHORT_WORD) kept = buffers;
  return buffers;
}

/** Whether one pass over the gaps to the first sample gave a deviation that `znorm` would agree with. */
const isSound = (origin: number, offset: number, deviation: number): boolean =>
  deviation > 1e-140 &&
  deviation < Infinity &&
  Math.abs(offset) < 32 * deviation &&
  deviation > 2 * FLAT_RATIO * Math.abs(origin + offset);

/** The SAX symbols of checked samples, from `first` on, in an array that the next call reuses. */
export function symbolsOf(
  owner: string,
  series: Float64Array,
  segments: number,
  alphabet: number,
  first = 0,
): readonly number[] {
  const { length } = series;
  checkSegments(owner, length, segments);
  const { symbolsBelow, ends } = (knownScales[alphabet] ??= createScale(alphabet));
  const { sums, symbols } = buffersFor(segments);

  // It is quicker to normalise the frames than the samples, which are then read only once.
  const meanSquare = sumFrames(series, series[0], sums) / length;
  let total = 0;
  for (let frame = 0; frame < segments; frame++) total += sums[frame];
  const offset = total / length;
  let deviation = Math.sqrt(meanSquare - offset * offset);
  if (!isSound(series[0], offset, deviation)) {
    sumFrames(normalizeInto(series, new Float64Array(length)), 0, sums);
    total = 0;
    deviation = 1;
  }

  const meanSum = total / segments;
  const scale = segments / (length * deviation);
  for (let frame = 0; frame < segments; frame++) {
    const mean = (sums[frame] - meanSum) * scale;
    const inRange = mean < -REACH ? -REACH : mean > REACH ? REACH : mean;
    const symbol = symbolsBelow[((inRange + REACH) * CELLS_PER_UNIT) | 0];
    symbols[frame] = first + (mean < ends[symbol] ? symbol : symbol + 1);
  }
  return symbols;
}

export function wordOf(series: Float64Array, segments: number, alphabet: number): Word {
  if (alphabet > LETTER_COUNT) return new Uint8Array(symbolsOf("sax", series, segments, alphabet));
  const codes = symbolsOf("sax", series, segments, alphabet, LETTER_A);
  // A call takes only so many arguments.
  if (segments <= SHORT_WORD) return String.fromCharCode(...codes);
  return new TextDecoder().decode(new Uint8Array(codes));
}
