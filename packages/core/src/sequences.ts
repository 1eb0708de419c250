import { badData, describeValue } from "./errors.js";

/** A string, whose symbols are its code points, or an array of strings or integers. */
export type Symbols = string | ArrayLike<string | number>;

/** Any numeric array, or an array of channels of one length. */
export type Series = ArrayLike<number> | readonly ArrayLike<number>[];

/** Anything that a measure can take. */
export type Sequence = Symbols | Series;

/** The two kinds of sequence. */
export type InputKind = "symbols" | "series";

/** What callers pass for a kind of input. */
export type Input<Kind extends InputKind> = Kind extends "symbols" ? Symbols : Series;

/**
 * Symbols as a definition receives them: `length` counts them and `[i]` is one of them.
 * A string stays a string unless it holds a surrogate pair; then it is an array of code points.
 */
export type SymbolList = ArrayLike<string | number> & Iterable<string | number>;

/** A checked series, as a definition with `channels: true` receives it. */
export type Channels = readonly Float64Array[];

/** A sequence that has been checked and put in the form that a definition asked for. */
export type Prepared = SymbolList | Float64Array | Channels;

/** How a definition wants its sequences. */
export interface Intake {
  /** The name of the measure or transform, in kebab case. */
  readonly name: string;
  /** The kind of sequence that it takes. */
  readonly input: InputKind;
  /** Receive every series as an array of channels. Without this, several channels are refused. */
  readonly channels?: boolean;
  /** Receive strings untouched, and read their code points yourself. */
  readonly wholeStrings?: boolean;
  /** Refuse a series with a sample greater than this in size, such as one whose square overflows. */
  readonly maxSample?: number;
}

/** Names a sequence in an error. A function is called only if there is one. */
export type Place = string | (() => string);

const SURROGATE = /[\ud800-\udbff]/;

export const nameOf = (place: Place): string => (typeof place === "string" ? place : place());

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Checks a sequence and puts it in the form that `intake` asks for. It copies only to convert. */
export function checkSequence(intake: Intake, sequence: unknown, place: Place): Prepared {
  if (intake.input === "symbols") return checkSymbols(intake, sequence, place);
  const channels = checkChannels(intake.name, sequence, place, intake.maxSample);
  if (intake.channels) return channels;
  if (channels.length === 1) return channels[0];
  throw badData(`${intake.name}: takes one channel, but ${nameOf(place)} has ${channels.length}.`);
}

function checkSymbols(intake: Intake, sequence: unknown, place: Place): SymbolList {
  if (typeof sequence === "string") {
    return intake.wholeStrings || !SURROGATE.test(sequence) ? sequence : [...sequence];
  }
  if (!isList(sequence)) {
    throw badData(
      `${intake.name}: ${nameOf(place)} is ${describeValue(sequence)}, ` +
        `not a string or an array of strings or integers.`,
      TypeError,
    );
  }
  for (let i = 0; i < sequence.length; i++) {
    const symbol = sequence[i];
    if (typeof symbol === "string" || Number.isInteger(symbol)) continue;
    throw badData(
      `${intake.name}: ${nameOf(place)} has ${describeValue(symbol)} at position ${i}, but a ` +
        `symbol is a string or an integer. Turn a numeric series into symbols first, as sax does.`,
      TypeError,
    );
  }
  return sequence as SymbolList;
}

/** Checks a series of one or more channels, and gives its channels. */
export function checkChannels(
  owner: string,
  series: unknown,
  place: Place,
  maxSample?: number,
): Channels {
  if (!isList(series) || !isList(series[0])) return [checkSamples(owner, series, place, maxSample)];

  const length = series[0].length;
  if (series.length > length && length > 0) {
    throw badData(
      `${owner}: ${nameOf(place)} has ${series.length} channels of ${length} samples, which ` +
        `looks transposed. Use toChannels to turn [[x, y, z], …] into channels.`,
    );
  }
  return Array.from(series, (channel, c) => {
    const samples = checkSamples(
      owner,
      channel,
      () => `channel ${c} of ${nameOf(place)}`,
      maxSample,
    );
    if (samples.length === length) return samples;
    throw badData(
      `${owner}: channel ${c} of ${nameOf(place)} has ${samples.length} samples, ` +
        `but channel 0 has ${length}.`,
    );
  });
}

function checkSamples(
  owner: string,
  series: unknown,
  place: Place,
  maxSample = Number.MAX_VALUE,
): Float64Array {
  if (!isList(series)) {
    throw badData(
      `${owner}: ${nameOf(place)} is ${describeValue(series)}, not an array of numbers.`,
      TypeError,
    );
  }
  if (series.length === 0) throw badData(`${owner}: ${nameOf(place)} is an empty series.`);

  // Two searches, so that each sees one kind of array and stays fast.
  const isFloat64 = series instanceof Float64Array;
  const position = isFloat64 ? findBadFloat(series, maxSample) : findBadValue(series, maxSample);
  if (position < 0) return isFloat64 ? series : new Float64Array(series as ArrayLike<number>);
  const sample = series[position];
  const rule = Number.isFinite(sample)
    ? `Samples must lie within ±${maxSample}, or the result could overflow. Scale the series down.`
    : "Every sample must be a finite number.";
  throw badData(
    `${owner}: ${nameOf(place)} has ${describeValue(sample)} at position ${position}. ${rule}`,
    typeof sample === "number" ? RangeError : TypeError,
  );
}

function findBadFloat(samples: Float64Array, maxSample: number): number {
  const { abs } = Math;
  let i = 0;
  // Four sizes whose sum is in range are all in range. NaN fails every comparison.
  for (; i + 3 < samples.length; i += 4) {
    const sum = abs(samples[i]) + abs(samples[i + 1]) + (abs(samples[i + 2]) + abs(samples[i + 3]));
    if (!(sum <= maxSample)) break;
  }
  for (; i < samples.length; i++) if (!(abs(samples[i]) <= maxSample)) return i;
  return -1;
}

function findBadValue(values: ArrayLike<unknown>, maxSample: number): number {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== "number" || !(Math.abs(value) <= maxSample)) return i;
  }
  return -1;
}

const isChannels = (sequence: Prepared): sequence is Channels => typeof sequence[0] === "object";

/** The number of symbols in a prepared sequence, or of samples in each of its channels. */
export function lengthOf(sequence: Prepared): number {
  if (typeof sequence === "string" && SURROGATE.test(sequence)) return [...sequence].length;
  return isChannels(sequence) ? sequence[0].length : sequence.length;
}

/**
 * Turns a list of points into one array per coordinate, the form that measures take.
 *
 * @example
 * ```ts
 * toChannels([[1, 10], [2, 20], [3, 30]]); // [[1, 2, 3], [10, 20, 30]]
 * ```
 */
export function toChannels(points: readonly ArrayLike<number>[]): Float64Array[] {
  const rows = points.map((point, i) => checkSamples("toChannels", point, () => `point ${i}`));
  const width = rows.at(0)?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw badData(
      `toChannels: point ${ragged} has ${rows[ragged].length} values, but point 0 has ${width}.`,
    );
  }
  return Array.from({ length: width }, (_, c) => Float64Array.from(rows, (row) => row[c]));
}
