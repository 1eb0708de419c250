import { describeValue } from "@seqsim/core/engine";
import { faultAt } from "../faults.js";
import { namesStrings, namesTime } from "../names.js";
import { isMissing } from "../numbers.js";
import type { Reading } from "../options.js";
import { columnKinds, isBlank, isValue, kindOf, laterHalf, type CellKind } from "./cells.js";
import type { Row } from "./grid.js";
import { isNumericHeader } from "./numeric-header.js";

/** The top of a table. */
export interface Top {
  readonly header?: Row;
  /** The index of the first row of data. */
  readonly start: number;
}

/** The start of a longer row than this tells as much as all of it. */
const LONG_ROW = 10_000;

export const isComment = ([first]: readonly string[]): boolean =>
  first === "#" || first.startsWith("# ");

const mentionsNumbers = ({ cells }: Row): boolean =>
  cells.some((cell) => /(^|\s)-?\d(?!\/\p{L})/u.test(cell));

/** Finds the header and the first row of data among the first rows of a file. */
export function findTop(rows: readonly Row[], reading: Reading): Top {
  const body = laterHalf(rows).map((row) => row.cells);
  const width = body.map((cells) => cells.length).sort((a, b) => a - b)[body.length >> 1];
  if (reading.header !== undefined) {
    const above = rows.filter(({ line }) => line <= reading.header!);
    const header = above.find(({ line }) => line === reading.header);
    return { header: header && toHeader(header, width), start: above.length };
  }

  const kinds = columnKinds(body, Math.min(width, LONG_ROW));
  if (!kinds.some(isValue)) return findTopOfText(rows, width, reading);
  let first = rows.findIndex((row) => isData(row, kinds));
  const isBelowNames = rows.slice(0, first).some((row) => namesAll(row, kinds));
  if (
    first >= 0 &&
    !isBelowNames &&
    isNumericHeader(rows[first], rows.slice(first + 1), kinds, reading.file)
  )
    first = rows.findIndex((row, i) => i > first && isData(row, kinds));
  const above = rows.slice(0, first < 0 ? rows.length : first).map((row) => toHeader(row, width));
  // NumPy writes its header as a comment, but a row of numbers in one is data that was struck out.
  const isStruckOut = (row: Row, i: number): boolean =>
    isComment(rows[i].cells) && isValue(kindOf(row.cells.at(-1)!));
  const header = chooseHeader(
    above.filter((row, i) => !isStruckOut(row, i)),
    width,
  );
  if (!header) return { start: above.length };
  checkNotDamagedData(header, reading.file);

  // A damaged first row of data must be reported, not skipped as a row of units.
  const damaged = above.findIndex(
    (row, i) => row.line > header.line && mentionsNumbers(row) && !isComment(rows[i].cells),
  );
  const start = damaged < 0 ? above.length : damaged;
  return { header: joinIfRepeated(header, above.slice(0, start)), start };
}

/** Whether a row has a name of its own for each column. */
const namesAll = ({ cells }: Row, kinds: readonly CellKind[]): boolean =>
  !isComment(cells) && new Set(cells.filter((cell) => !isBlank(cell))).size === kinds.length;

/** Asks about a header that would be a row of numbers but for a slip, as in `1.2.3` or `12x`. */
function checkNotDamagedData({ cells, line }: Row, file: string): void {
  const isWord = (cell: string): boolean => kindOf(cell) !== "number";
  const at = cells.findIndex(isWord);
  if (
    at < 0 ||
    at !== cells.findLastIndex(isWord) ||
    !/^[-+.,]*\d/.test(cells[at]) ||
    /\p{L}{3}/u.test(cells[at])
  )
    return;
  throw faultAt(
    file,
    `line ${line}`,
    `${describeValue(cells[at])} is not a finite number. If it names a column, pass --header ${line}.`,
  );
}

/** A row is data if it has values where the table has them, and is no `key,value` note. */
function isData(row: Row, kinds: readonly CellKind[]): boolean {
  const cells = row.cells.slice(0, LONG_ROW);
  if (isComment(cells)) return false;
  const own = cells.map(kindOf);
  const matches = own.filter(
    (kind, column) => isValue(kind) && kind === (kinds[column] ?? "number"),
  );
  if (matches.includes("time")) return true;
  if (cells.length !== kinds.length) return 2 * matches.length > cells.length;
  if (matches.length === 0) {
    // Missing values are data, but a title that is padded with empty cells is not.
    const values = cells.filter((_, column) => isValue(kinds[column]));
    return !isBlank(cells[0]) && values.every(isMissing) && !values.every(isBlank);
  }
  const first = kinds.findIndex(isValue);
  return own[first] !== "text" || (kinds[first] === "number" && matches.length > 1);
}

/** Of the rows above the data, the one with the most names: a title, groups and units have fewer. */
function chooseHeader(above: readonly Row[], width: number): Row | undefined {
  const isNextToData = ({ line }: Row): boolean =>
    above.at(-1)!.line - line === above.filter((row) => row.line > line).length;
  const merits = (row: Row): number[] =>
    [
      row.cells.slice(width + 1).every(isBlank),
      new Set(row.cells.filter(Boolean)).size,
      row.cells.some(namesTime),
      isNextToData(row),
      !mentionsNumbers(row),
    ].map(Number);
  const byMerit = (a: Row, b: Row): number =>
    merits(b)
      .map((merit, i) => merit - merits(a)[i])
      .find(Boolean) ?? 0;
  return above
    .filter((row) => canBeHeader(row, width))
    .sort(byMerit)
    .at(0);
}

/** With no numbers to go by, several columns have a header, and one has it if it reads like one. */
function findTopOfText(rows: readonly Row[], width: number, { name }: Reading): Top {
  const index = rows.findIndex((row) => canBeHeader(row, width) && !isComment(row.cells));
  const header = index < 0 ? undefined : toHeader(rows[index], width);
  const isNamed = name === undefined ? width > 1 : !/^\d+$/.test(name);
  const hasHeader =
    header && (isNamed || header.cells.some(namesStrings) || header.cells[0] === "0");
  return hasHeader ? { header, start: index + 1 } : { start: 0 };
}

/** Trims the names, and takes off the `#` that NumPy writes before them. */
function toHeader({ cells, line }: Row, width: number): Row {
  const hasLoneMark = cells[0] === "#" && cells.length > width;
  const names = cells.slice(hasLoneMark ? 1 : 0).map((cell) => cell.trim().normalize());
  return { cells: names.with(0, names[0].replace(/^#( +|(?=\p{L}))/u, "")), line };
}

/** A header has two names or more, or one above the last column. R leaves out the first cell. */
function canBeHeader({ cells }: Row, width: number): boolean {
  const nameCount = cells.filter((cell) => !isBlank(cell)).length;
  if (nameCount > 1) return cells.length >= width - 1;
  return cells.length === width && !isBlank(cells[width - 1]);
}

/** Where names repeat, as in Close, Close above AAPL, MSFT, the other header rows tell them apart. */
function joinIfRepeated(header: Row, above: readonly Row[]): Row {
  const names = header.cells.filter(Boolean);
  if (new Set(names).size === names.length) return header;
  const levels = above.filter(({ cells }) => cells.length === header.cells.length);
  const join = (_: string, column: number): string =>
    levels
      .map(({ cells }) => cells[column])
      .filter(Boolean)
      .join(" ");
  return { cells: header.cells.map(join), line: header.line };
}
