import type { Reading } from "../options.js";
import type { Grid } from "../table/grid.js";
import { Text } from "../text.js";
import { findCuts, itemsOf, LONG_LIST, parseParts } from "./json-list.js";
import { gridOfRows, isObject, parseWhole, tryParse, type Json } from "./json-values.js";

/** An object of numbers whose keys are row numbers or times. */
const COLUMN = /\{\s*"\d[-+.,:"\dTZeEnul\s]*\}/g;

/** Each column holds a parsed part. More than these share their keys, and take less room whole. */
const MOST_COLUMNS = 100;

/**
 * The table of a large file that maps one rising index to each column, as pandas writes by default.
 * Parsed whole, millions of keys take 16 times their text.
 */
export function findIndexedGrid(json: string, reading: Reading): Grid | undefined {
  const texts: string[] = [];
  const rest = json.replace(COLUMN, (text) =>
    text.length < LONG_LIST ? text : `[${texts.push(text) - 1}]`,
  );
  if (texts.length === 0 || texts.length > MOST_COLUMNS) return undefined;
  const root = tryParse(rest);
  if (root instanceof Error) return undefined;
  const places = isObject(root) ? Object.entries(root) : [["value", root] as const];
  const isPlace = (place: Json): boolean =>
    Array.isArray(place) && place.length === 1 && Number(place) in texts;
  if (places.length !== texts.length || !places.every(([, place]) => isPlace(place)))
    return undefined;

  const columns = places.map(([, place]) => pairsOf(texts[Number(place)], json, reading));
  /** The rows, up to the first whose keys differ or fall. */
  function* rows(): Generator<Json[]> {
    const readers = columns.map(({ items }) => items());
    for (let last = -Infinity; ;) {
      const keys = readers.map((reader) => reader.next().value as string | undefined);
      const [key] = keys;
      if (key === undefined || +key <= last || keys.some((other) => other !== key)) return;
      last = +key;
      yield [key, ...readers.map((reader) => reader.next().value as Json)];
    }
  }
  let height = 0;
  for (const all = rows(); !all.next().done;) height++;
  if (columns.some(({ count }) => count !== height)) return undefined;
  return gridOfRows(["", ...places.map(([name]) => name)], height, rows);
}

/** An object's keys and values in turn. */
function pairsOf(
  object: string,
  json: string,
  reading: Reading,
): { count: number; items: () => Iterator<Json> } {
  const text = new Text(object, reading);
  const { cuts, commaCount } = findCuts(text);
  const toList = (part: string): string => `[${part.slice(1, -1).replaceAll('":', '",')}]`;
  const parts = (): Iterable<Json[]> =>
    parseParts(text, cuts, () => parseWhole(json, reading.file), toList);
  return { count: commaCount + 1, items: () => itemsOf({ parts }) };
}
