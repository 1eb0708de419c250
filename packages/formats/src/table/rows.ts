import type { Content } from "../content.js";
import { checkLimit, fault, faultAt } from "../faults.js";
import { findName, namesIds, namesRowNumbers, numbered } from "../names.js";
import type { Reading } from "../options.js";
import { parseSamples } from "../readers/samples.js";
import { timelineOfCells } from "../time-values.js";
import { allRows, pick, pickTimes, sortByTime } from "../timeline.js";
import {
  checkWidth,
  columnNames,
  findLabelColumn,
  isRepeating,
  labelIn,
  placeOfCell,
  type Grid,
} from "./grid.js";
import { endsWithLabels, roleOfFirst, type EndRole } from "./label-column.js";
import { expectsLabels, findSteps } from "./layout.js";

/** The columns that hold each part of a series. */
interface Roles {
  readonly values: number[];
  readonly label?: number;
  readonly id?: number;
}

/** The rows of a table, with the column from which each value came. */
interface Rows {
  values: Float64Array[];
  columns: number[];
  lines: number[];
  labels?: string[];
  names?: string[];
  label?: number;
  notices: string[];
}

/** A series per row, as in UCR files. */
export function readRows(grid: Grid, reading: Reading): Content {
  const rows = loadRows(grid, findRoles(grid, reading), reading);
  // Only where no one has named the columns can labels hide among the values.
  const isBare = !grid.header || findSteps(grid)?.naming === "made up";
  if (isBare && !rows.labels) takeLabels(rows, grid, reading);
  const isSettled = !isBare || rows.labels || grid.kinds.includes("text") || asksForRows(reading);
  if (!isSettled && rows.values.length > rows.columns.length) {
    throw fault(
      reading.file,
      "nothing shows whether each row or each column is a series. Pass --layout rows or --layout columns.",
    );
  }

  let timeline = isBare
    ? undefined
    : timelineOfCells(
        rows.columns.map((column) => grid.header![column]),
        reading,
      );
  const order = allRows(timeline ? rows.columns.length : 0);
  if (timeline && sortByTime(order, timeline)) {
    timeline = pickTimes(timeline, order);
    rows.values = rows.values.map((values) => pick(values, order));
    rows.columns = Array.from(order, (position) => rows.columns[position]);
  }
  const { values, columns, lines, labels, label, notices } = rows;
  return {
    kind: "series",
    layout: "rows",
    series: values.map((samples) => [samples]),
    names: rows.names ?? numbered(values.length),
    labels,
    details: {
      labels: label === undefined ? "none" : grid.header?.[label] || `column ${label + 1}`,
    },
    notices,
    timelineOf: () => timeline,
    locate: (index, _, position) => placeOfCell(grid, lines[index], columnOf(columns, position)),
  };
}

const asksForRows = ({ layout, like, label }: Reading): boolean =>
  layout === "rows" || like?.layout === "rows" || label === "none";

/** The column of a value. Rows of unequal length run on past the columns of the first. */
const columnOf = (columns: readonly number[], position: number): number =>
  columns[position] ?? columns.at(-1)! + 1 + position - columns.length;

