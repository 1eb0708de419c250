import { fault } from "../faults.js";
import { isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { commonLength } from "./grid.js";
import { expectsLabels, SHORTEST_USUAL_SERIES } from "./layout.js";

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
    const neighborCount = new Set(rows.map((row) => row[1])).size;
    if (classCount > 1 && 2 * classCount <= neighborCount) return "labels";
    if (!repeats || classCount > SHORTEST_USUAL_SERIES) return "data";
    if (!isLong) return "doubtful";
  }
  throw fault(
    file,
    "the first number of each row may be a label or a value. Pass --label 1 or --label none.",
  );
}

/** Whether rows end with a label, as data sets for machine learning often do. */
export function endsWithLabels(rows: readonly Float64Array[], { label }: Reading): boolean {
  const width = rows[0].length;
  const last = rows.map((row) => row[width - 1]);
  const classCount = new Set(last).size;
  if (label === "none" || width < 3 || !last.every(Number.isInteger)) return false;
  const varies = classCount > 1 && 2 * classCount <= rows.length;
  // Zeros may pad the values, so it is enough that they differ from the last column in kind.
  return (
    varies &&
    hasFractionsAt(rows, 0) &&
    (hasFractionsAt(rows, width - 2) ||
      rows.some((row) => row[width - 2] === 0 && row[width - 1] !== 0))
  );
}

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
