import { describeValue } from "@seqsim/core/engine";
import { fault, faultAt } from "../faults.js";
import { isCounting, parseNumber, type DecimalMark } from "../numbers.js";
import type { Reading } from "../options.js";
import { BATCH_SIZE, lineAt } from "../text.js";
import { columnKinds, isBlank, kindOf } from "./cells.js";
import { findDelimiter } from "./delimiter.js";
import { SAMPLE_ROWS, type Grid } from "./grid.js";
import { findTop, isComment, type Row } from "./header.js";
import { scanRows, type Delimiter } from "./split.js";

/** However long rows are, this many reach past a title and a header. */
const FEWEST_SAMPLE_ROWS = 8;

/** A grid, and how it was found in the text. */
export interface Opened {
  readonly grid: Grid;
  readonly details: Record<string, string>;
  readonly notices: string[];
}

/** Finds the table in delimited text: its delimiter, header, rows of data and decimal mark. */
export function openGrid(whole: string, reading: Reading): Opened {
  const { file } = reading;
  const text = withoutTotals(whole);
  const delimiter = findDelimiter(text, reading);
  const { rows, isWhole } = readFirstRows(text, delimiter, file);
  const top = rows.length > 0 ? findTop(rows, reading) : { start: 0 };
  const sample = rows
    .slice(top.start)
    .map((row) => row.cells)
    .filter((cells) => !isComment(cells));
  if (sample.length === 0) throw fault(file, "the table has no rows of data.");

  const firstLine = rows[top.start].line;
  const scan: Grid["scan"] = (visit) =>
    scanRows(
      text,
      delimiter,
      file,
      (cells, line) => line >= firstLine && !isComment(cells) && visit(cells, line),
    );
  const header = top.header && fitHeader(top.header.cells, sample);
  const kinds = columnKinds(sample, (header ?? sample[0]).length);
  const mark = reading.decimal ?? findMark(text, delimiter, scan, kinds, file);
  // A row takes a character per cell at least, which bounds the memory that blank lines can claim.
  const height = isWhole
    ? sample.length
    : Math.min(lineAt(text, text.length), Math.ceil(text.length / kinds.length));

  const skipped = rows
    .slice(0, top.start)
    .filter((row) => row.line !== top.header?.line && !isComment(row.cells));
  const notices = [];
  if (skipped.length > 0 && reading.header === undefined) {
    const others = skipped.length > 1 ? ` and ${skipped.length - 1} more` : "";
    notices.push(
      `skipped line ${skipped[0].line} (${describeValue(skipped[0].cells.join(" ").trim())})${others} above the data.`,
    );
  }
  if (text !== whole) notices.push("skipped the row of totals below the data.");
  const details = {
    delimiter,
    decimal: mark,
    header: top.header ? `line ${top.header.line}` : "none",
  };
  return { grid: { header, kinds, sample, height, mark, rowNoun: "line", scan }, details, notices };
}

/** Cuts off a last row that starts with "Total", if no other row does. */
function withoutTotals(text: string): string {
  const tail = text.slice(-BATCH_SIZE);
  const totals = /[\r\n] *"?(grand )?totals?:?"? *[,;|\t]/i;
  const inTail = totals.exec(tail);
  if (!inTail) return text;
  const start = text.length - tail.length + inTail.index;
  const below = text.slice(start + 1).replace(/^.*/, "");
  return /[^\s,;|"]/.test(below) || text.search(totals) < start ? text : text.slice(0, start);
}

function readFirstRows(
  text: string,
  delimiter: Delimiter,
  file: string,
): { rows: Row[]; isWhole: boolean } {
  const rows: Row[] = [];
  let cellCount = 0;
  let isFull = false;
  scanRows(text, delimiter, file, (cells, line) => {
    // Excel's hint, "sep=;", is no part of the table.
    if (line > 1 || !cells[0].startsWith("sep=")) rows.push({ cells, line });
    cellCount += cells.length;
    isFull =
      rows.length >= (cellCount > 10 * SAMPLE_ROWS ? FEWEST_SAMPLE_ROWS : SAMPLE_ROWS) &&
      !isComment(cells);
    return isFull;
  });
  return { rows, isWhole: !isFull };
}

/** Mends a header that lacks the cell above R's row names, or has a delimiter too many. */
function fitHeader(names: string[], sample: readonly string[][]): string[] {
  const [first] = sample;
  if (names.length > first.length && names.slice(first.length).every(isBlank))
    return names.slice(0, first.length);
  const isOneShort =
    sample.every((cells) => cells.length === names.length + 1) &&
    !sample.every((cells) => isBlank(cells.at(-1)!));
  const hasRowNames = kindOf(first[0]) !== "number" || isCounting(sample.map((cells) => +cells[0]));
  return isOneShort && hasRowNames ? ["", ...names] : names;
}

/** The decimal mark, by the first number that only one of them can read. */
function findMark(
  text: string,
  delimiter: Delimiter,
  scan: Grid["scan"],
  kinds: Grid["kinds"],
  file: string,
): DecimalMark {
  const hasCommasInCells = text.includes(delimiter === "comma" ? '"' : ",");
  if (!hasCommasInCells && !(delimiter === "semicolon" && text.includes("."))) return "point";

  let mark: DecimalMark | undefined;
  let doubt: { cell: string; line: number } | undefined;
  scan((cells, line) =>
    cells.some((cell, column) => {
      if (kinds[column] === "text" || kinds[column] === "time" || !/[.,]/.test(cell)) return false;
      const [asPoint, asComma] = [parseNumber(cell, "point"), parseNumber(cell, "comma")].map(
        Number.isFinite,
      );
      if (asPoint !== asComma) mark = asPoint ? "point" : "comma";
      // Commas between cells go with decimal points; semicolons go with either mark.
      const isUsual = delimiter === "comma" || (delimiter !== "semicolon" && cell.includes("."));
      if (asPoint && asComma && !isUsual) doubt ??= { cell, line };
      return mark !== undefined;
    }),
  );
  if (mark || !doubt) return mark ?? "point";
  throw faultAt(
    file,
    `line ${doubt.line}`,
    `${describeValue(doubt.cell)} may have a decimal mark or a thousands mark. Pass --decimal point or --decimal comma.`,
  );
}
