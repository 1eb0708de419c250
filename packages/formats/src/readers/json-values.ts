import { faultAt } from "../faults.js";
import { SAMPLE_ROWS, type Grid } from "../table/grid.js";
import { columnKinds } from "../table/cells.js";
import { countOf } from "../text.js";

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

export function parseWhole(json: string, file: string): Json {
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

export function tryParse(json: string, revive?: (key: string, value: Json) => Json): Json | Error {
  try {
    return JSON.parse(withoutNaN(json), revive) as Json;
  } catch (error) {
    return error as Error;
  }
}

export const explain = ({ message }: Error): string =>
  `not valid JSON (${message.replace(/\s+/g, " ")}). For one string per line, pass --format lines.`;

/** JSON values as the cells of a table. */
export function gridOfRows(
  header: string[] | undefined,
  height: number,
  rows: () => Iterable<readonly (Json | undefined)[]>,
): Grid {
  const toCell = (value: Json | undefined): string =>
    typeof value === "object" && value !== null ? "(nested value)" : String(value ?? "");
  const scan: Grid["scan"] = (visit) => {
    let record = 1;
    for (const row of rows()) if (visit(row.map(toCell), record++)) return;
  };
  const sample: string[][] = [];
  scan((cells) => sample.push(cells) === SAMPLE_ROWS);
  const kinds = columnKinds(sample, header?.length ?? sample[0].length);
  return {
    header,
    kinds,
    sample,
    height,
    mark: "point",
    rowNoun: "record",
    scan,
    scanParts: (visit) => scan((cells, line) => visit(cells, line, 0, true)),
  };
}
