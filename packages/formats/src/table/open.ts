import { describeValue } from "@seqsim/core/engine";
import { faultAt } from "../faults.js";
import { isNamedAsCsv, namesTime } from "../names.js";
import { isCounting, isEvenlySpaced, parseNumber, type DecimalMark } from "../numbers.js";
import type { Reading } from "../options.js";
import type { Text } from "../text.js";
import { columnKinds, isBlank, kindOf } from "./cells.js";
import { findDelimiter } from "./delimiter.js";
import { findFooter } from "./footer.js";
import { noRows, SAMPLE_ROWS, type Grid, type Row } from "./grid.js";
import { findTop, isComment, type Top } from "./header.js";
import { joinParts, scanParts, type Delimiter } from "./split.js";

/** A sample of long rows has as few as reach past a title and a header, and fewer if they are huge. */
const isEnough = (rowCount: number, cellCount: number): boolean =>
  rowCount >= (cellCount > 500_000 ? 2 : cellCount > 4000 ? 8 : SAMPLE_ROWS);

/** A grid, and how it was found in the text. */
export interface Opened {
  readonly grid: Grid;
  readonly details: Record<string, string>;
  readonly notices: string[];
}

/** Finds the table in delimited text: its delimiter, header, rows of data and decimal mark. */
export function openGrid(text: Text, reading: Reading): Opened {
  const { file } = reading;
  const delimiter = findDelimiter(text, reading);
  const footer = findFooter(text, delimiter);
  const endLine = footer?.line ?? Infinity;
  const { rows, areAll } = readFirstRows(text, delimiter, endLine, file);
  const top = rows.length > 0 ? findTop(rows, reading) : { start: 0 };
  const sample = rows
    .slice(top.start)
    .map((row) => row.cells)
    .filter((cells) => !isComment(cells));
  if (sample.length === 0) throw noRows(file);

  const firstLine = rows[top.start].line;
  const scanData: Grid["scanParts"] = (visit) => {
    let isData = false;
    scanParts(text, delimiter, file, (cells, line, first, isLast) => {
      if (first === 0) isData = line >= firstLine && !isComment(cells);
      return line >= endLine || (isData && visit(cells, line, first, isLast));
    });
  };
  const scan: Grid["scan"] = (visit) => scanData(joinParts(visit));
  const header = top.header && fitHeader(top.header.cells, sample);
  const kinds = columnKinds(sample, (header ?? sample[0]).length);
  const mark = reading.decimal ?? findMark(text, delimiter, scanData, kinds, file);
  // A row takes a character per cell at least, which bounds the memory that blank lines can claim.
  const mostRows = Math.min(text.lineCount, Math.ceil(text.size / kinds.length));
  const height = areAll ? sample.length : mostRows;

  const notices =
    reading.header === undefined
      ? [...noticeOfSkipped(rows, top), ...noticeOfLoneNumber(rows, top, file)]
      : [];
  if (footer) notices.push(`skipped the totals or remarks from ${describeRow(footer)} on.`);
  const details = {
    delimiter,
    decimal: mark,
    header: top.header ? `line ${top.header.line}` : "none",
  };
  return {
    grid: { header, kinds, sample, height, mark, rowNoun: "line", scan, scanParts: scanData },
    details,
    notices,
  };
}

const describeRow = ({ cells, line }: Row): string =>
  `line ${line} (${describeValue(cells.join(" ").trim())})`;

function noticeOfSkipped(rows: readonly Row[], { header, start }: Top): string[] {
  const skipped = rows
    .slice(0, start)
    .filter(({ cells, line }) => line !== header?.line && !isComment(cells));
  if (skipped.length === 0) return [];
  const others = skipped.length > 1 ? ` and ${skipped.length - 1} more` : "";
  return [`skipped ${describeRow(skipped[0])}${others} above the data.`];
}

/** A lone number on top may be a name, as pandas writes `0` for a series that has none. */
function noticeOfLoneNumber(rows: readonly Row[], { header, start }: Top, file: string): string[] {
  const { cells, line } = header ?? rows[start];
  if (cells.length > 1 || kindOf(cells[0]) !== "number") return [];
  const taken = `took the ${cells[0].trim()} on line ${line} for`;
  if (header) return [`${taken} the column's name. Pass --header 0 if it is a sample.`];
  const mayBePandas = cells[0] === "0" && isNamedAsCsv(file);
  return mayBePandas
    ? [`${taken} a sample. Pass --header ${line} if it is the column's name.`]
    : [];
}

function readFirstRows(
  text: Text,
  delimiter: Delimiter,
  endLine: number,
  file: string,
): { rows: Row[]; areAll: boolean } {
  const rows: Row[] = [];
  let cellCount = 0;
  let areAll = true;
  scanParts(
    text,
    delimiter,
    file,
    joinParts((cells, line) => {
      if (line >= endLine) return true;
      const isExcelHint = line === 1 && cells[0].startsWith("sep=");
      if (!isExcelHint) rows.push({ cells, line });
      cellCount += cells.length;
      areAll = isComment(cells) || !isEnough(rows.length, cellCount);
      return !areAll;
    }),
  );
  return { rows, areAll };
}

/** Mends a header that lacks the cell above R's row names, or has a delimiter too many. */
function fitHeader(names: string[], sample: readonly string[][]): string[] {
  const [first] = sample;
  if (names.length > first.length && names.slice(first.length).every(isBlank))
    return names.slice(0, first.length);
  const isOneShort =
    sample.every((cells) => cells.length === names.length + 1) &&
    !sample.every((cells) => isBlank(cells.at(-1)!));
  const firsts = sample.map((cells) => +cells[0]);
  // Dates below the name `date` are in their place, and a cell to their right is one too many.
  const hasRowNames =
    kindOf(first[0]) === "number"
      ? isCounting(firsts) || isEvenlySpaced(firsts)
      : !namesTime(names[0]) || kindOf(first[1] ?? "") === "time";
  return isOneShort && hasRowNames ? ["", ...names] : names;
}

/** The decimal mark, by the first number that only one of them can read. */
function findMark(
  text: Text,
  delimiter: Delimiter,
  scan: Grid["scanParts"],
  kinds: Grid["kinds"],
  file: string,
): DecimalMark {
  const hasCommasInCells = text.includes(delimiter === "comma" ? '"' : ",");
  if (!hasCommasInCells && !(delimiter === "semicolon" && text.includes("."))) return "point";

  let mark: DecimalMark | undefined;
  let doubt: { cell: string; line: number } | undefined;
  scan((cells, line, first) =>
    cells.some((cell, i) => {
      if (kinds[first + i] === "text" || kinds[first + i] === "time" || !/[.,]/.test(cell))
        return false;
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
