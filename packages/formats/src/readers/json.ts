import { describeValue } from "@seqsim/core/engine";
import type { Content, SeriesContent } from "../content.js";
import { checkLimit, fault, faultAt } from "../faults.js";
import { namesLabels, namesRowNumbers } from "../names.js";
import { isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { readGrid } from "../table/table.js";
import { isEpoch } from "../time-values.js";
import type { Text } from "../text.js";
import {
  holdsValues,
  isDate,
  isNumeric,
  readEntries,
  startsWithTimes,
  timeNameOf,
  toEntry,
  toSymbols,
} from "./json-entries.js";
import {
  gridOfRows,
  isFlatList,
  isObject,
  isScalar,
  parseJson,
  parseNumberList,
  type Json,
  type JsonObject,
  type Scalar,
} from "./json-values.js";
import { placeOfSample } from "./samples.js";

/** JSON or JSON Lines. Shapes that are tables at heart are read as tables. */
export function readJson(text: Text, reading: Reading): Content {
  const numbers = parseNumberList(text);
  if (numbers) {
    const locate: SeriesContent["locate"] = (_, ...sample) => placeOfSample("record 1", ...sample);
    return { kind: "series", series: [[numbers]], names: ["0"], locate };
  }
  const root = parseJson(text, reading.file);
  if (isObject(root)) return readObject(root, reading);
  return readList(Array.isArray(root) ? root : [root], reading);
}

function readList(list: Json[], reading: Reading): Content {
  const { file } = reading;
  if (list.length === 0) throw fault(file, "the file holds no sequences.");
  if (list.every(isScalar)) {
    if (isNumeric(list)) return readEntries([{ value: list }], reading);
    checkLimit(file, "strings", list.length);
    const strings = list.map((value, index) => toSymbols(value, index, file) as string);
    return { kind: "symbols", sequences: strings, names: strings };
  }
  if (list.every(isObject)) return readRecords(list, reading);
  if (list.every(isFlatList) && areMoments(list, reading)) {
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

/** A record that holds a list is a sequence. Any other is a row of a table. */
function readRecords(records: JsonObject[], reading: Reading): Content {
  if (Object.values(records[0]).some(Array.isArray)) {
    return readEntries(
      records.map((record, i) => toEntry(record, i, reading)),
      reading,
    );
  }
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  const header = [...keys];
  const rowAt = (row: number): Json[] => header.map((key) => records[row][key]);
  return readGrid(gridOfRows(header, records.length, rowAt), reading);
}

/** Inner lists are series, unless they start with times. Many pairs or triples may be either. */
function areMoments(lists: Scalar[][], { file, layout, like }: Reading): boolean {
  if (layout) return layout !== "rows";
  const width = lists[0].length;
  const mayBePoints =
    width <= 3 &&
    lists.length >= 10 * width &&
    isNumeric(lists[0]) &&
    lists.every(({ length }) => length === width);
  if (startsWithTimes(lists)) return true;
  if (!mayBePoints || like) return false;
  throw fault(
    file,
    `each list of ${width} may be a series, or a moment of several. Pass --layout rows or --layout columns.`,
  );
}

function readObject(root: JsonObject, reading: Reading): Content {
  const { columns, index, data } = root;
  // pandas, with orient="split".
  if (isFlatList(columns) && Array.isArray(data) && data.every(isFlatList)) {
    const rowAt = (row: number): Json[] => [Array.isArray(index) ? index[row] : row, ...data[row]];
    return readGrid(gridOfRows(["", ...columns.map(String)], data.length, rowAt), reading);
  }

  const keys = Object.keys(root);
  const nested = keys.filter((key) => !isScalar(root[key]));
  if (keys.length === 0) return readList([], reading);
  if (nested.length === 0) {
    const isSeries = isNumeric(Object.values(root) as Scalar[]);
    return isSeries ? readIndexed(["value"], [root], reading) : readNamed(root, keys, reading);
  }

  const bodyKey =
    nested.length === 1 ? nested[0] : nested.find((key) => holdsValues(key) || key === "X");
  const body = bodyKey === undefined ? null : root[bodyKey];
  if (Array.isArray(body) && !body.every(isScalar)) return readWrapped(root, body, reading);
  if (nested.length === 1) {
    if (isObject(body) && Object.values(body).every(isFlatList)) return readObject(body, reading);
    if (isFlatList(body) && !isNumeric(body)) return readList(body, reading);
    if (isFlatList(body) && keys.length > 1 && holdsValues(nested[0]))
      return readRecords([root], reading);
  }
  return readKeys(root, nested, reading);
}

/** A list of sequences inside an object, perhaps beside a list of their labels. */
function readWrapped(root: JsonObject, list: Json[], reading: Reading): Content {
  const isLabelKey = (key: string): boolean => key === (reading.label ?? "y") || namesLabels(key);
  const labels = root[Object.keys(root).find(isLabelKey) ?? ""];
  if (!Array.isArray(labels)) return readList(list, reading);
  if (labels.length !== list.length) {
    throw fault(reading.file, `there are ${list.length} sequences but ${labels.length} labels.`);
  }
  return readEntries(
    list.map((value, i) => ({ value, label: labels[i] })),
    reading,
  );
}

/** An object with a key per series, per record, or per column of a table. */
function readKeys(root: JsonObject, keys: string[], reading: Reading): Content {
  const values = keys.map((key) => root[key]);
  if (values.every(isObject)) {
    // pandas, with orient="index".
    if (keys.every((key) => isDate(key) || isEpoch(+key)) || isCounting(keys.map(Number))) {
      const records = values.map((record, row) =>
        Object.values(record).every(isScalar) ? { "": keys[row], ...record } : record,
      );
      return readRecords(records, reading);
    }
    if (Object.values(values[0]).every(isScalar)) return readIndexed(keys, values, reading);
    return readEntries(
      values.map((record, i) => ({ ...toEntry(record, i, reading), name: keys[i] })),
      reading,
    );
  }
  const isTable =
    values.every(isFlatList) &&
    (reading.layout !== undefined ||
      values.some(([first]) => isDate(first)) ||
      keys.some((key) => timeNameOf(key) ?? (namesLabels(key) || namesRowNumbers(key))));
  if (!isTable) return readNamed(root, keys, reading);

  const height = values[0].length;
  const odd = values.findIndex((column) => column.length !== height);
  if (odd >= 0) {
    const cause = `the length is ${values[odd].length}, but ${height} for ${describeValue(keys[0])}.`;
    throw faultAt(reading.file, `key ${describeValue(keys[odd])}`, cause);
  }
  const header = keys.map((key) => timeNameOf(key) ?? key);
  return readGrid(
    gridOfRows(header, height, (row) => values.map((column) => column[row])),
    reading,
  );
}

/** Columns that each map an index to a value, as pandas writes by default. */
function readIndexed(names: string[], columns: JsonObject[], reading: Reading): Content {
  const index = [...new Set(columns.flatMap((column) => Object.keys(column)))];
  const rowAt = (row: number): Json[] => [
    index[row],
    ...columns.map((column) => column[index[row]]),
  ];
  return readGrid(gridOfRows(["", ...names], index.length, rowAt), reading);
}

const readNamed = (root: JsonObject, keys: string[], reading: Reading): Content =>
  readEntries(
    keys.map((name) => ({ name, value: root[name] })),
    reading,
  );
