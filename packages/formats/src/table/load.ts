import { describeValue } from "@seqsim/core/engine";
import { checkLimit, faultAt, notANumber } from "../faults.js";
import { limits } from "../limits.js";
import { isMissing, parseNumber, toLabel } from "../numbers.js";
import type { Reading } from "../options.js";
import { detach } from "../text.js";
import {
  askForOrder,
  needsOrder,
  orderProvedBy,
  parseTime,
  type DateOrder,
  type TimeUnit,
} from "../times.js";
import { checkWidth, columnNames, findCell, placeOfCell, type Grid } from "./grid.js";

/** A column of a table. Whatever it holds is kept as numbers, which take the least memory. */
export interface Column {
  readonly index: number;
  /** As the header has it, so perhaps empty; `undefined` with no header. */
  readonly heading?: string;
  readonly name: string;
  kind: "number" | "time" | "text";
  /** Numbers, times, or indexes into `texts`. NaN is missing, and Infinity could not be read. */
  values: Float64Array;
  readonly texts: string[];
  offsets?: Float64Array;
  unit?: TimeUnit;
}

/** Reads every column in one pass. A cell that cannot be read is a fault only if its column is used. */
export function loadColumns(grid: Grid, reading: Reading): Column[] {
  checkLimit(reading.file, "series", grid.kinds.length);
  const columns = columnNames(grid).map((name, index): Column => {
    const kind = grid.kinds[index] === "missing" ? "number" : grid.kinds[index];
    return {
      index,
      heading: grid.header?.[index],
      name,
      kind,
      values: new Float64Array(grid.height),
      texts: [],
    };
  });
  const parsers = columns.map((column) => parserFor(column, grid, reading));
  let height = 0;
  grid.scan((cells, line) => {
    checkWidth(grid, cells, line, reading.file);
    for (let c = 0; c < columns.length; c++)
      columns[c].values[height] = parsers[c](cells[c], height);
    height++;
  });
  for (const column of columns) {
    column.values = column.values.subarray(0, height);
    column.offsets &&= column.offsets.subarray(0, height);
    // A column that is empty at the top may turn out to hold remarks.
    if (
      grid.kinds[column.index] === "missing" &&
      column.values.includes(Infinity) &&
      !column.values.some(Number.isFinite)
    ) {
      column.kind = "text";
    }
  }
  return columns;
}

function parserFor(
  column: Column,
  grid: Grid,
  reading: Reading,
): (cell: string, row: number) => number {
  const { mark } = grid;
  if (column.kind === "number") return (cell) => parseNumber(cell, mark);
  if (column.kind === "text") return textParser(column.texts);

  const order = reading.dates ?? findDateOrder(grid, column.index, reading.file);
  return (cell, row) => {
    const time = parseTime(cell, order);
    if (!time) return isMissing(cell) ? NaN : Infinity;
    // Spreadsheets leave out the clock at midnight.
    if (column.unit !== "instant") column.unit = time.unit;
    if (time.offset !== undefined)
      (column.offsets ??= new Float64Array(grid.height))[row] = time.offset;
    return time.local;
  };
}

function textParser(texts: string[]): (cell: string) => number {
  const codes = new Map<string, number>();
  return (cell) => {
    const known = codes.get(cell);
    if (known !== undefined) return known;
    // With more distinct values than there may be series, the column holds no ids.
    if (texts.length > limits.series) return Infinity;
    const text = detach(toLabel(cell));
    const code = text === "" ? NaN : (codes.get(text) ?? texts.push(text) - 1);
    codes.set(text, code);
    if (cell !== text) codes.set(cell, code);
    return code;
  };
}

function findDateOrder(grid: Grid, column: number, file: string): DateOrder | undefined {
  if (!grid.sample.some((cells) => needsOrder(cells[column] ?? ""))) return undefined;
  let order: DateOrder | undefined;
  let first: { cell: string; line: number } | undefined;
  grid.scan((cells, line) => {
    const cell = cells[column] ?? "";
    if (needsOrder(cell)) first ??= { cell, line };
    order = orderProvedBy(cell);
    return order !== undefined;
  });
  if (order || !first) return order;
  throw faultAt(file, placeOfCell(grid, first.line, column), askForOrder(first.cell));
}

/** Refuses a column of values with a cell that could not be read. */
export function checkNumbers(column: Column, grid: Grid, file: string): void {
  const row = column.values.indexOf(Infinity);
  if (row < 0) return;
  const { place, cell } = findCell(grid, row, column.index);
  const cure = grid.kinds.length === 1 ? " For one string per line, pass --format lines." : "";
  throw faultAt(file, place, notANumber(cell) + cure);
}

/** Refuses a column of times, ids or labels unless every row has one. */
export function checkComplete(column: Column, noun: string, grid: Grid, file: string): void {
  const row = column.values.findIndex((value) => !Number.isFinite(value));
  if (row < 0) return;
  const { place, cell } = findCell(grid, row, column.index);
  throw faultAt(
    file,
    place,
    cell === ""
      ? `the ${noun} is missing.`
      : `${describeValue(cell)} is no ${noun} like those of the other rows.`,
  );
}

export const isWhole = ({ values }: Column): boolean =>
  values.every((value) => Number.isInteger(value) || Number.isNaN(value));

export const textAt = ({ kind, values, texts }: Column, row: number): string =>
  kind === "text" ? texts[values[row]] : String(values[row]);
