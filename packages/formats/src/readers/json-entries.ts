import { describeValue, unknownName } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, faultAt, notANumber } from "../faults.js";
import { fold, namesIds, namesLabels, namesTimeOrPart, placesOf } from "../names.js";
import { isMissing, parseNumber } from "../numbers.js";
import type { Reading } from "../options.js";
import { placeOfSample, Records } from "../records.js";
import { kindOf } from "../table/cells.js";
import { SAMPLE_ROWS } from "../table/grid.js";
import { isEpoch, timelineOfCells } from "../time-values.js";
import { allRows, pick, pickTimes, sortByTime, type Timeline } from "../timeline.js";
import { isFlatList, type Json, type JsonObject, type Scalar } from "./json-values.js";

/** One sequence, still as JSON. */
export interface Entry {
  readonly value: Json;
  readonly name?: Json;
  readonly label?: Json;
  readonly times?: Json;
}

/** The times of a series, and where its samples stood if they had to be sorted. */
interface Timing {
  readonly timeline?: Timeline;
  readonly order?: Uint32Array;
}

export const holdsValues = (key: string): boolean =>
  /^(values?|series|data|samples|sequences?|tokens)$/.test(fold(key));

/** The name of the time that a key such as `date` or `years` holds, if it holds one. */
export const timeNameOf = (key: string): string | undefined =>
  [key, key.replace(/s$/i, "")].find(namesTimeOrPart);

export const isDate = (value: Json): boolean =>
  typeof value === "string" && kindOf(value) === "time";

/** Whether a list holds points that each start with their time, as `[["2024-01-31", 5], …]` does. */
export function startsWithTimes(list: readonly Json[]): list is Scalar[][] {
  const [first] = list;
  if (!isFlatList(first) || first.length < 2) return false;
  const isStamp =
    typeof first[0] === "number" &&
    first[0] >= 1e9 &&
    isEpoch(first[0]) &&
    list.length > first.length;
  return (isStamp || isDate(first[0])) && list.every(isFlatList);
}

/** Whether a list holds numbers. Numbers in quotes count, unless they look like codes, as "007" does. */
export function isNumeric(list: readonly Scalar[]): boolean {
  const sample = list.slice(0, SAMPLE_ROWS);
  const isWord = (value: Scalar): boolean =>
    typeof value === "string" &&
    !isMissing(value) &&
    (kindOf(value) !== "number" || /^0\d/.test(value));
  const wordCount = sample.filter(isWord).length;
  return wordCount === 0 || wordCount < sample.filter((value) => typeof value === "number").length;
}

export const placeOf = (index: number): string => `record ${index + 1}`;

/** A record such as `{ "name": "a", "label": "up", "values": [1, 2] }`. */
export function toEntry(
  record: JsonObject,
  index: number,
  { file, id, label, like }: Reading,
): Entry {
  const keys = Object.keys(record);
  const valueAt = (
    key: string | undefined,
    isUsual: (key: string) => boolean,
  ): Json | undefined => {
    const isGiven = key !== undefined && key !== "none";
    const place = isGiven ? (placesOf(key, keys).at(0) ?? -1) : keys.findIndex(isUsual);
    if (place >= 0 || !isGiven || like) return place < 0 ? undefined : record[keys[place]];
    throw unknownName(`${file}, ${placeOf(index)}`, "key", key, keys);
  };
  const lists = keys.filter((key) => Array.isArray(record[key]));
  const time = lists.find(timeNameOf);
  // Several lists, such as x, y and z, are channels. Sorting keeps them alike in every record.
  const others = lists.filter((key) => key !== time).sort();
  const channels = (others.some(holdsValues) ? others.filter(holdsValues) : others).map(
    (key) => record[key],
  );
  return {
    value: channels.length > 1 ? channels : channels[0],
    name: valueAt(id, namesIds),
    label: valueAt(label, namesLabels),
    times: time && record[time],
  };
}

const textOf = (value: Json | undefined): string =>
  typeof value === "object" || value === undefined ? "" : String(value).trim().normalize();

