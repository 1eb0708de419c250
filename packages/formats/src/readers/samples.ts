import { faultAt, notANumber } from "../faults.js";
import { parseNumber } from "../numbers.js";
import { countOf } from "../text.js";

/** The numbers in `count` cells, which are asked for in order, with NaN for a missing one. */
export function parseSamples(
  count: number,
  cellAt: (position: number) => string,
  file: string,
  placeOf: (position: number) => string,
): Float64Array {
  const samples = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const cell = cellAt(i);
    samples[i] = parseNumber(cell);
    if (samples[i] === Infinity) throw faultAt(file, placeOf(i), notANumber(cell));
  }
  return samples;
}

/**
 * The number of parts between the marks in a text, and a function that gives the next. `split`
 * would hold them all at once, in four times the room of the text.
 */
export function partsOf(text: string, mark: string): [count: number, next: () => string] {
  let start = 0;
  const next = (): string => {
    const end = text.indexOf(mark, start);
    const part = end < 0 ? text.slice(start) : text.slice(start, end);
    start = end + mark.length;
    return part;
  };
  return [countOf(mark, text) + 1, next];
}
