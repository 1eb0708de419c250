import { fault } from "../faults.js";
import { isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { commonLength } from "./grid.js";
import { expectsLabels, isNamedAsUcr, SHORTEST_USUAL_SERIES } from "./layout.js";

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
 * few and whole, and stand out from both ends of the values.
 */
export function endsWithLabels(rows: readonly Float64Array[], reading: Reading): boolean {
  const { file, label, like } = reading;
  const width = rows[0].length;
  if (label === "none" || width < 3 || !rows.every((row) => Number.isInteger(row[width - 1])))
    return false;
  if (like?.kind === "series") {
    const length = commonLength(like);
    if (length === width) return false;
    if (length === width - 1 && like.details.labels === `column ${width}`) return true;
  }

  const classCount = countDistinctAt(rows, width - 1);
  if (classCount === 1 || 2 * classCount > rows.length) return false;
  if (hasFractionsAt(rows, 0)) {
    const followsPadding = rows.some((row) => row[width - 2] === 0 && row[width - 1] !== 0);
    return hasFractionsAt(rows, width - 2) || followsPadding;
  }
  if (isCounting(rows.map((row) => row[0]))) return false;
  const variety = Math.min(countDistinctAt(rows, 0), countDistinctAt(rows, width - 2));
  return !isNamedAsUcr(file) && !isMostlyFractions(rows) && 3 * classCount <= variety;
}

const countDistinctAt = (rows: readonly Float64Array[], position: number): number =>
  new Set(rows.map((row) => row[position])).size;

const isFraction = (value: number): boolean => Number.isFinite(value) && !Number.isInteger(value);

const hasFractionsAt = (rows: readonly Float64Array[], position: number): boolean =>
  rows.some((row) => isFraction(row[position]));

function isMostlyFractions(rows: readonly Float64Array[]): boolean {
  const values = rows
    .slice(0, 20)
    .flatMap((row) => [...row.subarray(1, 200)])
    .filter(Number.isFinite);
  return 2 * values.filter(isFraction).length > values.length;
}
