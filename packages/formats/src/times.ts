import { describeValue } from "@seqsim/core/engine";

export type DateOrder = "day-first" | "month-first";

/** How finely a time is written. `clock` is a time of day alone, and `number` is a bare count. */
export type TimeUnit = "year" | "quarter" | "month" | "day" | "instant" | "clock" | "number";

/** A time as it is written. */
export interface Time {
  /** Milliseconds since 1970 on the writer's own clock. */
  readonly local: number;
  /** Milliseconds by which that clock is ahead of UTC, if it says. */
  readonly offset?: number;
  readonly unit: TimeUnit;
}

export const DAY = 86_400_000;
const MINUTE = 60_000;
const LONGEST_TIME = 80;

/** The months in English, German, French and Spanish. */
const MONTHS = [
  "january januar janvier enero",
  "february februar février febrero",
  "march märz mrz mars marzo",
  "april avril abril",
  "may mai mayo",
  "june juni juin junio",
  "july juli juillet julio",
  "august août agosto",
  "september septembre septiembre",
  "october oktober octobre octubre",
  "november novembre noviembre",
  "december dezember décembre diciembre",
];
// A zone's name, such as CST, stands for several offsets, so its times stay on their own clock.
const CLOCK =
  /(?:^|T|,? +)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:(z|utc|gmt|(?:utc|gmt)?[+-]\d\d(?::?\d\d)?)|[a-z]{2,3}t)?(?: \([a-z ]+\))?$/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)[T_ ](\d\d):?(\d\d):?(?=\d\d)/;
const WEEK = /^(\d{4})-?W(\d\d)$/;
/** As pandas writes the time since a start. */
const ELAPSED = /^(\d+) days?$/;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?:\p{L}+,? )?(\d\d?)[-. /]+(\p{L}+)[-., /]+(\d{4}|\d\d)$/iu;
const NAME_AND_DAY = /^(?:\p{L}+,? )?(\p{L}+)[-. /]+(\d\d?)[-, /]+(\d{4}|\d\d)$/iu;
const MONTH = /^(?<year>\d{4})[-/M ](?<month>\d\d?|\p{L}+)$/iu;
const MONTH_FIRST = /^(?<month>\d\d?(?=[-/]\d{4})|\p{L}+)[-/ ](?<year>\d{4}|\d\d)$/iu;
const QUARTER = /^(\d{4})[- ]?Q([1-4])$|^Q([1-4])[- ](\d{4})$/i;

/** A month from 1 to 12, given its number or its name; NaN for anything else. */
export function monthOf(word: string): number {
  if (word.length < 3) return +word;
  const start = ` ${word.toLowerCase()}`;
  return MONTHS.findIndex((names) => ` ${names}`.includes(start)) + 1 || NaN;
}

/** Reads a date, a time of day or both. `Date.parse` would guess, and differently in each engine. */
export function parseTime(cell: string, order: DateOrder = "day-first"): Time | undefined {
  if (cell.length > LONGEST_TIME) return undefined;
  const text = cell.trim().replace(COMPACT, "$1-$2-$3 $4:$5:");
  const clock = CLOCK.exec(text);
  if (!clock) return parseDate(text, order);

  const [, hour, minute, second = "0", half, zone] = clock;
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;
  const sinceMidnight = (hours * 60 + +minute) * MINUTE + +second.replace(",", ".") * 1000;
  if (clock.index === 0) return { local: sinceMidnight, unit: "clock" };
  const date = parseDate(text.slice(0, clock.index), order);
  const days = date ? undefined : ELAPSED.exec(text.slice(0, clock.index))?.[1];
  if (days) return { local: (+days * DAY + sinceMidnight) / 1000, unit: "number" };
  if (date?.unit !== "day" || hours > 24 || +minute > 59) return undefined;
  return { local: date.local + sinceMidnight, offset: offsetOf(zone), unit: "instant" };
}

function offsetOf(zone: string | undefined): number | undefined {
  if (zone === undefined) return undefined;
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (+hours * 60 + +minutes) * MINUTE;
}

