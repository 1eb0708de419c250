import { describeValue, unknownName } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, faultAt, notANumber } from "../faults.js";
import { fold, namesIds, namesLabels, namesTimeOrPart, placesOf } from "../names.js";
import { isMissing, parseNumber } from "../numbers.js";
import type { Reading } from "../options.js";
import { kindOf } from "../table/cells.js";
import { SAMPLE_ROWS } from "../table/grid.js";
import { isEpoch, timelineOfCells } from "../time-values.js";
import { allRows, pick, pickTimes, sortByTime, type Timeline } from "../timeline.js";
import { isFlatList, type Json, type JsonObject, type Scalar } from "./json-values.js";
import { checkChannels, placeOfSample } from "./samples.js";

/** One sequence, still as JSON. */
export interface Entry {
  readonly value: Json;
  readonly name?: Json;
  readonly label?: Json;
  readonly times?: Json;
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

const placeOf = (index: number): string => `record ${index + 1}`;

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

export function readEntries(entries: readonly Entry[], reading: Reading): Content {
  const { file } = reading;
  const textOf = (value: Json | undefined): string =>
    typeof value === "object" || value === undefined ? "" : String(value).trim().normalize();
  const names = entries.map(({ name }, index) => textOf(name) || String(index));
  const texts = entries.map(({ label }) => textOf(label));
  const labels = texts.some(Boolean) ? texts : undefined;
  if (labels?.includes("")) {
    throw faultAt(
      file,
      placeOf(labels.indexOf("")),
      "there is no label, though other records have one.",
    );
  }

  const first = entries[0].value;
  if (typeof first === "string" || (isFlatList(first) && !isNumeric(first))) {
    checkLimit(file, "strings", entries.length);
    const sequences = entries.map(({ value }, index) => toSymbols(value, index, file));
    return { kind: "symbols", sequences, names, labels };
  }
  checkLimit(file, "series", entries.length);
  const read = entries.map((entry, index) => toSeries(entry, placeOf(index), reading));
  read.forEach(({ channels }, index) =>
    checkChannels(channels, read[0].channels, file, placeOf(index)),
  );
  return {
    kind: "series",
    series: read.map(({ channels }) => channels),
    names,
    labels,
    timelineOf: (index) => read[index].timeline,
    locate: (index, channel, position) =>
      placeOfSample(placeOf(index), channel, read[index].order?.[position] ?? position),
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
): { channels: Float64Array[]; timeline?: Timeline; order?: Uint32Array } {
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

function toSamples(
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