function findRoles(grid: Grid, reading: Reading): Roles {
  const { header, kinds } = grid;
  const all = [...kinds.keys()];
  const isNamed = (names: (name: string) => boolean, column: number): boolean =>
    !!header && names(header[column]);
  // Text among the values is a fault to report, so only a header can put a column in their midst.
  const isAside = (column: number): boolean =>
    !!header || column < 2 || column === kinds.length - 1;
  const texts = all.filter((c) => (kinds[c] === "text" || kinds[c] === "time") && isAside(c));

  let label = findLabelColumn(grid, reading);
  const keys = all.filter((column) => isNamed(namesIds, column) && column !== label);
  let id =
    reading.id === undefined
      ? keys.at(0)
      : findName(reading.file, "column", reading.id, columnNames(grid));
  // Text that nothing names holds labels if it repeats, and names if it does not.
  const mayBeLabels = !header || expectsLabels(reading) || reading.like?.labels;
  if (mayBeLabels && reading.label !== "none") {
    label ??= texts.find((column) => column !== id && isRepeating(grid, column));
    if (expectsLabels(reading)) label ??= texts.findLast((column) => column !== id);
  }
  id ??= texts.find((column) => column !== label && !isRepeating(grid, column));

  const taken = [label, id, ...texts, ...keys];
  // Beside dates or numbered steps, other numbers describe the series, as a latitude does.
  const values = (findSteps(grid)?.columns ?? all).filter(
    (c) => !taken.includes(c) && !isNamed(namesRowNumbers, c),
  );
  // A test file may keep the column of labels and leave it empty.
  return {
    values,
    id,
    label: label !== undefined && kinds[label] === "missing" ? undefined : label,
  };
}

function loadRows(grid: Grid, { values: columns, label, id }: Roles, reading: Reading): Rows {
  const { file } = reading;
  const width = grid.kinds.length;
  if (columns.length === 0) throw fault(file, "no column holds values.");
  const mayBeRagged = reading.layout === "rows" && !grid.header && columns.at(-1) === width - 1;
  const valueColumns = new Set(mayBeRagged ? columns : []);
  const cure = grid.header ? "" : " If the series differ in length, pass --layout rows.";
  const [labels, names]: string[][] = [[], []];
  const values: Float64Array[] = [];
  const lines: number[] = [];
  grid.scan((cells, line) => {
    if (!mayBeRagged) checkWidth(grid, cells, line, file, cure);
    const own = mayBeRagged
      ? cells.filter((_, column) => column >= width || valueColumns.has(column))
      : columns.map((column) => cells[column]);
    const placeOf = (position: number): string =>
      placeOfCell(grid, line, columnOf(columns, position));
    checkLimit(file, "series", values.push(parseSamples(own, file, placeOf, grid.mark)));
    if (label !== undefined) labels.push(labelIn(grid, cells, line, label, file));
    if (id !== undefined) names.push(cells[id]?.trim().normalize() || String(lines.length));
    lines.push(line);
  });
  return {
    values,
    columns,
    lines,
    label,
    notices: [],
    ...(label !== undefined && { labels }),
    ...(id !== undefined && { names }),
  };
}

/** Moves labels or row numbers out of the values, if an end of the rows holds them. */
function takeLabels(rows: Rows, grid: Grid, reading: Reading): void {
  const take = (end: 0 | -1): string[] => {
    const taken = rows.values.map((values) => String(values.at(end)));
    rows.values = rows.values.map((values) =>
      end === 0 ? values.subarray(1) : values.subarray(0, -1),
    );
    rows.columns = rows.columns.toSpliced(end, 1);
    return taken;
  };
  const findLabels = (): EndRole | "last labels" =>
    endsWithLabels(rows.values, reading, rows.columns.at(-1)! + 1)
      ? "last labels"
      : roleOfFirst(rows.values, reading);
  let role = findLabels();
  if (role === "row numbers") {
    rows.notices.push(
      `took column ${rows.columns[0] + 1} for row numbers. ` +
        `Pass --label 1 if it holds labels, or --label none for values.`,
    );
    rows.names = take(0);
    role = findLabels();
  }
  if (role === "labels" || role === "last labels") {
    const end = role === "labels" ? 0 : -1;
    rows.label = rows.columns.at(end)!;
    rows.labels = take(end);
    const unlabelled = rows.labels.indexOf("NaN");
    if (unlabelled < 0) return;
    throw faultAt(
      reading.file,
      placeOfCell(grid, rows.lines[unlabelled], rows.label),
      "the label is missing.",
    );
  }
  if (role === "doubtful")
    rows.notices.push(
      "took the first number of each row for a value. Pass --label 1 if it is a label.",
    );
}
