import { describeValue } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, fault, faultAt } from "../faults.js";
import { limits } from "../limits.js";
import { namesLabels, namesRowNumbers } from "../names.js";
import { isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { placeOfSample } from "../records.js";
import { readGrid } from "../table/table.js";
import { isEpoch } from "../time-values.js";
import type { Text } from "../text.js";
import {
  holdsValues,
  isDate,
  isNumeric,
  placeOf,
  readEntries,
  startsWithTimes,
  timeNameOf,
  toEntry,
  toSamples,
  toSymbols,
} from "./json-entries.js";
import { findIndexedGrid } from "./json-indexed.js";
import { findList, itemsOf, listOf, parseValue, type List } from "./json-list.js";
import {
  gridOfRows,
  isFlatList,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  type Scalar,
} from "./json-values.js";

/** JSON or JSON Lines. Shapes that are tables at heart are read as tables. */
export function readJson(text: Text, reading: Reading): Content {
  const list = findList(text, reading.file);
  if (list) return readList(list, reading);
  const json = text.whole();
  const grid = findIndexedGrid(json, reading);
  if (grid) return readGrid(grid, reading);
  const root = parseValue(json, reading);
  return isObject(root) ? readObject(root, reading) : readList(listOf([root]), reading);
}

function readList(list: List, reading: Reading): Content {
  const { file } = reading;
  const { head, most } = list;
  if (head.length === 0) throw fault(file, "the file holds no sequences.");
  if (head.every(isScalar))
    return isNumeric(head) ? readNumbers(list, file) : readStrings(list, file);
  if (head.every(isObject)) return readRecords(list, reading);
  if (head.every(isFlatList) && areMoments(head, reading))
    return readGrid(
      gridOfRows(undefined, most, () => itemsLike(isFlatList, list, file)),
      reading,
    );
  return readEntries(
    mapped(itemsOf(list), (value) => ({ value })),
    most,
    reading,
  );
}

function* mapped<From, To>(
  items: Iterable<From>,
  map: (item: From, index: number) => To,
): Generator<To> {
  let index = 0;
  for (const item of items) yield map(item, index++);
}

/** The items of a list, which must all be of the kind that the first ones are. */
const itemsLike = <Item extends Json>(
  isAlike: (item: Json) => item is Item,
  list: List,
  file: string,
): Iterable<Item> =>
  mapped(itemsOf(list), (item, index) => {
    if (isAlike(item)) return item;
    throw faultAt(file, placeOf(index), `${describeValue(item)} is not like the items before it.`);
  });

function readNumbers(list: List, file: string): Content {
  const samples = new Float64Array(list.most);
  const locate = (position: number): string => placeOfSample(placeOf(0), 0, position);
  let count = 0;
  for (const part of list.parts()) {
    const start = count;
    samples.set(
      toSamples(part, file, (position) => locate(start + position)),
      start,
    );
    count += part.length;
  }
  return {
    kind: "series",
    names: ["0"],
    channelsAt: () => [samples.subarray(0, count)],
    locate: (_index, _channel, position) => locate(position),
  };
}

function readStrings(list: List, file: string): Content {
  const strings = new Array<string>(Math.min(list.most, limits.strings));
  let count = 0;
  for (const item of itemsLike(isScalar, list, file)) {
    strings[count] = toSymbols(item, count, file) as string;
    checkLimit(file, "strings", ++count);
  }
  strings.length = count;
  return { kind: "symbols", sequences: strings, names: strings };
}

/** A record that holds a list is a sequence. Any other is a row of a table. */
function readRecords(list: List, reading: Reading): Content {
  const records = (): Iterable<JsonObject> => itemsLike(isObject, list, reading.file);
  if (Object.values(list.head[0] as JsonObject).some(Array.isArray)) {
    const entries = mapped(records(), (record, i) => toEntry(record, i, reading));
    return readEntries(entries, list.most, reading);
  }
  const keys = new Set<string>();
  for (const record of records()) for (const key in record) keys.add(key);
  const header = [...keys];
  const rows = (): Iterable<Json[]> =>
    mapped(records(), (record) => header.map((key) => record[key]));
  return readGrid(gridOfRows(header, list.most, rows), reading);
}

/** Inner lists are series, unless they start with times. Many pairs or triples may be either. */
function areMoments(lists: readonly Scalar[][], { file, layout, like }: Reading): boolean {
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
    const rows = (): Iterable<Json[]> =>
      mapped(data, (values, row) => [Array.isArray(index) ? index[row] : row, ...values]);
    return readGrid(gridOfRows(["", ...columns.map(String)], data.length, rows), reading);
  }

  const keys = Object.keys(root);
  const nested = keys.filter((key) => !isScalar(root[key]));
  if (keys.length === 0) return readList(listOf([]), reading);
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
    if (isFlatList(body) && !isNumeric(body)) return readList(listOf(body), reading);
    if (isFlatList(body) && keys.length > 1 && holdsValues(nested[0]))
      return readRecords(listOf([root]), reading);
  }
  return readKeys(root, nested, reading);
}

/** A list of sequences inside an object, perhaps beside a list of their labels. */
function readWrapped(root: JsonObject, list: Json[], reading: Reading): Content {
  const isLabelKey = (key: string): boolean => key === (reading.label ?? "y") || namesLabels(key);
  const labels = root[Object.keys(root).find(isLabelKey) ?? ""];
  if (!Array.isArray(labels)) return readList(listOf(list), reading);
  if (labels.length !== list.length) {
    throw fault(reading.file, `there are ${list.length} sequences but ${labels.length} labels.`);
  }
  return readEntries(
    list.map((value, i) => ({ value, label: labels[i] })),
    list.length,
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
      return readRecords(listOf(records), reading);
    }
    if (Object.values(values[0]).every(isScalar)) return readIndexed(keys, values, reading);
    return readEntries(
      values.map((record, i) => ({ ...toEntry(record, i, reading), name: keys[i] })),
      keys.length,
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
    gridOfRows(header, height, () =>
      mapped(values[0], (_, row) => values.map((column) => column[row])),
    ),
    reading,
  );
}

/** Columns that each map an index to a value, as pandas writes by default. */
function readIndexed(names: string[], columns: JsonObject[], reading: Reading): Content {
  const index = Object.keys(columns[0]);
  const more = new Set<string>();
  for (const column of columns.slice(1))
    for (const key in column) if (!Object.hasOwn(columns[0], key)) more.add(key);
  for (const key of more) index.push(key);
  const rows = (): Iterable<Json[]> =>
    mapped(index, (key) => [key, ...columns.map((column) => column[key])]);
  return readGrid(gridOfRows(["", ...names], index.length, rows), reading);
}

const readNamed = (root: JsonObject, keys: string[], reading: Reading): Content =>
  readEntries(
    keys.map((name) => ({ name, value: root[name] })),
    keys.length,
    reading,
  );
