import { fold, namesCalendarPart, namesIds, namesRowNumbers, namesTime } from "../names.js";
import { isCounting, isEvenlySpaced, isSorted, isYear } from "../numbers.js";
import { isEpoch } from "../time-values.js";
import { isWhole, type Column } from "./load.js";

/** In fewer rows than this, a named column may rise evenly by chance. */
const FEWEST_EVEN_ROWS = 10;

/** The share by which the steps of a logger's clock may vary. */
const CLOCK_JITTER = 0.25;

/** The columns that tell where a row lies, and so are not data: times, and row numbers. */
export function findPositions(columns: readonly Column[]): Column[] {
  const times = columns.filter(({ kind }) => kind === "time");
  const numeric = columns.filter(
    ({ kind, values }) => kind === "number" && values.some(Number.isFinite),
  );
  const positions = numeric.filter(
    (column) =>
      isPositionByName(column, column === numeric.at(-1), times.length > 0) ||
      isPositionByValues(column, column === numeric[0], times.length > 0),
  );
  // A table holds some data, whatever its last column is called.
  const hasValues = positions.length < numeric.length;
  return [...times, ...(hasValues ? positions : positions.slice(0, -1))];
}

function isPositionByName(column: Column, isLast: boolean, hasDates: boolean): boolean {
  const { heading, index, values } = column;
  if (heading === undefined) return false;
  if (heading === "") return index === 0;
  if (namesRowNumbers(heading)) return isWhole(column) && (index === 0 || isSorted(values));
  if (namesIds(heading)) return isEvenlySpaced(values);
  if (namesCalendarPart(heading)) return isWhole(column) || isYear(Math.floor(values[0]));
  // T is also a stock, and a last column named time may be how long something took.
  if (!namesTime(heading) || (hasDates && fold(heading) === "t")) return false;
  return !isLast || isWhole(column) || isSorted(values);
}

function isPositionByValues(column: Column, isFirst: boolean, hasDates: boolean): boolean {
  const { heading, index, values } = column;
  const isLong = values.length >= FEWEST_EVEN_ROWS;
  if (heading !== undefined && isLong && isCounting(values)) return true;
  if (isFirst && values.every(isYear))
    return isEvenlySpaced([...new Set(values)]) || (isLong && !hasDates && isSorted(values));
  if (index > 0) return false;
  if (isLong && isWhole(column) && isEvenlySpaced(values, CLOCK_JITTER)) return true;
  if (heading !== undefined) return false;
  return isEvenlySpaced(values) || (values.every(isEpoch) && isSorted(values));
}
