import { describeValue } from "@seqsim/core/engine";
import { fault, faultAt } from "../faults.js";
import { findName, namesLabels, placesOf } from "../names.js";
import { parseNumber, toLabel, type DecimalMark } from "../numbers.js";
import type { Reading } from "../options.js";
import type { SequenceSet } from "../types.js";
import { isBlank, type CellKind } from "./cells.js";

/** The most rows that are looked at to recognise a table. */
export const SAMPLE_ROWS = 400;

export interface Row {
  readonly cells: string[];
  readonly line: number;
}

/** Takes a row's cells and its line, and returns true to stop. */
export type Visitor = (cells: string[], line: number) => boolean | void;

/** Takes some cells of a row, from the column `first` on. Only a very long row has several parts. */
export type PartVisitor = (
  cells: string[],
  line: number,
  first: number,
  isLast: boolean,
) => boolean | void;

/** The rows of a table, from delimited text or from JSON. They are split anew for each scan. */
export interface Grid {
  readonly header?: readonly string[];
  /** What each column holds, going by the sample. */
  readonly kinds: readonly CellKind[];
  /** The first rows of data. */
  readonly sample: readonly (readonly string[])[];
  /** The number of rows, or a little more. */
  readonly height: number;
  readonly mark: DecimalMark;
  readonly rowNoun: "line" | "record";
  scan(visit: Visitor): void;
  /** The same scan, with no need to hold a million cells at once. */
  scanParts(visit: PartVisitor): void;
}

export const noRows = (file: string): Error => fault(file, "the table has no rows of data.");

/** The names of the columns. One that has none goes by its number, from 1. */
export const columnNames = ({ header, kinds }: Grid): string[] =>
  kinds.map((_, column) => header?.[column] || String(column + 1));

export const sampleNumbers = ({ sample, mark }: Grid, column: number): number[] =>
  sample.map((cells) => parseNumber(cells[column] ?? "", mark));

/** Whether a value occurs twice in a column of the sample. */
export function isRepeating({ sample }: Grid, column: number): boolean {
  const cells = sample.map((row) => row[column]?.trim()).filter(Boolean);
  return new Set(cells).size < cells.length;
}

export function placeOfCell({ header, rowNoun }: Grid, line: number, column: number): string {
  const name = header?.[column];
  if (name && rowNoun === "record") return `record ${line}, key ${describeValue(name)}`;
  return `${rowNoun} ${line}, column ${column + 1}${name ? ` (${describeValue(name)})` : ""}`;
}

/** Finds a row again for an error, which spares keeping every row's line. */
export function findCell(grid: Grid, row: number, column: number): { place: string; cell: string } {
  let found = { place: "", cell: "" };
  let rowsToGo = row;
  grid.scan((cells, line) => {
    if (rowsToGo-- > 0) return false;
    found = { place: placeOfCell(grid, line, column), cell: cells[column].trim() };
    return true;
  });
  return found;
}

/** Refuses a ragged row. Empty cells past the last column do no harm. */
export function checkWidth(
  grid: Grid,
  cells: string[],
  line: number,
  file: string,
  cure = "",
  first = 0,
): void {
  const [width, end] = [grid.kinds.length, first + cells.length];
  if (end === width || (end > width && cells.slice(Math.max(0, width - first)).every(isBlank)))
    return;
  const model = grid.header ? "the header" : "the first row";
  const count = `${end} ${end === 1 ? "cell" : "cells"}`;
  throw faultAt(
    file,
    `${grid.rowNoun} ${line}`,
    `the row has ${count}, but ${model} has ${width}.${cure}`,
  );
}

/** The column that `label` names, or else one named as labels usually are. */
export function findLabelColumn(grid: Grid, { file, label, like }: Reading): number | undefined {
  const usual = grid.header && findUsualLabels(grid.header);
  if (label === undefined || label === "none") return usual;
  const names = columnNames(grid);
  // Beside its training set, a file may lack the labels, and a number alone does not show that.
  const mayBeAbsent = like && (!grid.header || placesOf(label, names).length === 0);
  if (mayBeAbsent && lacksLabels(grid, like, label)) return usual;
  return findName(file, "column", label, names);
}

/** A last `y` holds labels after a run of numbered columns. After `x`, it is a coordinate. */
function findUsualLabels(header: readonly string[]): number | undefined {
  const endsWithY =
    header.at(-1) === "y" && header.slice(-6, -1).filter((name) => /\d$/.test(name)).length === 5;
  const named = header.findIndex(namesLabels);
  return named >= 0 ? named : endsWithY ? header.length - 1 : undefined;
}

function lacksLabels(grid: Grid, like: SequenceSet, label: string): boolean {
  return !/^\d+$/.test(label) || grid.kinds.length === commonLength(like);
}

/** The length of a set's series, if they all have the same. */
export function commonLength({ sequences }: SequenceSet): number | undefined {
  const [{ length }] = sequences;
  return sequences.every((sequence) => sequence.length === length) ? length : undefined;
}

export function labelIn(
  grid: Grid,
  cell: string | undefined,
  line: number,
  column: number,
  file: string,
): string {
  const label = toLabel(cell ?? "", grid.mark);
  if (label !== "") return label;
  throw faultAt(file, placeOfCell(grid, line, column), "the label is missing.");
}
