import { faultAt, fault } from "../faults.js";
import { SAMPLE_ROWS, type Grid } from "../table/grid.js";
import { columnKinds } from "../table/cells.js";
import { countLineEnds, type Text } from "../text.js";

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
  const position = /position (\d+)/.exec(value.message)?.[1];
  if (!position) throw fault(file, explain(value));
  throw faultAt(file, `line ${countLineEnds(json.slice(0, +position)) + 1}`, explain(value));
}

function tryParse(text: string): Json | Error {
  // Python writes a missing number as a bare NaN. The first branch steps over strings.
  const strict = text.includes("NaN")
    ? text.replace(/"(?:[^"\\\n]|\\.){0,4096}"|NaN/g, (token) => (token === "NaN" ? "null" : token))
    : text;
  try {
    return JSON.parse(strict) as Json;
  } catch (error) {
    return error as Error;
  }
}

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
