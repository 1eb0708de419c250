import { fault } from "./faults.js";
import { isYear } from "./numbers.js";
import type { Reading } from "./options.js";
import type { Timeline } from "./timeline.js";
import { askForOrder, DAY, needsOrder, orderProvedBy, parseTime } from "./times.js";

/** Excel's number for 1 January 1970. */
const EXCEL_EPOCH = 25_569;

/** The ticks per second that put a count since 1970 between 1973 and 2096, if any do. */
const tickRateOf = (value: number): number | undefined =>
  [1, 1e3, 1e6, 1e9].find((rate) => value >= 1e8 * rate && value < 4e9 * rate);

export const isEpoch = (value: number): boolean => tickRateOf(value) !== undefined;

/** A date in digits alone, perhaps with its hour, minute and second: 20240131 or 202401312359. */
const COMPACT_DATE =
  /^(19\d\d|20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(?:([01]\d|2[0-4])([0-5]\d)?([0-5]\d)?)?$/;

export const isCompactDate = (value: number): boolean => COMPACT_DATE.test(String(value));

function parseCompactDate(value: number): number {
  const [, year, month, day, hour = 0, minute = 0, second = 0] = COMPACT_DATE.exec(String(value))!;
  return Date.UTC(+year, +month - 1, +day, +hour, +minute, +second);
}

/** Numbers may stand for dates: years, 20240131, ticks since 1970, or under a date, Excel's days. */
export function timelineOfNumbers(values: Float64Array, name = ""): Timeline {
  if (values.every(isYear))
    return { locals: values.map((year) => Date.UTC(year, 0)), unit: "year" };
  let locals;
  if (values.every(isCompactDate)) {
    locals = values.map(parseCompactDate);
  } else if (values.every(isEpoch)) {
    locals = values.map((ticks) => Math.round((ticks / tickRateOf(ticks)!) * 1e6) / 1e3);
  } else if (/^date/i.test(name) && values.every((days) => days > 10_000 && days < 80_000)) {
    locals = values.map((days) => Math.round((days - EXCEL_EPOCH) * 86_400) * 1000);
  }
  if (!locals) return { locals: values, unit: "number" };
  return { locals, unit: locals.every((local) => local % DAY === 0) ? "day" : "instant" };
}

/** The times in some cells, if each holds one. They are gone through up to three times. */
export function timelineOfCells(
  cells: Iterable<string> & { readonly length: number },
  { file, dates }: Reading,
): Timeline | undefined {
  const locals = new Float64Array(cells.length);
  let count = 0;
  for (const cell of cells) {
    if (cell === "" || !Number.isFinite(+cell)) break;
    locals[count++] = +cell;
  }
  if (count === cells.length) return timelineOfNumbers(locals);

  let order = dates;
  for (const cell of cells)
    if ((order ??= needsOrder(cell) ? orderProvedBy(cell) : undefined)) break;
  const [firstCell] = cells;
  const first = parseTime(firstCell, order);
  const offsets = first?.offset === undefined ? undefined : new Float64Array(cells.length);
  count = 0;
  for (const cell of cells) {
    const time = parseTime(cell, order);
    if (!time) return undefined;
    if (offsets) offsets[count] = time.offset ?? 0;
    locals[count++] = time.local;
  }
  if (!order && needsOrder(firstCell)) throw fault(file, askForOrder(firstCell));
  return { locals, offsets, unit: first!.unit };
}
