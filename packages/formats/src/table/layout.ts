import { describeValue } from "@seqsim/core/engine";
import { fault } from "../faults.js";
import { namesCalendarPart, namesIds, namesRowNumbers, namesTime, placesOf } from "../names.js";
import { isCounting, isEvenlySpaced, isYear } from "../numbers.js";
import type { Reading } from "../options.js";
import { monthOf } from "../times.js";
import { kindOf } from "./cells.js";
import { findLabelColumn, isRepeating, sampleNumbers, type Grid } from "./grid.js";

/** Rows with fewer cells than this are more likely moments than series. */
export const SHORTEST_USUAL_SERIES = 10;

/** Whether the file is named as those of the UCR archive are, or the job needs labels. */
export const expectsLabels = ({ file, labelled, label }: Reading): boolean =>
  label !== "none" && (labelled === true || /_(TRAIN|TEST)(\.\w+)*$/.test(file));

/** The columns of a header that are steps of one series: dates, years, months or `t1, t2, …`. */
export function findSteps({
  header,
  kinds,
}: Grid): { columns: number[]; areTimes: boolean } | undefined {
  if (!header) return undefined;
  const numeric = [...kinds.keys()].filter((c) => kinds[c] === "number" || kinds[c] === "missing");
  const isTime = (name: string): boolean =>
    isYear(+name) || kindOf(name) === "time" || (name.length > 2 && monthOf(name) > 0);
  const times = numeric.filter((column) => isTime(header[column]));
  if (times.length > 1 && 2 * times.length >= numeric.length)
    return { columns: times, areTimes: true };

  const counted = numeric.filter(
    (column) => /\d$/.test(header[column]) && !namesRowNumbers(header[column]),
  );
  const prefixes = new Set(counted.map((column) => header[column].replace(/\d{1,9}$/, "")));
  const isCounted =
    counted.length > 1 && prefixes.size === 1 && 2 * counted.length >= numeric.length;
  const stepOf = (column: number): number => +header[column].slice([...prefixes][0].length);
  return isCounted
    ? { columns: counted.sort((a, b) => stepOf(a) - stepOf(b)), areTimes: false }
    : undefined;
}

/** Whether each row is a series. If not, series run down the columns, side by side or in long form. */
export function hasSeriesPerRow(grid: Grid, reading: Reading): boolean {
  if (reading.layout) return reading.layout === "rows";
  const { header, kinds } = grid;
  if (kinds.length === 1) return false;
  const steps = findSteps(grid);
  const hasTimeColumn =
    kinds.includes("time") || header?.some((name) => namesTime(name) || namesCalendarPart(name));
  if (hasTimeColumn) return false;
  if (steps?.areTimes) return true;

  const hasLabels = findLabelColumn(grid, reading) !== undefined;
  const isNarrow = kinds.length < SHORTEST_USUAL_SERIES;
  if (!header) return hasLabels || hasRowsByShape(grid, reading);
  if (hasRepeatedIds(grid, reading)) return false;
  if (steps) {
    if (hasLabels || (kinds[0] === "text" && !isRepeating(grid, 0))) return true;
    // Programs make up such names for a bare matrix. Others, such as ch1, were chosen for series.
    const isMadeUp = /^([vxtf]|att|col|column|step)?[_ ]?\d+$/i.test(header[steps.columns[0]]);
    return isMadeUp && (!isNarrow || expectsLabels(reading)) && hasRowsByShape(grid, reading);
  }
  if (reading.name !== undefined && placesOf(reading.name.split(",")[0], header).length > 0)
    return false;
  if (hasLabels && (!isNarrow || reading.label !== undefined || expectsLabels(reading)))
    return true;
  if (reading.like?.layout === "rows") return true;

  const first = header[0] === "" && kinds[0] !== "text" ? 1 : 0;
  if (!hasLabels && (kinds[first] !== "text" || isRepeating(grid, first))) return false;
  throw fault(
    reading.file,
    `each row may be a series, such as ${describeValue(grid.sample[0].join(" "))}, or each column. ` +
      `Pass --layout rows or --layout columns, or choose a column, as in #${header.at(-1)}.`,
  );
}

/** With no names to go by: a wide table has a series per row, and so has one that starts with labels. */
function hasRowsByShape(grid: Grid, reading: Reading): boolean {
  const { kinds, height } = grid;
  const width = kinds.length;
  if (expectsLabels(reading) || reading.like?.layout === "rows" || width >= SHORTEST_USUAL_SERIES)
    return true;
  const first = sampleNumbers(grid, 0);
  const hasClock = isEvenlySpaced(first) && height > width;
  const isLongForm = width === 3 && isRepeating(grid, 0) && isStepping(sampleNumbers(grid, 1));
  if (hasClock || isLongForm || kinds.filter((kind) => kind === "number").length < 2) return false;
  const hasFractions = !sampleNumbers(grid, 1).every(Number.isInteger);
  const startsWithLabels =
    first.every(Number.isInteger) && 2 * new Set(first).size <= first.length && hasFractions;
  return height <= width || startsWithLabels || kinds.includes("text");
}

/** Whether the values count the samples of each id in turn, or of all ids at once. */
const isStepping = (values: number[]): boolean =>
  isCounting([...new Set(values)]) && new Set(values).size < values.length;

function hasRepeatedIds(grid: Grid, { id }: Reading): boolean {
  const header = grid.header ?? [];
  const column = id === undefined ? header.findIndex(namesIds) : (placesOf(id, header).at(0) ?? -1);
  return column >= 0 && isRepeating(grid, column);
}
