import { fault } from "../faults.js";
import { isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { commonLength } from "./grid.js";
import { expectsLabels, isNamedAsUcr, SHORTEST_USUAL_SERIES } from "./layout.js";

const SLIM_CHANCE = 0.001;

/** What the number at one end of each row is. `doubtful` is data that deserves a notice. */
export type EndRole = "labels" | "row numbers" | "data" | "doubtful";

/**
 * Tells whether rows of bare numbers start with a label, as in UCR files. Labels are whole numbers
 * that stand out from the values: these have fractions, or vary much more.
 */
export function roleOfFirst(rows: readonly Float64Array[], reading: Reading): EndRole {
  const { file, like, label } = reading;
  const first = rows.map((row) => row[0]).filter(Number.isFinite);
  const width = rows[0].length;
  const isWhole = 2 * first.length > rows.length && first.every(Number.isInteger);
  if (label === "none" || width < 2 || !isWhole) return "data";

  const length = like?.kind === "series" ? commonLength(like) : undefined;
  if (length === width) return "data";
  if ((like?.labels && length === width - 1) || expectsLabels(reading)) return "labels";
  if (rows.length > 2 && isCounting(first)) return "row numbers";

  const classCount = new Set(first).size;
  const repeats = classCount < rows.length;
  const isLong = width >= SHORTEST_USUAL_SERIES;
  if (isMostlyFractions(rows)) {
    if (classCount > 1 && (repeats || isLong)) return "labels";
    if (!isLong && rows.length < 3) return "doubtful";
  } else {
    if (classCount > 1 && 2 * classCount <= countDistinctAt(rows, 1)) return "labels";
    if (!repeats || classCount > SHORTEST_USUAL_SERIES) return "data";
    if (!isLong) return "doubtful";
  }
  throw fault(
    file,
    "the first number of each row may be a label or a value. Pass --label 1 or --label none.",
  );
}

/**
 * Whether rows end with a label, as data sets for machine learning often do. The last numbers are
 * whole, and stand out from both ends of the values.
 */
export function endsWithLabels(
  rows: readonly Float64Array[],
  reading: Reading,
  column: number,
): boolean {
  const { file, label, like, labelled } = reading;
  const width = rows[0].length;
  if (label === "none" || width < 3 || !rows.every((row) => Number.isInteger(row[width - 1])))
    return false;
  if (like?.kind === "series") {
    const length = commonLength(like);
    if (length === width) return false;
    if (length === width - 1 && like.details.labels === `column ${column}`) return true;
  }
  if (!standsOutAtEnd(rows, reading)) return false;
  if (countDistinctAt(rows, width - 1) > 1 || labelled || breaksAway(rows)) return true;
  throw fault(
    file,
    `each row ends with ${rows[0][width - 1]}, which may be a label or a value. ` +
      `Pass --label ${column} or --label none.`,
  );
}

function standsOutAtEnd(rows: readonly Float64Array[], reading: Reading): boolean {
  const last = rows[0].length - 1;
  const classCount = countDistinctAt(rows, last);
  const isFew = 2 * classCount <= rows.length;
  const startsWithValues =
    hasFractionsAt(rows, 0) ||
    // Series that are scaled to their peak may all start with 1.
    (rows.length > 2 && countDistinctAt(rows, 0) === 1 && !isNamedAsUcr(reading.file));
  const chance = chanceOfWholeColumn(rows);
  if (startsWithValues && (chance < 1 || hasFractionsAt(rows, 0))) {
    if (rows.some((row) => row[last - 1] === 0 && row[last] !== 0)) return isFew;
    return hasFractionsAt(rows, last - 1) && ((isFew && classCount > 1) || chance < SLIM_CHANCE);
  }
  if (!isFew || isNamedAsUcr(reading.file) || isMostlyFractions(rows)) return false;
  const variety = Math.min(countDistinctAt(rows, 0), countDistinctAt(rows, last - 1));
  return 3 * classCount <= variety && !isCounting(rows.map((row) => row[0]));
}

/** Whether the last step of the rows is far larger than the one before it. */
function breaksAway(rows: readonly Float64Array[]): boolean {
  const stepsTo = (end: number): number =>
    rows.reduce((sum, row) => sum + Math.abs(row.at(end)! - row.at(end - 1)!), 0);
  return rows.length > 2 && stepsTo(-1) > 3 * stepsTo(-2);
}

const countDistinctAt = (rows: readonly Float64Array[], position: number): number =>
  new Set(rows.map((row) => row[position])).size;

const isFraction = (value: number): boolean => Number.isFinite(value) && !Number.isInteger(value);

const hasFractionsAt = (rows: readonly Float64Array[], position: number): boolean =>
  rows.some((row) => isFraction(row[position]));

const firstValues = (rows: readonly Float64Array[]): number[] =>
  rows
    .slice(0, 20)
    .flatMap((row) => [...row.subarray(1, 200)])
    .filter(Number.isFinite);

function isMostlyFractions(rows: readonly Float64Array[]): boolean {
  const values = firstValues(rows);
  return 2 * values.filter(isFraction).length > values.length;
}

/** The chance that values like these are whole at one position in every row. */
function chanceOfWholeColumn(rows: readonly Float64Array[]): number {
  const values = firstValues(rows);
  return (values.filter(Number.isInteger).length / values.length) ** rows.length;
}
