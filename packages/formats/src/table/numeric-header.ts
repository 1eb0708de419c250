import { faultAt } from "../faults.js";
import { isNamedAsCsv, namesIds, namesLabels, namesRowNumbers, namesTime } from "../names.js";
import { isCounting, isEvenlySpaced, isYear, parseEitherNumber } from "../numbers.js";
import { isBlank, kindOf, type CellKind } from "./cells.js";
import type { Row } from "./grid.js";

/** A row this long that counts 0, 1, 2, … is unlikely to be a series. */
const LONG_COUNT = 8;

/** Fewer numbers than this show no habit of their writer, and no course of their series. */
const TELLING_COUNT = 8;

/** So many columns tell as much as all. */
const TELLING_COLUMNS = 500;

/** The numbers below a bare whole number of the first row, as they are written. */
interface Topped {
  readonly head: number;
  readonly below: readonly string[];
}

const isBare = (cell: string): boolean => /^\s*\d+\s*$/.test(cell);

const isMarked = (cell: string): boolean => /[.,e]/i.test(cell);

const numbersIn = (cells: readonly string[]): number[] =>
  cells.map(parseEitherNumber).filter(Number.isFinite);

/** Tells a header such as `country,1960,1961`, or pandas' `,0,1,2` and lone `0`, from a row of data. */
export function isNumericHeader(
  { cells, line }: Row,
  rest: readonly Row[],
  kinds: readonly CellKind[],
  file: string,
): boolean {
  if (rest.length === 0) return false;
  const first = cells.slice(0, TELLING_COLUMNS);
  const numbers = numbersIn(first);
  if (numbers.length === 0 || !numbers.every(Number.isInteger)) return false;
  const next = numbersIn(rest[0].cells.slice(0, TELLING_COLUMNS));
  const words = [...first, ...cells.slice(TELLING_COLUMNS).slice(-1)].filter(
    (cell, column) => kindOf(cell) === "text" || (column === 0 && isBlank(cell)),
  );
  if (words.some((word) => namesIds(word) || namesLabels(word) || namesTime(word))) return true;
  if (numbers.length > 1 && numbers.every(isYear)) return !next.some(isYear);
  const areDistinct = new Set(numbers).size === numbers.length;
  if (!areDistinct || first.some((cell) => kindOf(cell) === "time")) return false;

  const columns = first.flatMap((head, column): Topped[] => {
    const below = rest
      .map((row) => row.cells[column] ?? "")
      .filter((cell) => kindOf(cell) === "number");
    return isBare(head) && below.length > 0 ? [{ head: +head, below }] : [];
  });
  const counts = isCounting(numbers) && (numbers[0] === 0 || numbers.length > 1);
  const isApart = (column: Topped): boolean => standsApart(column, counts, file);
  if (columns.length === numbers.length && columns.every(isApart)) return true;
  if (kinds[0] === "time" && isBlank(cells[0]) && columns.length > 0) return true;

  if (!isCounting(numbers)) return false;
  if (words.some(namesRowNumbers)) return numbers[0] === 0 || numbers.length >= LONG_COUNT;
  if (numbers.length < 2 || (next.length > 1 && isCounting(next))) return false;
  // A number above dates; or a name above numbers, as in an oscilloscope's `x-axis,1,2`.
  if (kinds[0] === "time" || (kinds[0] === "number" && kindOf(cells[0]) === "text")) return true;

  const clock = [0, ...numbersIn(columns.at(0)?.below ?? [])];
  const startsClock = kinds[0] === "number" && clock.length > 3 && isEvenlySpaced(clock);
  const isPandas = numbers[0] === 0 && words.length === 0 && !startsClock;
  if (isPandas && columns.some(({ below }) => below.some(isMarked))) return true;
  const mayBePandas = isPandas && (numbers.length > 2 || rest.length >= LONG_COUNT);
  if (numbers.length < LONG_COUNT && !mayBePandas) return false;
  throw faultAt(
    file,
    `line ${line}`,
    `this may be data, or the numbers of the columns. ` +
      `Pass --header 0 for data, or else --header ${line}.`,
  );
}

/**
 * Whether a bare whole number is no sample of the column below it. Either the column's writer would
 * have spelt it `0.0`, or its series does not lead away from it.
 *
 * @param counts - The row counts its columns, as that of pandas does.
 */
function standsApart({ head, below }: Topped, counts: boolean, file: string): boolean {
  const isLong = below.length >= TELLING_COUNT;
  if (!counts && !isLong) return false;
  const values = numbersIn(below);
  const steps = values.slice(1).map((value, i) => Math.abs(value - values[i]));
  const leaps = steps.length > 1 && Math.abs(values[0] - head) > 3 * Math.max(...steps);
  if (!below.every(isMarked))
    return counts && isLong && leaps && isNamedAsCsv(file) && below.every(isBare);
  if (leaps || below.some((cell) => /[.,]\d*0\s*(e|$)/i.test(cell))) return true;

  // A curve or a walk may well start at 0. Noise, whose steps are as wide as its spread, does not.
  const mean = meanOf(values);
  return counts && isLong && meanOf(steps) > meanOf(values.map((value) => Math.abs(value - mean)));
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
