import { fold, namesCalendarPart, namesIds, namesRowNumbers, namesTime } from "../names.js";
import { isCounting, isEvenlySpaced, isYear } from "../numbers.js";
import type { Timeline } from "../timeline.js";
import { DAY, monthOf, type TimeUnit } from "../times.js";
import { isWhole, type Column } from "./load.js";

/** The columns that tell when each row is, and the times that they give. */
export interface Clock {
  readonly columns: readonly Column[];
  readonly timeline: Timeline;
}

/** In fewer rows than this, a named column may rise evenly by chance. */
const FEWEST_EVEN_ROWS = 10;

const isEpoch = (value: number): boolean =>
  [1, 1e3, 1e6, 1e9].some((perSecond) => value >= 1e8 * perSecond && value < 4e9 * perSecond);

/** The columns that tell where a row lies, and so are not data: times, and row numbers. */
export function findPositions(columns: readonly Column[]): Column[] {
  const numeric = columns.filter(
    ({ kind, values }) => kind === "number" && values.some(Number.isFinite),
  );
  const hasDates = columns.some(({ kind }) => kind === "time");
  const isPosition = (column: Column): boolean => {
    const { heading, values } = column;
    if (heading !== undefined) {
      if (namesRowNumbers(heading))
        return column.index === 0 || heading !== "" ? isWhole(column) || heading === "" : false;
      if (namesCalendarPart(heading)) return isWhole(column) || isYear(Math.floor(values[0]));
      // T is also a stock, and a last column named time may be how long something took.
      if (namesTime(heading) && !(hasDates && fold(heading) === "t")) {
        return column !== numeric.at(-1) || isWhole(column) || isSorted(values);
      }
      if (
        namesIds(heading) &&
        isSorted(values) &&
        values[0] !== values[1] &&
        isEvenlySpaced(values)
      )
        return true;
      if (values.length < FEWEST_EVEN_ROWS && !isYear(values[0])) return false;
    }
    if (isCounting(values) && values.length > 2) return column.index === 0 || heading !== undefined;
    if (column.index > 0) return false;
    const isCalendar = values.every(isYear) || (heading === undefined && values.every(isEpoch));
    return (
      (isCalendar &&
        isSorted(values) &&
        (isEvenlySpaced(values) || values.length >= FEWEST_EVEN_ROWS || heading === undefined)) ||
      (heading === undefined && isEvenlySpaced(values))
    );
  };
  const positions = numeric.filter(isPosition);
  // A table holds some data, whatever its last column is called.
  if (positions.length === numeric.length) positions.pop();
  return [...columns.filter(({ kind }) => kind === "time"), ...positions];
}

function isSorted(values: Float64Array): boolean {
  const sign = Math.sign(values[values.length - 1] - values[0]);
  return (
    sign !== 0 && values.every((value, row) => row === 0 || sign * (value - values[row - 1]) >= 0)
  );
}

/** The best clock that some columns give: dates, then a year and its parts, then a bare number. */
export function findClock(positions: readonly Column[], all: readonly Column[]): Clock | undefined {
  const times = positions.filter(({ kind }) => kind === "time");
  const dates = times.filter(({ unit }) => unit !== "clock");
  const date = dates.find(({ name }) => namesTime(name)) ?? dates.at(0);
  const hour = times.find(({ unit }) => unit === "clock");
  if (date?.unit === "day" && hour) {
    const locals = date.values.map((day, row) => day + hour.values[row]);
    return { columns: [date, hour], timeline: { locals, unit: "instant" } };
  }
  if (date)
    return {
      columns: [date],
      timeline: { locals: date.values, offsets: date.offsets, unit: date.unit! },
    };

  const year = positions.find(
    ({ name, values, kind }) =>
      kind === "number" && (fold(name) === "year" || !namesIds(name)) && values.every(isYear),
  );
  if (year) return clockOfCalendar(year, all);
  if (hour) return { columns: [hour], timeline: { locals: hour.values, unit: "clock" } };

  const isCalendarCount = ({ name, values }: Column): boolean =>
    namesCalendarPart(name) && (positions.length === 1 || isSorted(values));
  const counter =
    positions.find(({ name }) => namesTime(name)) ??
    positions.find(isCalendarCount) ??
    positions.find(
      ({ heading, values }) => (heading === undefined && !isCounting(values)) || isEpoch(values[0]),
    );
  return counter && { columns: [counter], timeline: timelineOfNumbers(counter) };
}

function clockOfCalendar(year: Column, all: readonly Column[]): Clock {
  const part = (name: string): Column | undefined =>
    all.find(
      (column) =>
        fold(column.name) === name &&
        column.kind !== "time" &&
        (column.kind === "number" || name === "month" || name === "quarter"),
    );
  const [quarter, month] = [part("quarter"), part("month")];
  const day = month && part("day");
  const hour = day && part("hour");
  const minute = hour && part("minute");
  // Months and quarters may be written as Jan or Q1.
  const numbersOf = ({ kind, values, texts }: Column): Float64Array => {
    const numbers = texts.map((text) => monthOf(text.replace(/^q/i, "")));
    return kind === "text" ? values.map((code) => numbers[code]) : values;
  };
  const months = month ? numbersOf(month) : quarter && numbersOf(quarter).map((q) => 3 * q - 2);
  const locals = year.values.map((value, row) =>
    Date.UTC(
      value,
      (months?.[row] ?? 1) - 1,
      day?.values[row] ?? 1,
      hour?.values[row] ?? 0,
      minute?.values[row] ?? 0,
    ),
  );
  if (!locals.every(Number.isFinite)) return clockOfCalendar(year, []);
  const unit: TimeUnit = hour
    ? "instant"
    : day
      ? "day"
      : month
        ? "month"
        : quarter
          ? "quarter"
          : "year";
  const columns = [year, month ?? quarter, day, hour, minute].filter(
    (column) => column !== undefined,
  );
  return { columns, timeline: { locals, unit } };
}

/** Numbers that stand for dates: 20240131, seconds since 1970 or parts of them, or Excel's days. */
function timelineOfNumbers({ name, values }: Column): Timeline {
  const fromCompact = (value: number): number =>
    Date.UTC(Math.floor(value / 1e4), (Math.floor(value / 100) % 100) - 1, value % 100);
  const isCompact = (value: number): boolean =>
    /^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d$/.test(String(value));
  const isSerial = (value: number): boolean => value > 10_000 && value < 80_000;
  let locals;
  if (values.every(isCompact)) {
    locals = values.map(fromCompact);
  } else if (values.every(isEpoch)) {
    const perSecond = [1, 1e3, 1e6, 1e9].find((scale) => values[0] < 4e9 * scale)!;
    locals = values.map((value) => (value / perSecond) * 1000);
  } else if (/^date/i.test(name) && values.every(isSerial)) {
    // Excel's day 25569 is 1 January 1970.
    locals = values.map((value) => Math.round((value - 25_569) * 86_400) * 1000);
  }
  if (!locals) return { locals: values, unit: "number" };
  return { locals, unit: locals.every((local) => local % DAY === 0) ? "day" : "instant" };
}
