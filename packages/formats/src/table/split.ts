import Papa from "papaparse";
import { checkLimit, faultAt } from "../faults.js";
import { BATCH_SIZE, batchAt } from "../text.js";
import { isBlank } from "./cells.js";
import type { Visitor } from "./grid.js";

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

/** Splits lines that end in `\n` into cells. */
export function splitLines(lines: string, delimiter: Delimiter): Papa.ParseResult<string[]> {
  const mark = DELIMITERS[delimiter];
  let tight = lines;
  if (delimiter === "space") {
    tight = lines.replace(/[ \t]{2,}|\t/g, " ").replace(/^ | $/gm, "");
  } else if (lines.includes('"')) {
    // The parser takes a quote after padding for text. And pandas writes a lone gap as "".
    tight = lines.replace(new RegExp(`(^|[${mark}]) +"`, "gm"), '$1"');
    if (delimiter === "none") tight = tight.replace(/^""$/gm, "NaN");
  }
  return Papa.parse<string[]>(tight, { delimiter: mark, newline: "\n" });
}

/** Visits each row that is not blank, with the line on which it starts. */
export function scanRows(text: string, delimiter: Delimiter, file: string, visit: Visitor): void {
  let line = 1;
  for (let start = 0, size = BATCH_SIZE; start < text.length;) {
    const { lines, end } = batchAt(text, start, size);
    checkWidest(lines, delimiter, file);
    const { data: rows, errors } = splitLines(lines, delimiter);
    const [error] = errors;
    if (error?.code === "MissingQuotes" && end < text.length) {
      // The batch ends inside a quoted cell.
      size = 2 * (end - start);
      continue;
    }
    const hasQuotes = lines.includes('"');
    // The last row is the nothing after the last line end.
    for (let row = 0; row < (error?.row ?? rows.length - 1); row++) {
      const cells = rows[row];
      if (!cells.every(isBlank) && visit(cells, line)) return;
      line++;
      if (hasQuotes)
        for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
    if (error) throw faultAt(file, `line ${line}`, "a quote opens a cell but does not close it.");
    [start, size] = [end, BATCH_SIZE];
  }
}

/** Refuses a row of too many cells before the parser makes a string of each. */
function checkWidest(lines: string, delimiter: Delimiter, file: string): void {
  if (lines.length < 2 * BATCH_SIZE) return;
  const mark = DELIMITERS[delimiter];
  for (let i = 0, count = 1; i < lines.length; i++) {
    if (lines[i] === "\n") count = 1;
    else if (lines[i] === mark) checkLimit(file, "columns", ++count);
  }
}