/** @param most - The number of entries, or a little more. */
export function readEntries(entries: Iterable<Entry>, most: number, reading: Reading): Content {
  const { file } = reading;
  const records = new Records(most, file, "record");
  const [sequences, names, labels]: [(string | string[])[], string[], string[]] = [[], [], []];
  const timings = new Map<number, Timing>();
  let first: { isText: boolean; isLabelled: boolean } | undefined;
  let index = 0;
  for (const entry of entries) {
    const { value } = entry;
    const [name, label] = [textOf(entry.name) || String(index), textOf(entry.label) || undefined];
    first ??= {
      isText: typeof value === "string" || (isFlatList(value) && !isNumeric(value)),
      isLabelled: label !== undefined,
    };
    if (first.isLabelled !== (label !== undefined)) {
      const place = placeOf(first.isLabelled ? index : 0);
      throw faultAt(file, place, "there is no label, though other records have one.");
    }
    if (first.isText) {
      checkLimit(file, "strings", sequences.push(toSymbols(value, index, file)));
      names.push(name);
      if (label !== undefined) labels.push(label);
    } else {
      const { channels, ...timing } = toSeries(entry, placeOf(index), reading);
      records.add({ channels, place: index + 1, name, label });
      if (timing.timeline) timings.set(index, timing);
    }
    index++;
  }
  if (first?.isText)
    return { kind: "symbols", sequences, names, labels: first.isLabelled ? labels : undefined };
  const content = records.toContent();
  return {
    ...content,
    timelineOf: (i) => timings.get(i)?.timeline,
    locate: (i, channel, position) =>
      content.locate(i, channel, timings.get(i)?.order?.[position] ?? position),
  };
}

export function toSymbols(value: Json, index: number, file: string): string | string[] {
  if (typeof value === "string") return value;
  if (isFlatList(value) && !value.includes(null)) return value.map(String);
  throw faultAt(
    file,
    placeOf(index),
    `${describeValue(value)} is not a string or a list of tokens.`,
  );
}

function toSeries(
  { value, times }: Entry,
  place: string,
  reading: Reading,
): Timing & { channels: Float64Array[] } {
  const { file } = reading;
  if (!Array.isArray(value))
    throw faultAt(file, place, `${describeValue(value)} is not a list of numbers.`);
  let lists = value.length > 0 && value.every((item) => Array.isArray(item)) ? value : [value];
  const hasTimes = startsWithTimes(value);
  // With more lists than each has numbers, these are points, as in [[x, y], [x, y], [x, y]].
  if (
    hasTimes ||
    (lists.length > Math.max(1, lists[0].length) &&
      lists.every(({ length }) => length === lists[0].length))
  ) {
    const points = lists;
    lists = points[0].map((_, channel) => points.map((point) => point[channel]));
  }
  const stamps = hasTimes ? lists.shift() : times;
  const channels = lists.map((list, channel) =>
    toSamples(list, file, (position) => placeOfSample(place, channel, position)),
  );

  const timeline =
    stamps && isFlatList(stamps) ? timelineOfCells(stamps.map(String), reading) : undefined;
  if (!timeline) return { channels };
  const order = allRows(timeline.locals.length);
  if (channels.some(({ length }) => length !== order.length)) {
    throw faultAt(file, place, `there are ${order.length} times, but not as many values.`);
  }
  if (!sortByTime(order, timeline)) return { channels, timeline };
  return {
    channels: channels.map((samples) => pick(samples, order)),
    timeline: pickTimes(timeline, order),
    order,
  };
}

export function toSamples(
  list: readonly Json[],
  file: string,
  placeAt: (position: number) => string,
): Float64Array {
  const samples = new Float64Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const item = list[i] ?? NaN;
    samples[i] =
      typeof item === "number" ? item : typeof item === "string" ? parseNumber(item) : Infinity;
    if (Math.abs(samples[i]) === Infinity) throw faultAt(file, placeAt(i), notANumber(item));
  }
  return samples;
}
