import { badCall, describeValue, unknownName } from "@seqsim/core/engine";

/** A name without its letter case or the marks between words: "Adj Close" is "adjclose". */
export const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");

/** A column's name without its unit: "Time (s)" is "time". */
const stem = (name: string): string => fold(name).replace(/(?<=.)[([].*/, "");

const oneOf = (pattern: RegExp) => (name: string) => pattern.test(stem(name));

// What a column or key is for, going by its name.
export const namesLabels = /* @__PURE__ */ oneOf(/^(labels?|class|class(label|val)|target)$/);
/** What is measured, as a sensor or a patient is. Other ids, such as `weather_id`, may be codes. */
export const namesSubject = /* @__PURE__ */ oneOf(
  /^(id|name|key|variable|metric|ticker|symbol|(unique|item|user)(id|name)|(series|sensor|device|machine|station|store|subject|patient|participant)(id|name)?)$/,
);
export const namesIds = (name: string): boolean =>
  namesSubject(name) || /[\s_-](id|Id|ID)$|[a-z]I[dD]$/.test(name);
export const namesTime = /* @__PURE__ */ oneOf(
  /^(t|ts|ds|date|datum|fecha|period|yearmonth|epoch|frame|(time)?step|(date|unix|elapsed)?time(stamp|point|idx|index)?(s|sec|ms|us|ns|utc)?|zeit|tiempo|elapsed|seconds|millis|(created|updated|recorded)at)$/,
);

/** The parts of a date, in English, German, French and Spanish. */
const CALENDAR = {
  year: ["year", "yr", "jahr", "année", "annee", "año"],
  quarter: ["quarter", "quartal", "trimestre"],
  month: ["month", "monat", "mois", "mes"],
  week: ["week", "woche", "semaine", "semana"],
  weekday: ["weekday"],
  day: ["day", "jour", "día"],
  hour: ["hour", "stunde", "heure", "hora"],
  minute: ["minute", "minuto"],
};
export type CalendarPart = keyof typeof CALENDAR;

export const namesPart = (part: CalendarPart, name: string): boolean =>
  CALENDAR[part].includes(stem(name));

export function namesCalendarPart(name: string): boolean {
  const word = stem(name);
  return Object.values(CALENDAR).some((words) => words.includes(word));
}

export const namesTimeOrPart = (name: string): boolean =>
  namesTime(name) || namesCalendarPart(name);

export const namesRowNumbers = /* @__PURE__ */ oneOf(
  /^(|#|unnamed:0(\.\d)?|\.\.\.1|index|idx|row|row(names?|id)|no\.)$/,
);
/** What may number the rows, but may as well be data. */
export const namesCounter = /* @__PURE__ */ oneOf(
  /^(nr\.?|no|n°|(sample|record|obs|observation|trial|run|scan|iteration)(no\.?|nr\.?|num(ber)?)?)$/,
);
/** A name such as `close_time`, which may also be that of a duration. */
export const mentionsTime = (name: string): boolean => /time|zeit/i.test(name);
/** A name such as `MESS_DATUM`, `tradeDate` or `sent_at`, but not `updates`. */
export const mentionsDate = (name: string): boolean =>
  /(^|[\s_.-])date([\s_.-]|$)|datum|stamp|[\s_](at|ts)$/i.test(name) || name.includes("Date");
export const namesStrings = /* @__PURE__ */ oneOf(
  /^(name|word|text|string|term|title|sequence|query)s?$/,
);

export const isNamedAsCsv = (file: string): boolean => /\.[ct]sv(\.gz)?$/i.test(file);

/** The places of a name: as it is spelt if that occurs, or else in any spelling. */
export function placesOf(name: string, names: readonly string[]): number[] {
  for (const spell of [(text: string) => text, fold, stem]) {
    const wanted = spell(name);
    const places: number[] = [];
    names.forEach((other, index) => spell(other) === wanted && places.push(index));
    if (places.length > 0) return places;
  }
  return [];
}

/** The one place of a name. A bare number that is no name counts columns from 1, records from 0. */
export function findName(
  file: string,
  noun: "column" | "record",
  name: string,
  names: readonly string[],
): number {
  const firstNumber = noun === "column" ? 1 : 0;
  const places = placesOf(name, names);
  if (places.length === 1) return places[0];
  if (places.length > 1) {
    const numbers = places.slice(0, 5).map((place) => place + firstNumber);
    throw badCall(
      `${file}: ${places.length} ${noun}s are named ${describeValue(name)}. ` +
        `Choose one by its number: ${numbers.join(", ")}.`,
    );
  }
  if (/^\d+$/.test(name) && +name - firstNumber in names) return +name - firstNumber;
  throw unknownName(file, noun, name, names);
}

/** Names for records that have none. */
export const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, i) => String(i));

const MOST_COMPARED = 100_000;

/** A notice if two labels or ids look like one that was typed in two ways, as GOOG and goog. do. */
export function noticeOfTwins(noun: string, texts: readonly string[]): string[] {
  const seen = new Map<string, string>();
  for (const text of new Set(texts.slice(0, MOST_COMPARED))) {
    const plain = text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const twin = seen.get(plain);
    if (twin)
      return [`${describeValue(twin)} and ${describeValue(text)} are kept apart as two ${noun}.`];
    seen.set(plain, text);
  }
  return [];
}
