import { faultAt } from "../faults.js";
import type { Reading } from "../options.js";
import { SAMPLE_ROWS } from "../table/grid.js";
import { Text } from "../text.js";
import { explain, parseWhole, tryParse, type Json } from "./json-values.js";

/** A JSON list that is parsed a part at a time. All of it at once takes several times its text. */
export interface List {
  /** The number of items, or a little more. */
  readonly most: number;
  /** The first items: as many as show their shape. */
  readonly head: readonly Json[];
  parts(): Iterable<readonly Json[]>;
}

/** A head of long lists has fewer of them. */
const HEAD_SIZE = 100_000;

export const listOf = (items: readonly Json[]): List => listOfParts(items.length, () => [items]);

function listOfParts(most: number, parts: List["parts"]): List {
  const head: Json[] = [];
  let size = 0;
  for (const item of itemsOf({ parts })) {
    size += Array.isArray(item) ? item.length : 1;
    if (head.push(item) === SAMPLE_ROWS || size > HEAD_SIZE) break;
  }
  return { most, head, parts };
}

export function* itemsOf(list: Pick<List, "parts">): Generator<Json> {
  for (const part of list.parts()) yield* part;
}

/** The list that a file is, in brackets or as JSON Lines, if it is one. */
export function findList(text: Text, file: string): List | undefined {
  if (isJsonLines(text)) return listOfParts(text.lineCount, () => parseLines(text, file));
  if (!/^\s*\[/.test(text.opening)) return undefined;
  const { cuts, commaCount } = findCuts(text);
  return listOfParts(commaCount + 1, () =>
    parseParts(text, cuts, () => parseWhole(text.whole(), file)),
  );
}

/** A list in more characters than this is worth parsing in parts. */
export const LONG_LIST = 100_000;

/** A list of numbers that is a key's value. */
const NUMBERS = /(?<=[^\\]":\s?)\[[-+.,\deEnul\s]*\]/g;

/**
 * Parses a file that is no list. `JSON.parse` holds every number of a list as an object until the
 * list ends, so long lists of numbers are taken out, parsed in parts and put back.
 */
export function parseValue(json: string, reading: Reading): Json {
  const parseAll = (): Json => parseWhole(json, reading.file);
  const lists: string[] = [];
  // A string that starts with a zero marks the place of each list.
  const rest = json.replace(NUMBERS, (list) =>
    list.length < LONG_LIST ? list : `"\\u0000${lists.push(list) - 1}"`,
  );
  if (lists.length === 0 || json.includes("\\u0000")) return parseAll();
  const root = tryParse(rest, (_, value) => {
    if (typeof value !== "string" || !value.startsWith("\0")) return value;
    const list = new Text(lists[+value.slice(1)], reading);
    return ([] as Json[]).concat(...parseParts(list, findCuts(list).cuts, parseAll));
  });
  return root instanceof Error ? parseAll() : root;
}

/** Only in JSON Lines is the first line a whole value with more to come. */
function isJsonLines(text: Text): boolean {
  if (text.lineCount <= 2 && !/\n\s*\S/.test(text.ending)) return false;
  const [[first], second] = text.lines();
  return second !== undefined && !(tryParse(first) instanceof Error);
}

function* parseLines(text: Text, file: string): Generator<Json[]> {
  for (const [record, line] of text.lines()) {
    const value = tryParse(record);
    if (value instanceof Error) throw faultAt(file, `line ${line}`, explain(value));
    yield [value];
  }
}

const [QUOTE, COMMA, BACKSLASH] = [34, 44, 92];
const [OPENING, CLOSING] = [123, 125];
/** The bit by which the code of a brace differs from that of its bracket. */
const BRACE = 32;

/** For each piece of the text, its last comma between two items of the list, or -1. */
export function findCuts(text: Text): { cuts: number[]; commaCount: number } {
  const cuts: number[] = [];
  let [commaCount, depth, isQuoted, i] = [0, 0, false, 0];
  for (const piece of text.pieces()) {
    let cut = -1;
    for (; i < piece.length; i++) {
      const code = piece.charCodeAt(i);
      if (code === QUOTE) isQuoted = !isQuoted;
      else if (isQuoted) i += code === BACKSLASH ? 1 : 0;
      else if ((code | BRACE) === OPENING) depth++;
      else if ((code | BRACE) === CLOSING) depth--;
      else if (code === COMMA && depth === 1) [cut, commaCount] = [i, commaCount + 1];
    }
    // An escape may reach into the next piece.
    i -= piece.length;
    cuts.push(cut);
  }
  return { cuts, commaCount };
}

/** @param parseAll - Parses the whole file, which tells a fault by its line. */
export function* parseParts(
  text: Text,
  cuts: readonly number[],
  parseAll: () => Json,
  toList = (part: string) => part,
): Generator<Json[]> {
  const parse = (json: string): Json[] => {
    const part = tryParse(toList(json));
    // An empty part has a comma too many beside it, unless it is the whole list.
    const isSound = Array.isArray(part) && part.length > 0;
    if (isSound) return part;
    parseAll();
    return [];
  };
  let [rest, index] = ["", 0];
  for (const piece of text.pieces()) {
    const cut = cuts[index++];
    if (cut >= 0) yield parse(`${rest}${piece.slice(0, cut)}]`);
    rest = cut >= 0 ? `[${piece.slice(cut + 1)}` : rest + piece;
  }
  yield parse(rest);
}
