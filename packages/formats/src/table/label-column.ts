import { fault } from "../faults.js";
import { countDistinct, isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { commonLength } from "./grid.js";
import { expectsLabels, isNamedAsUcr, SHORTEST_USUAL_SERIES } from "./layout.js";

/** Rows of numbers that nothing names. */
export interface BareRows {
  readonly count: number;
  at(row: number): Float64Array;
}

/** What the number at one end of each row is. `doubtful` is data that deserves a notice. */
export type EndRole = "labels" | "row numbers" | "data" | "doubtful";

/** Whole numbers are no coincidence if the chance of them is below this. */
const SLIM_CHANCE = 0.001;

/** So many rows tell as much as all about the values beside a label. */
const TELLING_ROWS = 10_000;

/**
 * Tells whether rows of bare numbers start with a label, as in UCR files. Labels are whole numbers
 * that stand out from the values: these have fractions, or vary much more.
 */
export function roleOfFirst(rows: BareRows, reading: Reading): EndRole {
  const { file, like, label } = reading;
  const first = columnAt(rows, 0, rows.count);
  const width = rows.at(0).length;
  const isWhole = 2 * first.filter(Number.isNaN).length < rows.count && !first.some(isFraction);
  if (label === "none" || width < 2 || !isWhole) return "data";

  const length = like?.kind === "series" ? commonLength(like) : undefined;
  if (length === width) return "data";
  if ((like?.labels && length === width - 1) || expectsLabels(reading)) return "labels";
  if (rows.count > 2 && isCounting(first)) return "row numbers";

  const classCount = varietyOf(first);
  const repeats = classCount < rows.count;
  const isLong = width >= SHORTEST_USUAL_SERIES;
  if (shareOfWhole(rows) < 0.5) {
    if (classCount > 1 && (repeats || isLong)) return "labels";
    if (!isLong && rows.count < 3) return "doubtful";
  } else {
    if (classCount > 1 && 2 * classCount <= varietyOf(columnAt(rows, 1))) return "labels";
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
 *
 * @param column - The number of the last column, from 1.
 */
export function endsWithLabels(rows: BareRows, reading: Reading, column: number): boolean {
  const { file, label, like, labelled } = reading;
  const width = rows.at(0).length;
  if (label === "none" || width < 3 || !Number.isInteger(rows.at(0)[width - 1])) return false;
  const last = columnAt(rows, width - 1, rows.count);
  if (!last.every(Number.isInteger)) return false;
  if (like?.kind === "series") {
    const length = commonLength(like);
    if (length === width) return false;
    if (length === width - 1 && like.details.labels === `column ${column}`) return true;
  }

  const classCount = varietyOf(last);
  if (!standsOutAtEnd(rows, classCount, file)) return false;
  const followsPadding = last[0] !== 0 && columnAt(rows, width - 2).includes(0);
  if (classCount > 1 || labelled || followsPadding) return true;
  throw fault(
    file,
    `each row ends with ${last[0]}, which may be a label or a value. ` +
      `Pass --label ${column} or --label none.`,
  );
}

function standsOutAtEnd(rows: BareRows, classCount: number, file: string): boolean {
  const width = rows.at(0).length;
  const [first, before, last] = [0, width - 2, width - 1].map((position) =>
    columnAt(rows, position),
  );
  const isFew = 2 * classCount <= rows.count;
  const wholeShare = shareOfWhole(rows);
  // Series that are scaled to their peak may all start with 1.
  const startsAlike = rows.count > 2 && varietyOf(first) === 1 && !isNamedAsUcr(file);
  if (first.some(isFraction) || (startsAlike && wholeShare < 1)) {
    const followsPadding = before.some((value, row) => value === 0 && last[row] !== 0);
    if (followsPadding) return isFew;
    if (classCount === 1 && before.includes(0)) return false;
    const isUnlikely = rows.count > 1 && wholeShare ** rows.count < SLIM_CHANCE;
    return before.some(isFraction) && ((isFew && classCount > 1) || isUnlikely);
  }
  if (!isFew || isNamedAsUcr(file) || wholeShare < 0.5 || isCounting(first)) return false;
  return 3 * classCount <= Math.min(varietyOf(first), varietyOf(before));
}

const columnAt = (rows: BareRows, position: number, most = TELLING_ROWS): Float64Array =>
  new Float64Array(Math.min(rows.count, most)).map((_, row) => rows.at(row)[position]);

const varietyOf = (column: Float64Array): number => countDistinct(column.filter(Number.isFinite));

const isFraction = (value: number): boolean => Number.isFinite(value) && !Number.isInteger(value);

/** The share of whole numbers among the first values of the first rows. */
function shareOfWhole(rows: BareRows): number {
  const values = Array.from({ length: Math.min(rows.count, 20) }, (_, row) => [
    ...rows.at(row).subarray(1, 200),
  ])
    .flat()
    .filter(Number.isFinite);
  return values.filter(Number.isInteger).length / values.length;
}
