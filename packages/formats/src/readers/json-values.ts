import { faultAt } from "../faults.js";
import { SAMPLE_ROWS, type Grid } from "../table/grid.js";
import { columnKinds } from "../table/cells.js";
import { countOf, type Text } from "../text.js";

export type Scalar = string | number | boolean | null;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export const isObject = (value: Json): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isScalar = (value: Json): value is Scalar =>
  typeof value !== "object" || value === null;

export const isFlatList = (value: Json): value is Scalar[] =>
  Array.isArray(value) && value.every(isScalar);

/** One JSON value, or the list of the values in JSON Lines. */
export function parseJson(text: Text, file: string): Json {
  if (!isJsonLines(text)) return parseWhole(text.whole(), file);
  return Array.from(text.lines(), ([record, line]) => {
    const value = tryParse(record);
    if (value instanceof Error) throw faultAt(file, `line ${line}`, explain(value));
    return value;
  });
}

/** Only in JSON Lines is the first line a whole value with more to come. */
function isJsonLines(text: Text): boolean {
  if (text.lineCount <= 2 && !/\n\s*\S/.test(text.ending)) return false;
  const [[first], second] = text.lines();
  return second !== undefined && !(tryParse(first) instanceof Error);
}

function parseWhole(json: string, file: string): Json {
  const value = tryParse(json);
  if (!(value instanceof Error)) return value;
  throw faultAt(file, `line ${lineOfFault(withoutNaN(json), value)}`, explain(value));
}

function lineOfFault(json: string, { message }: Error): number {
  const lineAt = (position: number): number => countOf("\n", json.slice(0, position)) + 1;
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return lineAt(+position);

  // V8 does not say where an unexpected token is, but it is in the shortest start that has one.
  let [sound, faulty] = [0, json.trimEnd().length];
  while (json.slice(sound, faulty - 1).includes("\n")) {
    const middle = (sound + faulty) >> 1;
    const start = tryParse(json.slice(0, middle));
    if (start instanceof Error && start.message.startsWith("Unexpected token")) faulty = middle;
    else sound = middle;
  }
  return lineAt(sound);
}

/** Python writes a missing number as a bare NaN. The pattern's first branch steps over strings. */
const withoutNaN = (json: string): string =>
  json.includes("NaN")
    ? json.replace(/"(?:[^"\\\n]|\\.){0,4096}"|NaN/g, (token) => (token === "NaN" ? "null" : token))
    : json;

function tryParse(json: string): Json | Error {
  try {
    return JSON.parse(withoutNaN(json)) as Json;
  } catch (error) {
    return error as Error;
  }
}

/**
 * The numbers of a file that is one flat list of them, or else `undefined`. It is parsed a piece at
 * a time, because `JSON.parse` holds every number of a list as an object until the list ends.
 */
export function parseNumberList(text: Text): Float64Array | undefined {
  if (!/^\s*\[\s*[-\dnN]/.test(text.opening)) return undefined;
  let commaCount = 0;
  for (const piece of text.pieces()) commaCount += countOf(",", piece);
  const numbers = new Float64Array(commaCount + 1);
  let count = 0;
  const append = (json: string): boolean => {
    const list = tryParse(json);
    if (!Array.isArray(list) || list.length === 0 || !list.every(isSample)) return false;
    for (const value of list) numbers[count++] = value ?? NaN;
    return true;
  };
  let rest = "";
  for (const piece of text.pieces()) {
    const end = piece.lastIndexOf(",");
    if (end >= 0 && !append(`${rest}${piece.slice(0, end)}]`)) return undefined;
    rest = end >= 0 ? `[${piece.slice(end + 1)}` : rest + piece;
  }
  return append(rest) ? numbers : undefined;
}

const isSample = (value: Json): value is number | null => value === null || Number.isFinite(value);

const explain = ({ message }: Error): string =>
  `not valid JSON (${message.replace(/\s+/g, " ")}). For one string per line, pass --format lines.`;

/** JSON values as the cells of a table. */
export function gridOfRows(
  header: string[] | undefined,
  height: number,
  rowAt: (row: number) => (Json | undefined)[],
): Grid {
  const cellsAt = (row: number): string[] =>
    rowAt(row).map((value) =>
      typeof value === "object" && value !== null ? "(nested value)" : String(value ?? ""),
    );
  const sample = Array.from({ length: Math.min(height, SAMPLE_ROWS) }, (_, row) => cellsAt(row));
  return {
    header,
    kinds: columnKinds(sample, header?.length ?? sample[0].length),
    sample,
    height,
    mark: "point",
    rowNoun: "record",
    scan(visit) {
      for (let row = 0; row < height; row++) if (visit(cellsAt(row), row + 1)) return;
    },
  };
}
