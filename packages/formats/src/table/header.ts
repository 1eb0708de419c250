import { faultAt } from "../faults.js";
import { namesIds, namesLabels, namesRowNumbers, namesStrings, namesTime } from "../names.js";
import { isCounting, isYear, parseEitherNumber } from "../numbers.js";
import type { Reading } from "../options.js";
import { columnKinds, isBlank, isValue, kindOf, laterHalf, type CellKind } from "./cells.js";

export interface Row {
  readonly cells: string[];
  readonly line: number;
}

/** The top of a table. */
export interface Top {
  readonly header?: Row;
  /** The index of the first row of data. */
  readonly start: number;
}

/** A row this long that counts 0, 1, 2, … is unlikely to be a series. */
const LONG_COUNT = 8;

/** Finds the header and the first row of data among the first rows of a file. */
export function findTop(rows: readonly Row[], reading: Reading): Top {
  const body = laterHalf(rows).map((row) => row.cells);
  const width = usualWidth(body);
  if (reading.header !== undefined) {
    const above = rows.filter(({ line }) => line <= reading.header!);
    const header = above.find(({ line }) => line === reading.header);
    return { header: header && toHeader(header, width), start: above.length };
  }

  const kinds = columnKinds(body, width);
  if (!kinds.some(isValue)) return findTopOfText(rows, width, reading);
  const first = rows.findIndex(
    (row, i) => isData(row, kinds) && !namesColumnsByNumber(row, rows[i + 1], kinds, reading),
  );
  const above = rows.slice(0, first < 0 ? rows.length : first).map((row) => toHeader(row, width));

  // A title, group names and units all say less about the columns than their names do.
  const candidates = above.filter((row) => canBeHeader(row, width));
  const worth = ({ cells }: Row): number =>
    new Set(cells.filter((cell) => cell !== "")).size + (cells.some(namesTime) ? 0.5 : 0);
  const block = candidates.filter(
    (row) => above.at(-1)!.line - row.line < above.length - above.indexOf(row),
  );
  const best = (block.length > 0 ? block : candidates).reduce<Row | undefined>(
    (most, row) =>
      most && (worth(most) > worth(row) || (worth(most) === worth(row) && !hasNumbers(most)))
        ? most
        : row,
    undefined,
  );
  if (!best) return { start: above.length };

  // A damaged first row of data must be reported, not skipped as a row of units.
  const index = above.indexOf(best);
  const damaged = above.findIndex(
    (row, i) => i > index && hasNumbers(row) && !isComment(rows[i].cells),
  );
  const start = damaged < 0 ? above.length : damaged;
  return { header: joinIfRepeated(best, above.slice(0, start)), start };
}

export const isComment = (cells: readonly string[]): boolean =>
  cells[0] === "#" || cells[0].startsWith("# ");

const hasNumbers = ({ cells }: Row): boolean => cells.some((cell) => /(^|\s)-?\d/.test(cell));

function usualWidth(rows: readonly string[][]): number {
  const widths = rows.map((cells) => cells.length).sort((a, b) => a - b);
  return widths[widths.length >> 1];
}

/** A row is data if it has values where the table has them, and no word above a column of times. */
function isData({ cells }: Row, kinds: readonly CellKind[]): boolean {
  if (isComment(cells)) return false;
  const own = cells.map(kindOf);
  if (own.every((kind) => kind === "missing")) return true;
  const matches = own.filter(
    (kind, column) => isValue(kind) && kind === (kinds[column] ?? "number"),
  );
  if (matches.includes("time")) return true;
  if (cells.length !== kinds.length) return 2 * matches.length > cells.length;
  const first = kinds.findIndex(isValue);
  const isKeyAndValue = own[first] === "text" && (kinds[first] === "time" || matches.length === 1);
  const isAllMissing = kinds.every((kind, column) => !isValue(kind) || own[column] === "missing");
  return matches.length > 0 ? !isKeyAndValue : isAllMissing && !cells.some(isBlank);
}

/** Tells a header such as `country,1960,1961`, or pandas' `,0,1,2`, from a row of data. */
function namesColumnsByNumber(
  row: Row,
  next: Row | undefined,
  kinds: readonly CellKind[],
  { file }: Reading,
): boolean {
  const numbersOf = (cells: string[]): number[] =>
    cells.map(parseEitherNumber).filter(Number.isFinite);
  const areYears = (values: number[]): boolean =>
    values.every(
      (value, i) =>
        isYear(value) &&
        (i === 0 || Math.abs(value - values[i - 1]) === Math.abs(values[1] - values[0])),
    ) && values[0] !== values[1];
  const [numbers, below] = [numbersOf(row.cells), numbersOf(next?.cells ?? [])];
  if (!next || numbers.length === 0 || !numbers.every(Number.isInteger)) return false;

  const words = row.cells
    .slice(0, kinds.findLastIndex(isValue) + 2)
    .filter((cell, column) => kindOf(cell) !== "number" && (column === 0 || !isBlank(cell)));
  const hasKnownName = words.some((word) =>
    [namesIds, namesLabels, namesTime].some((names) => names(word)),
  );
  if (hasKnownName) return true;
  if (numbers.length > 1 && areYears(numbers)) return !below.every(isYear);
  if (!isCounting(numbers)) return false;
  if (words.some(namesRowNumbers)) return numbers[0] === 0 || numbers.length >= LONG_COUNT;
  if (numbers.length < 2 || isCounting(below)) return false;
  if (numbers[0] === 0 && words.length === 0 && !below.every(Number.isInteger)) return true;
  if (numbers.length < LONG_COUNT) return false;
  throw faultAt(
    file,
    `line ${row.line}`,
    `this may be data, or the numbers of the columns. Pass --header 0 for data, or else --header ${row.line}.`,
  );
}

/** With no numbers to go by, several columns have a header, and one has it if it reads like one. */
function findTopOfText(rows: readonly Row[], width: number, { name }: Reading): Top {
  const index = rows.findIndex((row) => canBeHeader(row, width) && !isComment(row.cells));
  const header = index < 0 ? undefined : toHeader(rows[index], width);
  const isNamed = name === undefined ? width > 1 : !/^\d+$/.test(name);
  return header && (isNamed || header.cells.some(namesStrings))
    ? { header, start: index + 1 }
    : { start: 0 };
}

/** Trims the names, and takes off the `#` that NumPy writes before them. */
function toHeader({ cells, line }: Row, width: number): Row {
  const names = cells
    .slice(cells[0] === "#" && cells.length > width ? 1 : 0)
    .map((cell) => cell.trim());
  return { cells: names.with(0, names[0].replace(/^# +/, "")), line };
}

/** A header names most columns. R leaves out the cell above its row names. */
function canBeHeader({ cells }: Row, width: number): boolean {
  const named = cells.filter((cell) => !isBlank(cell)).length;
  return (
    cells.length >= width - 1 &&
    (named > 1 || (cells.length === width && !isBlank(cells[width - 1])))
  );
}

/** Where names repeat, as in Close, Close above AAPL, MSFT, the other header rows tell them apart. */
function joinIfRepeated(header: Row, above: readonly Row[]): Row {
  const names = header.cells.filter((cell) => cell !== "");
  if (new Set(names).size === names.length) return header;
  const levels = above.filter(({ cells }) => cells.length === header.cells.length);
  const join = (_: string, column: number): string =>
    levels
      .map(({ cells }) => cells[column])
      .filter(Boolean)
      .join(" ");
  return { cells: header.cells.map(join), line: header.line };
}
