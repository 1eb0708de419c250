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
  const ask = (): never => {
    throw faultAt(
      file,
      `line ${line}`,
      `this may be data, or a header of numbers. ` +
        `Pass --header 0 for data, or else --header ${line}.`,
    );
  };
  const holdsForAll = (holds: (column: Topped) => boolean): boolean =>
    columns.length === numbers.length && columns.every(holds);
  const isLone = numbers.length === 1;
  const counts = isCounting(numbers) && (numbers[0] === 0 || !isLone);
  const isZeroBased = counts && numbers[0] === 0;
  if (isZeroBased && holdsForAll(isPadded)) return true;
  const isApart = holdsForAll((column) => standsApart(column, counts, file));
  if (isBlank(cells[0]) && columns.length > 0 && kinds[0] === "time") return true;
  if (isApart && (isBlank(cells[0]) || (words.length > 0 && kinds[0] === "number"))) return true;
  // A series may start with a spike, or with a 0 that its writer did not measure.
  if (isApart) {
    if (isZeroBased && !isLone) return true;
    if (isZeroBased || !isLone || isYear(numbers[0])) ask();
  }

  if (!isCounting(numbers)) return false;
  if (words.some(namesRowNumbers)) return numbers[0] === 0 || numbers.length >= LONG_COUNT;
  if (numbers.length < 2 || (next.length > 1 && isCounting(next))) return false;
  // A number above dates; or a name above numbers, as in an oscilloscope's `x-axis,1,2`.
  if (kinds[0] === "time" || (kinds[0] === "number" && kindOf(cells[0]) === "text")) return true;

  const clock = [0, ...numbersIn(columns.at(0)?.below ?? [])];
  const startsClock = kinds[0] === "number" && clock.length > 3 && isEvenlySpaced(clock);
  const isPandas = numbers[0] === 0 && words.length === 0 && !startsClock;
  const topsFractions = columns.some(({ below }) => below.some(isMarked));
  // Two columns may well start with 0 and 1, as a sine and a cosine do.
  const isChance = numbers.length === 2 && !columns.some((column) => leapOf(column) > 2);
  if (isPandas && topsFractions && !isChance) return true;
  const mayBePandas =
    isPandas && (topsFractions || numbers.length > 2 || rest.length >= LONG_COUNT);
  return (mayBePandas || numbers.length >= LONG_COUNT) && ask();
}

/** Whether the column's writer pads with zeros, and so would have spelt a sample `0.0`. */
const isPadded = ({ below }: Topped): boolean =>
  below.every(isMarked) && below.some((cell) => /[.,]\d*0\s*(e|$)/i.test(cell));

/**
 * Whether a bare whole number is unlike the samples below it.
 *
 * @param counts - The row counts its columns, as that of pandas does.
 */
function standsApart(column: Topped, counts: boolean, file: string): boolean {
  const { below } = column;
  const isLong = below.length >= TELLING_COUNT;
  if (!counts && !isLong) return false;
  const leaps = leapOf(column) > 3;
  const mayBeNames = counts && isLong && isNamedAsCsv(file);
  if (!below.every(isMarked)) return mayBeNames && leaps && below.every(isBare);
  if (leaps || isPadded(column)) return true;

  // A curve or a walk may well start at 0. Noise, whose steps are as wide as its spread, seldom does.
  const values = numbersIn(below);
  const mean = meanOf(values);
  const spread = meanOf(values.map((value) => Math.abs(value - mean)));
  return mayBeNames && meanOf(stepsOf(values)) > spread;
}

/** The step from the first row, as a multiple of the largest step below it. */
function leapOf({ head, below }: Topped): number {
  const [first, ...others] = stepsOf([head, ...numbersIn(below)]);
  return others.length > 1 ? first / Math.max(...others) : 0;
}

const stepsOf = (values: readonly number[]): number[] =>
  values.slice(1).map((value, i) => Math.abs(value - values[i]));

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
