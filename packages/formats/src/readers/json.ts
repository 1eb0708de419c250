import { describeValue, unknownName } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, fault, faultAt, notANumber } from "../faults.js";
import { fold, namesCalendarPart, namesIds, namesLabels, namesTime, placesOf } from "../names.js";
import { isMissing, parseNumber } from "../numbers.js";
import type { Reading } from "../options.js";
import { kindOf } from "../table/cells.js";
import { readGrid } from "../table/table.js";
import {
  gridOfRows,
  isObject,
  isScalar,
  parseJson,
  type Json,
  type JsonObject,
  type Scalar,
} from "./json-values.js";
import { checkChannels, placeOfSample } from "./samples.js";

/** One sequence, still as JSON. */
interface Entry {
  readonly value: Json;
  readonly name?: Json;
  readonly label?: Json;
}

const holdsValues = (key: string): boolean =>
  /^(values?|series|data|samples|sequences?|tokens|x)$/.test(fold(key));
const holdsTimes = (key: string): boolean =>
  [key, key.replace(/s$/i, "")].some((name) => namesTime(name) || namesCalendarPart(name));
const isFlatList = (value: Json): value is Scalar[] =>
  Array.isArray(value) && value.every(isScalar);

/** JSON or JSON Lines. Shapes that are tables at heart are read as tables. */
export function readJson(text: string, reading: Reading): Content {
  const root = parseJson(text, reading.file);
  return isObject(root)
    ? readObject(root, reading)
    : readList(Array.isArray(root) ? root : [root], reading);
}

function readList(list: Json[], reading: Reading): Content {
  if (list.length === 0) throw fault(reading.file, "the file holds no sequences.");
  if (list.every(isScalar))
    return readEntries(
      isNumeric(list) ? [{ value: list }] : list.map((value) => ({ value, name: value })),
      reading,
    );
  if (list.every(isObject)) {
    const holdsList = Object.values(list[0]).some(Array.isArray);
    if (holdsList)
      return readEntries(
        list.map((record, i) => toEntry(record, i, reading)),
        reading,
      );
    const keys = new Set<string>();
    for (const record of list) for (const key in record) keys.add(key);
    const header = [...keys];
    return readGrid(
      gridOfRows(header, list.length, (row) => header.map((key) => list[row][key])),
      reading,
    );
  }
  if (list.every(isFlatList) && isListOfPoints(list, reading)) {
    return readGrid(
      gridOfRows(undefined, list.length, (row) => list[row]),
      reading,
    );
  }
  return readEntries(
    list.map((value) => ({ value })),
    reading,
  );
}

/** Inner arrays are series, unless each starts with a time, as in `[["2024-01-31", 5], …]`. */
function isListOfPoints(rows: Json[][], { layout }: Reading): boolean {
  if (layout) return layout !== "rows";
  const [first] = rows[0];
  const isEpoch = typeof first === "number" && first >= 1e9 && rows.length > rows[0].length;
  return isEpoch || (kindOf(String(first as string)) === "time" && rows[0].length > 1);
}

function readObject(root: JsonObject, reading: Reading): Content {
  const { columns, index, data } = root;
  // pandas, with orient="split".
  if (Array.isArray(columns) && Array.isArray(data) && data.every(isFlatList)) {
    const rowAt = (row: number): Json[] => [Array.isArray(index) ? index[row] : row, ...data[row]];
    return readGrid(gridOfRows(["", ...columns.map(String)], data.length, rowAt), reading);
  }

  const keys = Object.keys(root);
  const nested = keys.filter((key) => !isScalar(root[key]));
  if (nested.length === 0) {
    // Times to values, or names to strings.
    if (!isNumeric(Object.values(root))) return readNamed(root, keys, reading);
    return readGrid(
      gridOfRows(["", "value"], keys.length, (row) => [keys[row], root[keys[row]]]),
      reading,
    );
  }

  const body = nested.find(holdsValues) ?? (nested.length === 1 ? nested[0] : undefined);
  const inner = body === undefined ? null : root[body];
  if (Array.isArray(inner) && !isFlatList(inner)) {
    const labels =
      root[keys.find((key) => key === (reading.label ?? "y") || namesLabels(key)) ?? ""];
    if (!Array.isArray(labels)) return readList(inner, reading);
    if (labels.length !== inner.length) {
      throw fault(reading.file, `there are ${inner.length} sequences but ${labels.length} labels.`);
    }
    return readEntries(
      inner.map((value, i) => ({ value, label: labels[i] })),
      reading,
    );
  }
  if (nested.length < keys.length && nested.length === 1 && Array.isArray(inner)) {
    return readEntries([toEntry(root, 0, reading)], reading);
  }
  return readColumns(root, nested, reading);
}

/** An object with a key per series, or per column of a table. */
function readColumns(root: JsonObject, keys: string[], reading: Reading): Content {
  const columns = keys.map((key) => root[key]);
  if (columns.every(isObject)) {
    const cells = columns.flatMap((column) => Object.values(column));
    if (!cells.every(isScalar)) {
      if (
        keys.length === 1 &&
        !Object.keys(columns[0]).some(holdsValues) &&
        cells.every(Array.isArray)
      ) {
        return readObject(columns[0], reading);
      }
      return readEntries(
        columns.map((record, i) => ({ ...toEntry(record, i, reading), name: keys[i] })),
        reading,
      );
    }
    // pandas, by default: each column maps the index to a value.
    const index = [...new Set(columns.flatMap((column) => Object.keys(column)))];
    const rowAt = (row: number): Json[] => [
      index[row],
      ...columns.map((column) => column[index[row]]),
    ];
    return readGrid(gridOfRows(["", ...keys], index.length, rowAt), reading);
  }
  if (!columns.every(isFlatList)) return readNamed(root, keys, reading);
  const hasDates = columns.some(([first]) => typeof first === "string" && kindOf(first) === "time");
  if (!hasDates && !reading.layout && !keys.some((key) => holdsTimes(key) || namesLabels(key))) {
    return readNamed(root, keys, reading);
  }
  const height = columns[0].length;
  const odd = columns.findIndex((column) => column.length !== height);
  if (odd >= 0) {
    const cause = `${columns[odd].length} values, but ${describeValue(keys[0])} has ${height}.`;
    throw faultAt(reading.file, `key ${describeValue(keys[odd])}`, cause);
  }
  const header = keys.map((key) =>
    holdsTimes(key) && !namesTime(key) ? key.replace(/s$/i, "") : key,
  );
  return readGrid(
    gridOfRows(header, height, (row) => columns.map((column) => column[row])),
    reading,
  );
}

