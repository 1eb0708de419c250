import Papa from "papaparse";
import { checkLimit, faultAt } from "../faults.js";
import { limits } from "../limits.js";
import { countOf, type Text } from "../text.js";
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

/** Visits each row that is not blank, with the line on which it starts. */
export function scanRows(text: Text, delimiter: Delimiter, file: string, visit: Visitor): void {
  let line = 1;
  for (const { rows, hasQuotes, isBroken } of splitBatches(text, delimiter, file)) {
    for (const cells of rows) {
      if (!cells.every(isBlank) && visit(cells, line)) return;
      line += hasQuotes ? 1 + countOf("\n", cells.join("")) : 1;
    }
    if (isBroken)
      throw faultAt(file, `line ${line}`, "a quote opens a cell but does not close it.");
  }
}

interface Batch {
  readonly rows: string[][];
  readonly hasQuotes: boolean;
  /** Whether the row after these has a fault in its quotes. */
  readonly isBroken: boolean;
}

function* splitBatches(text: Text, delimiter: Delimiter, file: string): Generator<Batch> {
  const splitLines = createSplitter(delimiter);
  const split = (lines: string): Batch & { isOpen: boolean } => {
    checkWidest(lines, delimiter, file);
    const { data, errors } = splitLines(lines);
    // The last row is the nothing after the last line end.
    const rows = data.slice(0, errors.at(0)?.row ?? -1);
    const isOpen = errors.at(0)?.code === "MissingQuotes";
    return { rows, hasQuotes: lines.includes('"'), isBroken: errors.length > 0, isOpen };
  };
  let pending = "";
  let retryAt = 0;
  for (const lines of text.batches()) {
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

/** Refuses a row of too many cells before the parser makes a string of each. */
function checkWidest(lines: string, delimiter: Delimiter, file: string): void {
  if (lines.length < limits.columns) return;
  const mark = DELIMITERS[delimiter];
  for (let i = 0, count = 1; i < lines.length; i++) {
    if (lines[i] === "\n") count = 1;
    else if (lines[i] === mark) checkLimit(file, "columns", ++count);
  }
}
