import {
  type CalendarPart,
  namesCalendarPart,
  namesIds,
  namesPart,
  namesRowNumbers,
  namesTime,
} from "../names.js";
import { isCounting, isSorted, isYear } from "../numbers.js";
import { isCompactDate, isEpoch, timelineOfNumbers } from "../time-values.js";
import type { Timeline } from "../timeline.js";
import { monthOf } from "../times.js";
import type { Column } from "./load.js";

/** The columns that tell when each row is, and the times that they give. */
export interface Clock {
  readonly columns: readonly Column[];
  readonly timeline: Timeline;
}

/** The best clock that a table's positions give: dates, then a year and its parts, then a count. */
export function findClock(positions: readonly Column[], all: readonly Column[]): Clock | undefined {
  const times = positions.filter(({ kind }) => kind === "time");
  const dates = times.filter(({ unit }) => unit !== "clock");
  const date = dates.find(({ name }) => namesTime(name)) ?? dates.at(0);
  const hour = times.find(({ unit }) => unit === "clock");
  if (date?.unit === "day" && hour) {
    const locals = date.values.map((day, row) => day + hour.values[row]);
    return { columns: [date, hour], timeline: { locals, unit: "instant" } };
  }
  if (date) return clockOfTimes(date);

  const year = positions.find(holdsYears);
  if (year) return clockOfCalendar(year, all);
  if (hour) return clockOfTimes(hour);

  // Hours or months alone start over, so they order the rows only if they never do.
  const count =
    positions.find(({ name }) => namesTime(name)) ??
    positions.find(({ name, values }) => namesCalendarPart(name) && isSorted(values)) ??
    positions.find(
      ({ heading, values }) =>
        (heading === undefined && !isCounting(values)) ||
        isEpoch(values[0]) ||
        isCompactDate(values[0]),
    );
  return count && { columns: [count], timeline: timelineOfNumbers(count.values, count.name) };
}

const clockOfTimes = (column: Column): Clock => ({
  columns: [column],
  timeline: { locals: column.values, offsets: column.offsets, unit: column.unit ?? "day" },
});

function holdsYears({ kind, name, values }: Column): boolean {
  const isKey = namesIds(name) || namesRowNumbers(name);
  const isYearOrFault = (value: number): boolean => isYear(value) || !Number.isFinite(value);
  return kind === "number" && !isKey && values.every(isYearOrFault);
}

function clockOfCalendar(year: Column, all: readonly Column[]): Clock {
  const find = (part: CalendarPart): Column | undefined =>
    all.find(({ name, kind }) => namesPart(part, name) && kind !== "time");
  const month = find("month");
  const quarter = month ? undefined : find("quarter");
  const day = month && find("day");
  const hour = day && find("hour");
  const minute = hour && find("minute");
  const columns = [year, quarter, month, day, hour, minute].filter((part) => part !== undefined);
  const [quarters, months, days, hours, minutes] = [quarter, month, day, hour, minute].map(
    (part) => part && numbersOf(part),
  );
  const locals = year.values.map((value, row) => {
    const monthIndex = quarters ? 3 * (quarters[row] - 1) : (months?.[row] ?? 1) - 1;
    return Date.UTC(value, monthIndex, days?.[row] ?? 1, hours?.[row] ?? 0, minutes?.[row] ?? 0);
  });
  // Where the parts are words that cannot be read, the year still orders the rows.
  if (columns.some(({ kind }) => kind === "text") && locals.includes(NaN))
    return clockOfCalendar(year, []);
  const unit = hour ? "instant" : day ? "day" : month ? "month" : quarter ? "quarter" : "year";
  return { columns, timeline: { locals, unit } };
}

/** A part of the calendar as numbers. Months and quarters may be written as Jan or Q1. */
function numbersOf({ kind, values, texts }: Column): Float64Array {
  const numbers = texts.map((text) => monthOf(text.replace(/^q/i, "")));
  return kind === "text" ? values.map((code) => numbers[code]) : values;
}
