import { describeValue } from "@seqsim/core/engine";
import { fault } from "../faults.js";
import {
  namesCalendarPart,
  namesIds,
  namesRowNumbers,
  namesTimeOrPart,
  placesOf,
} from "../names.js";
import { isCounting, isEvenlySpaced, isYear } from "../numbers.js";
import type { Reading } from "../options.js";
import { monthOf } from "../times.js";
import { kindOf } from "./cells.js";
import { findLabelColumn, isRepeating, sampleNumbers, type Grid } from "./grid.js";

/** Rows with fewer cells than this are more likely moments than series. */
export const SHORTEST_USUAL_SERIES = 10;

export const isNamedAsUcr = (file: string): boolean => /_(TRAIN|TEST)(\.\w+)*$/.test(file);

/** Whether the file is named as those of the UCR archive are, or the job needs labels. */
export const expectsLabels = ({ file, labelled, label }: Reading): boolean =>
  label !== "none" && (labelled === true || isNamedAsUcr(file));

/** The columns of a header that are steps of one series. */
interface Steps {
  readonly columns: number[];
  /** Dates, years or months; names that someone numbered, as `ch1`; or a program's, as `V1`. */
  readonly naming: "times" | "chosen" | "made up";
}

const MADE_UP = /^([vxtf]|att|col|column|step)?[_ ]?$/i;

const knownSteps = /* @__PURE__ */ new WeakMap<Grid, Steps | undefined>();

/** Several rules ask, and a header may have a million names. */
export function findSteps(grid: Grid): Steps | undefined {
  if (!knownSteps.has(grid)) knownSteps.set(grid, readSteps(grid));
  return knownSteps.get(grid);
}

function readSteps({ header, kinds }: Grid): Steps | undefined {
  if (!header) return undefined;
  const numeric = [...kinds.keys()].filter((c) => kinds[c] === "number" || kinds[c] === "missing");
  const isTime = (name: string): boolean =>
    isYear(+name) || kindOf(name) === "time" || (name.length > 2 && monthOf(name) > 0);
  const times = numeric.filter((column) => isTime(header[column]));
  if (times.length > 1 && 2 * times.length >= numeric.length)
    return { columns: times, naming: "times" };

  const counted = numeric.filter(
    (column) => /\d$/.test(header[column]) && !namesRowNumbers(header[column]),
  );
  const prefixes = new Set(counted.map((column) => header[column].replace(/\d{1,9}$/, "")));
  if (counted.length < 2 || prefixes.size > 1 || 2 * counted.length < numeric.length)
    return undefined;
  const [prefix] = prefixes;
  const stepOf = (column: number): number => +header[column].slice(prefix.length);
  return {
    columns: counted.sort((a, b) => stepOf(a) - stepOf(b)),
    naming: MADE_UP.test(prefix) ? "made up" : "chosen",
  };
}

/** Whether each row is a series. If not, series run down the columns, side by side or in long form. */
export function hasSeriesPerRow(grid: Grid, reading: Reading): boolean {
  if (reading.layout) return reading.layout === "rows";
  const { header, kinds } = grid;
  if (kinds.length === 1) return false;
  if (kinds.includes("time") || header?.some(namesTimeOrPart)) return false;
  const steps = findSteps(grid);
  if (steps?.naming === "times") return true;

  const hasLabels = findLabelColumn(grid, reading) !== undefined;
  if (!header) return hasLabels || hasRowsByShape(grid, reading);
  if (hasRepeatedIds(grid, reading)) return false;
  const mayBeSeries = kinds.length >= SHORTEST_USUAL_SERIES || expectsLabels(reading);
  if (steps) {
    if (hasLabels || startsWithNames(grid, header[0], header[steps.columns[0]])) return true;
    return steps.naming === "made up" && mayBeSeries && hasRowsByShape(grid, reading);
  }
  if (reading.name !== undefined && placesOf(reading.name.split(",")[0], header).length > 0)
    return false;
  if (hasLabels && (mayBeSeries || reading.label !== undefined)) return true;
  if (reading.like?.layout === "rows") return true;

  const first = header[0] === "" && kinds[0] !== "text" ? 1 : 0;
  if (!hasLabels && (kinds[first] !== "text" || isRepeating(grid, first))) return false;
  throw fault(
    reading.file,
    `each row may be a series, such as ${describeValue(grid.sample[0].join(" "))}, or each column. ` +
      `Pass --layout rows or --layout columns, or choose a column, as in #${header.at(-1)}.`,
  );
}

/** Whether the first column names each row. An id may be a row number, but not beside `Week 1`. */
function startsWithNames(grid: Grid, heading: string, step: string): boolean {
  const isId = namesIds(heading) && namesCalendarPart(step.replace(/\d+$/, ""));
  return (grid.kinds[0] === "text" || isId) && !isRepeating(grid, 0);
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
  const holdsClasses = (column: number, neighbour: number): boolean => {
    const values = sampleNumbers(grid, column);
    const areFew = values.every(Number.isInteger) && 2 * new Set(values).size <= values.length;
    return areFew && !sampleNumbers(grid, neighbour).every(Number.isInteger);
  };
  if (height <= width || holdsClasses(0, 1) || kinds.includes("text")) return true;
  if (width < 3 || !holdsClasses(width - 1, width - 2) || reading.name !== undefined) return false;
  throw fault(
    reading.file,
    `the last column may hold a label for each row. Pass --label ${width} if it does, or else --layout columns.`,
  );
}

/** Whether the values count the samples of each id in turn, or of all ids at once. */
const isStepping = (values: number[]): boolean =>
  isCounting([...new Set(values)]) && new Set(values).size < values.length;

function hasRepeatedIds(grid: Grid, { id }: Reading): boolean {
  const header = grid.header ?? [];
  const column = id === undefined ? header.findIndex(namesIds) : (placesOf(id, header).at(0) ?? -1);
  return column >= 0 && isRepeating(grid, column);
}
