import { faultAt, notANumber } from "../faults.js";
import { parseNumber, type DecimalMark } from "../numbers.js";

/** The numbers in some cells, with NaN for a missing one. */
export function parseSamples(
  cells: readonly string[],
  file: string,
  placeOf: (position: number) => string,
  mark?: DecimalMark,
): Float64Array {
  const samples = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    samples[i] = parseNumber(cells[i], mark);
    if (samples[i] === Infinity) throw faultAt(file, placeOf(i), notANumber(cells[i]));
  }
  return samples;
}

/** Refuses a series whose channels differ in length, or in number from those of the first series. */
export function checkChannels(
  channels: readonly Float64Array[],
  first: readonly Float64Array[] | undefined,
  file: string,
  place: string,
): void {
  if (channels.length === 0) throw faultAt(file, place, "there are no values.");
  if (first && first.length !== channels.length) {
    const cause = `the number of channels is ${channels.length}, but ${first.length} in the first series.`;
    throw faultAt(file, place, cause);
  }
  const odd = channels.findIndex((channel) => channel.length !== channels[0].length);
  if (odd < 0) return;
  const cause = `channel ${odd + 1} has ${channels[odd].length} values, but the first has ${channels[0].length}.`;
  throw faultAt(file, place, cause);
}

/** Names a sample of a series that stands in one place, such as a line. */
export const placeOfSample = (place: string, channel: number, position: number): string =>
  `${place}, ${channel > 0 ? `channel ${channel + 1}, ` : ""}value ${position + 1}`;