function readNamed(root: JsonObject, keys: string[], reading: Reading): Content {
  const [only] = keys.map((key) => root[key]);
  const isWordList = keys.length === 1 && isFlatList(only) && !isNumeric(only);
  if (isWordList) return readList(only, reading);
  return readEntries(
    keys.map((name) => ({ name, value: root[name] })),
    reading,
  );
}

/** A record such as `{ "name": "a", "label": "up", "values": [1, 2] }`. */
function toEntry(record: JsonObject, index: number, { file, id, label, like }: Reading): Entry {
  const keys = Object.keys(record);
  const valueAt = (
    key: string | undefined,
    isUsual: (key: string) => boolean,
  ): Json | undefined => {
    const found =
      key === undefined || key === "none"
        ? keys.findIndex(isUsual)
        : (placesOf(key, keys)[0] ?? -1);
    if (found >= 0) return record[keys[found]];
    if (key === undefined || key === "none" || like) return undefined;
    throw unknownName(`${file}, record ${index + 1}`, "key", key, keys);
  };
  const lists = keys.filter((key) => Array.isArray(record[key]) && !holdsTimes(key));
  // Several lists, such as x, y and z, are channels. Sorting keeps them alike in every record.
  const main = lists.find((key) => holdsValues(key) && fold(key) !== "x");
  const channels = (main === undefined ? lists.sort() : [main]).map((key) => record[key]);
  const value = channels.length > 1 ? channels : channels[0];
  return { value, name: valueAt(id, namesIds), label: valueAt(label, namesLabels) };
}

/** Whether a list holds numbers. Numbers in quotes count, unless they look like codes, as "007" does. */
function isNumeric(list: Json[]): boolean {
  const values = list.slice(0, 1000).filter((value) => value !== null);
  const words = values.filter(
    (value) =>
      typeof value === "string" &&
      !isMissing(value) &&
      (kindOf(value) !== "number" || /^0\d/.test(value)),
  );
  return (
    words.length * 2 <= values.length &&
    (words.length === 0 || values.some((value) => typeof value === "number"))
  );
}

function readEntries(entries: Entry[], { file }: Reading): Content {
  const placeOf = (index: number): string => `record ${index + 1}`;
  const textOf = (value: Json | undefined): string | undefined =>
    typeof value === "object" || value === undefined || value === "" ? undefined : String(value);
  const names = entries.map(({ name }, index) => textOf(name) ?? String(index));
  const unlabelled = entries.findIndex(({ label }) => textOf(label) === undefined);
  if (unlabelled >= 0 && entries.some(({ label }) => textOf(label) !== undefined)) {
    throw faultAt(file, placeOf(unlabelled), "there is no label, though other records have one.");
  }
  const labels =
    unlabelled < 0 ? entries.map(({ label }) => textOf(label)!.trim().normalize()) : undefined;

  const first = entries[0]?.value;
  if (typeof first === "string" || (isFlatList(first) && !isNumeric(first))) {
    checkLimit(file, "strings", entries.length);
    const sequences = entries.map(({ value }, index) => {
      if (typeof value === "string") return value;
      if (isFlatList(value) && !value.includes(null)) return value.map(String);
      throw faultAt(
        file,
        placeOf(index),
        `${describeValue(value)} is not a string or a list of tokens.`,
      );
    });
    return { kind: "symbols", sequences, names, labels };
  }

  checkLimit(file, "series", entries.length);
  const series: Float64Array[][] = [];
  for (const [index, { value }] of entries.entries()) {
    series.push(toChannels(value, file, placeOf(index)));
    checkChannels(series[index], series[0], file, placeOf(index));
  }
  const locate = (index: number, channel: number, position: number): string =>
    placeOfSample(placeOf(index), channel, position);
  return { kind: "series", series, names, labels, locate };
}

function toChannels(value: Json, file: string, place: string): Float64Array[] {
  if (!Array.isArray(value))
    throw faultAt(file, place, `${describeValue(value)} is not a list of numbers.`);
  const lists = value.length > 0 && value.every(Array.isArray) ? (value as Json[][]) : [value];
  // More lists than each has numbers: these are points, as in [[x, y], [x, y], [x, y]].
  const arePoints =
    lists.length > lists[0].length &&
    lists.length > 1 &&
    lists.every((list) => list.length === lists[0].length);
  const channels = arePoints
    ? lists[0].map((_, channel) => lists.map((point) => point[channel]))
    : lists;
  return channels.map((list, channel) => {
    const samples = new Float64Array(list.length);
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      samples[i] =
        typeof item === "number"
          ? item
          : item === null
            ? NaN
            : typeof item === "string"
              ? parseNumber(item)
              : Infinity;
      if (Math.abs(samples[i]) === Infinity) {
        throw faultAt(file, placeOfSample(place, channel, i), notANumber(item));
      }
    }
    return samples;
  });
}
