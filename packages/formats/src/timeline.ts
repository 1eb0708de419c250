import { badCall, describeValue } from "@seqsim/core/engine";
import type { Reading } from "./options.js";
import {
  askForOrder,
  endOfPeriod,
  formatTime,
  needsOrder,
  orderProvedBy,
  parseTime,
  type Time,
  type TimeUnit,
} from "./times.js";

/** The time of each row, held as the fields of {@link Time} are. */
export interface Timeline {
  readonly locals: Float64Array;
  readonly offsets?: Float64Array;
  readonly unit: TimeUnit;
}

/** Rows from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** More steps back than this share, and the rows are shuffled rather than the clock set back. */
const SHUFFLED_SHARE = 0.1;

export const instantAt = ({ locals, offsets }: Timeline, row: number): number =>
  locals[row] - (offsets?.[row] ?? 0);

export const labelAt = ({ locals, offsets, unit }: Timeline, row: number): string =>
  formatTime({ local: locals[row], offset: offsets?.[row], unit });

export function pick(values: Float64Array, rows: Uint32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

export const pickTimes = ({ locals, offsets, unit }: Timeline, rows: Uint32Array): Timeline => ({
  locals: pick(locals, rows),
  offsets: offsets && pick(offsets, rows),
  unit,
});

export const allRows = (count: number): Uint32Array => new Uint32Array(count).map((_, row) => row);

/**
 * Puts `rows` oldest first, in place, and tells whether that changed them. A log whose clock goes
 * back now and then keeps its order, and so does one that passes midnight with no date.
 */
export function sortByTime(rows: Uint32Array, timeline: Timeline): boolean {
  const compare = (a: number, b: number): number => instantAt(timeline, a) - instantAt(timeline, b);
  let [forward, back] = [0, 0];
  for (let i = 1; i < rows.length; i++) {
    const step = compare(rows[i], rows[i - 1]);
    if (step > 0) forward++;
    if (step < 0) back++;
  }
  if (back > forward) rows.reverse();
  const strays = Math.min(forward, back);
  const hasClock = ["instant", "clock", "number"].includes(timeline.unit);
  const isShuffled = strays > (hasClock ? Math.max(1, SHUFFLED_SHARE * rows.length) : 0);
  if (isShuffled) rows.sort(compare);
  return back > forward || isShuffled;
}

/** The rows from the first to the last that lie within `from` and `to`. */
export function spanOfDates(timeline: Timeline, reading: Reading): Span {
  const [from, to] = (["from", "to"] as const).map((flag) => parseBound(flag, timeline, reading));
  const last = to ? endOfPeriod(to) : Infinity;
  // A bound with no offset is on the file's own clock.
  const onClockOf = (bound: Time, row: number): number =>
    bound.offset === undefined ? timeline.locals[row] : instantAt(timeline, row) + bound.offset;
  const isWithin = (_: number, row: number): boolean =>
    (!from || onClockOf(from, row) >= from.local) && (!to || onClockOf(to, row) <= last);
  const { locals } = timeline;
  return {
    start: Math.max(0, locals.findIndex(isWithin)),
    end: locals.findLastIndex(isWithin) + 1,
  };
}

function parseBound(flag: "from" | "to", timeline: Timeline, reading: Reading): Time | undefined {
  const { file, dates, [flag]: text } = reading;
  if (text === undefined) return undefined;
  const { unit } = timeline;
  if (unit === "number") {
    if (Number.isFinite(+text)) return { local: +text, unit };
  } else {
    const order = dates ?? orderProvedBy(text);
    const time: Time | undefined = /^\d{4}$/.test(text)
      ? { local: Date.UTC(+text, 0), unit: "year" }
      : parseTime(text, order);
    if (time && !order && needsOrder(text)) throw badCall(`${file}: ${askForOrder(text)}`);
    if (time && (time.unit === "clock") === (unit === "clock")) return time;
  }
  throw badCall(
    `${file}: --${flag} takes a time such as ${labelAt(timeline, 0)}, not ${describeValue(text)}.`,
  );
}
