import Papa from "papaparse";
import { checkLimit, faultAt } from "../faults.js";
import { limits } from "../limits.js";
import { countOf, type Text } from "../text.js";
import { isBlank } from "./cells.js";
import type { PartVisitor, Visitor } from "./grid.js";

/** The delimiters, in the order in which they win a tie. `none` is a character that no text has. */
export const DELIMITERS = {
  tab: "\t",
  semicolon: ";",
  bar: "|",
  comma: ",",
  space: " ",
  none: "\0",
};

export type Delimiter = keyof typeof DELIMITERS;

/** Makes a function that splits lines into cells. */
export function createSplitter(
  delimiter: Delimiter,
): (lines: string) => Papa.ParseResult<string[]> {
  const mark = DELIMITERS[delimiter];
  // Papa.parse would set up a parser for each batch, and each would keep its rows alive until a
  // full garbage collection. This class is outside Papa's manual, so the version is pinned.
  const parser = new Papa.Parser({ delimiter: mark, newline: "\n", fastMode: false });
  return (lines) => parser.parse(tighten(lines, delimiter), 0, false) as Papa.ParseResult<string[]>;
}

/** Takes out the padding that the parser would keep. */
function tighten(lines: string, delimiter: Delimiter): string {
  if (delimiter === "space") return lines.replace(/[ \t]{2,}|\t/g, " ").replace(/^ | $/gm, "");
  if (!lines.includes('"')) return lines;
  const tight = lines.replace(new RegExp(`(^|[${DELIMITERS[delimiter]}]) +"`, "gm"), '$1"');
  // In a single column, pandas writes a gap as "", which is no blank row.
  return delimiter === "none" ? tight.replace(/^""$/gm, "NaN") : tight;
}

/** Visits each row that is not blank, a long one in parts, with the line on which it starts. */
export function scanParts(
  text: Text,
  delimiter: Delimiter,
  file: string,
  visit: PartVisitor,
): void {
  let [line, breaks, first] = [1, 0, 0];
  for (const { rows, hasQuotes, isBroken, isCut } of splitBatches(text, delimiter)) {
    const cutRow = isCut && !isBroken ? rows.at(-1) : undefined;
    for (const row of rows) {
      const isLast = row !== cutRow;
      const isEmpty = row.every(isBlank);
      const isWhole = isLast && first === 0;
      // A part with nothing but spaces has no cell, if spaces are the delimiter.
      const cells = isEmpty && (isWhole || delimiter === "space") ? [] : row;
      const end = first + cells.length;
      if (end > limits.columns) checkLimit(file, "columns", end);
      if (end > 0 && visit(cells, line, first, isLast)) return;
      if (hasQuotes) breaks += countOf("\n", row.join(""));
      first = isLast ? 0 : end;
      if (!isLast) continue;
      line += breaks + 1;
      breaks = 0;
    }
    if (isBroken)
      throw faultAt(file, `line ${line}`, "a quote opens a cell but does not close it.");
  }
}

/** Makes a visitor of parts that hands on whole rows. */
export function joinParts(visit: Visitor): PartVisitor {
  let parts: string[][] = [];
  return (cells, line, first, isLast) => {
    if (first === 0 && isLast) return visit(cells, line);
    // If the parser's own arrays lived long, the engine would make all later ones in the old heap.
    parts.push(cells.slice());
    if (!isLast) return false;
    const row = ([] as string[]).concat(...parts);
    parts = [];
    return !row.every(isBlank) && visit(row, line);
  };
}

interface Batch {
  readonly rows: string[][];
  readonly hasQuotes: boolean;
  /** Whether the row after these has a fault in its quotes. */
  readonly isBroken: boolean;
  /** Whether the last row goes on in the next batch. */
  readonly isCut: boolean;
}

function* splitBatches(text: Text, delimiter: Delimiter): Generator<Batch> {
  const splitLines = createSplitter(delimiter);
  const split = (lines: string): Batch & { isOpen: boolean } => {
    const isCut = !lines.endsWith("\n");
    const { data, errors } = splitLines(isCut ? `${lines.slice(0, -1)}\n` : lines);
    // The last row is the nothing after the last line end.
    const rows = data.slice(0, errors.at(0)?.row ?? -1);
    const isOpen = errors.at(0)?.code === "MissingQuotes";
    return { rows, hasQuotes: lines.includes('"'), isBroken: errors.length > 0, isCut, isOpen };
  };
  let pending = "";
  let retryAt = 0;
  for (const lines of text.batches(DELIMITERS[delimiter])) {
    pending += lines;
    if (pending.length < retryAt) continue;
    const batch = split(pending);
    // A batch that ends inside quotes is tried again at twice its size, so the work stays linear.
    retryAt = batch.isOpen ? 2 * pending.length : 0;
    if (batch.isOpen) continue;
    pending = "";
    yield batch;
  }
  if (pending !== "") yield split(pending);
}
