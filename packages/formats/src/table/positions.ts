import {
  fold,
  mentionsDate,
  mentionsTime,
  namesCalendarPart,
  namesCounter,
  namesIds,
  namesRowNumbers,
  namesTime,
} from "../names.js";
import { isCounting, isEvenlySpaced, isSorted, isYear } from "../numbers.js";
import { isCompactDate, isEpoch } from "../time-values.js";
import { isWhole, type Column } from "./load.js";

/** In fewer rows than this, a named column may rise evenly by chance. */
const FEWEST_EVEN_ROWS = 10;

/** The share by which the steps of a logger's clock may vary. */
const CLOCK_JITTER = 0.25;

/** The same for seconds that are rounded, as steps of 1/360 are to 0.003 and 0.002. */
const ROUNDING_JITTER = 0.51;

/** A few numbers near 2000 that lie further apart than this are more likely prices than years. */
const LONGEST_YEAR_STEP = 3;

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
  if (namesCounter(heading))
    return isWhole(column) && values[1] - values[0] === 1 && isEvenlySpaced(values);
  if (namesCalendarPart(heading)) return isWhole(column) || isYear(Math.floor(values[0]));
  // T is also a stock, and a last column named time may be how long something took.
  if (!namesTime(heading) || (hasDates && fold(heading) === "t")) return false;
  return !isLast || isWhole(column) || isSorted(values);
}

function isPositionByValues(column: Column, isFirst: boolean, hasDates: boolean): boolean {
  const { heading, index, values } = column;
  const isLong = values.length >= FEWEST_EVEN_ROWS;
  if (heading !== undefined && isLong && isCounting(values)) return true;
  if (holdsStamps(column)) return true;
  if (isFirst && values.every(isYear)) {
    const isDense = Math.abs(values.at(-1)! - values[0]) < LONGEST_YEAR_STEP * values.length;
    const isInOrder = (isLong || isDense) && !hasDates && isSorted(values);
    return isInOrder || isEvenlySpaced([...new Set(values)]);
  }
  if (index > 0) return false;
  if (isLong && isWhole(column) && isEvenlySpaced(values, CLOCK_JITTER)) return true;
  if (heading !== undefined) return isLong && isEvenlySpaced(values);
  return (
    isEvenlySpaced(values, isLong && !isWhole(column) ? ROUNDING_JITTER : undefined) ||
    (values.every(isEpoch) && isSorted(values))
  );
}

/** Whether numbers are dates such as 20240131, or a clock that counts from 1970. */
function holdsStamps({ name, values }: Column): boolean {
  if (values.length > 2 && values.every(isCompactDate)) return true;
  if (!values.every(isEpoch)) return false;
  if (mentionsDate(name)) return true;
  // Durations in nanoseconds are as large, but go up and down.
  if (mentionsTime(name)) return isMostlySorted(values);
  // So are populations and byte counts, whose steps vary, or are a larger share of them.
  const step = Math.abs(values.at(-1)! / values[0] - 1) / values.length;
  return values.length >= FEWEST_EVEN_ROWS && step < 1e-4 && isEvenlySpaced(values);
}

/** Whether four steps in five go one way. In long form, a clock starts over for each series. */
function isMostlySorted(values: Float64Array): boolean {
  const stepsThatGo = (sign: number): number =>
    values.reduce((count, value, row) => count + +(sign * (value - values[row - 1]) > 0), 0);
  const [up, down] = [stepsThatGo(1), stepsThatGo(-1)];
  return 5 * Math.min(up, down) <= up + down;
}