function parseDate(text: string, order: DateOrder): Time | undefined {
  let parts;
  if ((parts = YEAR_FIRST.exec(text))) return toDate(parts[1], +parts[3], +parts[4], "day");
  if ((parts = YEAR_LAST.exec(text))) {
    const [day, month] = order === "day-first" ? [parts[1], parts[3]] : [parts[3], parts[1]];
    return toDate(parts[4], +month, +day, "day");
  }
  if ((parts = DAY_AND_NAME.exec(text)))
    return toDate(parts[3], monthOf(parts[2]), +parts[1], "day");
  if ((parts = NAME_AND_DAY.exec(text)))
    return toDate(parts[3], monthOf(parts[1]), +parts[2], "day");
  if ((parts = QUARTER.exec(text))) {
    return toDate(parts[1] ?? parts[4], +(parts[2] ?? parts[3]) * 3 - 2, 1, "quarter");
  }
  if ((parts = WEEK.exec(text))) {
    // Week 1 is the one that holds 4 January, and a week goes by its Monday.
    const fourth = new Date(Date.UTC(+parts[1], 0, 4));
    const days = 7 * (+parts[2] - 1) - ((fourth.getUTCDay() + 6) % 7);
    return { local: fourth.getTime() + days * DAY, unit: "day" };
  }
  const named = (MONTH.exec(text) ?? MONTH_FIRST.exec(text))?.groups;
  return named && toDate(named.year, monthOf(named.month), 1, "month");
}

function toDate(digits: string, month: number, day: number, unit: TimeUnit): Time | undefined {
  // Two digits are a year from 1969 to 2068, as in POSIX.
  const year = digits.length > 2 ? +digits : +digits + (+digits < 69 ? 2000 : 1900);
  const local = Date.UTC(year, month - 1, day);
  const exists =
    month >= 1 && month <= 12 && day >= 1 && (day <= 28 || local < Date.UTC(year, month));
  return exists ? { local, unit } : undefined;
}

/** Whether it takes a {@link DateOrder} to read a cell. Dates with points are always day first. */
export const needsOrder = (cell: string): boolean => /^\s*\d\d?[-/]\d\d?[-/]\d/.test(cell);

/** The order that a date proves, as 31/01/2024 does. */
export function orderProvedBy(cell: string): DateOrder | undefined {
  const [dayFirst, monthFirst] = [parseTime(cell, "day-first"), parseTime(cell, "month-first")];
  return !dayFirst === !monthFirst ? undefined : dayFirst ? "day-first" : "month-first";
}

export const askForOrder = (cell: string): string =>
  `${describeValue(cell)} may have the day or the month first. ` +
  `Pass --dates day-first or --dates month-first.`;

/** A time in ISO 8601, to the unit in which it was written. */
export function formatTime({ local, offset, unit }: Time): string {
  const date = new Date(local);
  if (unit === "number" || Number.isNaN(date.getTime())) return String(local);
  const [day, clock] = date
    .toISOString()
    .replace(/(\.000)?Z$/, "")
    .split("T");
  switch (unit) {
    case "year":
      return day.slice(0, 4);
    case "quarter":
      return `${day.slice(0, 4)}Q${Math.floor(date.getUTCMonth() / 3) + 1}`;
    case "month":
      return day.slice(0, 7);
    case "day":
      return day;
    case "clock":
      return clock;
    case "instant":
      return `${day} ${clock}${offset === undefined ? "" : formatOffset(offset)}`;
  }
}

function formatOffset(offset: number): string {
  if (offset === 0) return "Z";
  return (offset < 0 ? "-" : "+") + new Date(Math.abs(offset)).toISOString().slice(11, 16);
}

/** The last moment of the period that a time names: all of March for 2024-03. */
export function endOfPeriod({ local, unit }: Time): number {
  if (unit === "day") return local + DAY - 1;
  if (unit !== "year" && unit !== "quarter" && unit !== "month") return local;
  const date = new Date(local);
  return date.setUTCMonth(date.getUTCMonth() + { year: 12, quarter: 3, month: 1 }[unit]) - 1;
}
