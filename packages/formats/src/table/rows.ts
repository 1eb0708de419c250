import type { Content } from "../content.js";
import { fault, faultAt, notANumber } from "../faults.js";
import { limits } from "../limits.js";
import { findName, namesIds, namesRowNumbers } from "../names.js";
import { parseNumber } from "../numbers.js";
import type { Reading } from "../options.js";
import { Records } from "../records.js";
import { detach } from "../text.js";
import { timelineOfCells } from "../time-values.js";
import { allRows, pick, pickTimes, sortByTime } from "../timeline.js";
import { isBlank } from "./cells.js";
import {
  checkWidth,
  columnNames,
  findLabelColumn,
  isRepeating,
  labelIn,
  placeOfCell,
  type Grid,
} from "./grid.js";
import { endsWithLabels, roleOfFirst, type BareRows, type EndRole } from "./label-column.js";
import { expectsLabels, findSteps } from "./layout.js";

/** The columns that hold each part of a series. */
interface Roles {
  readonly values: number[];
  readonly label?: number;
  readonly id?: number;
}

/** The series of a table's rows. An end of their values may yet turn out to be labels or names. */
interface Rows extends BareRows {
  /** The number of values at the start and at the end of each row that are not samples. */
  readonly taken: [start: number, end: number];
  labels?: readonly string[];
  names: readonly string[];
  label?: number;
  readonly notices: string[];
}

/** A series per row, as in UCR files. */
export function readRows(grid: Grid, reading: Reading): Content {
  const roles = findRoles(grid, reading);
  const records = loadRows(grid, roles, reading);
  const { names, labels } = records.toContent();
  const taken: Rows["taken"] = [0, 0];
  const at = (row: number): Float64Array => {
    const [values] = records.channelsAt(row);
    return taken[0] + taken[1] > 0 ? values.subarray(taken[0], values.length - taken[1]) : values;
  };
  const rows: Rows = {
    count: records.count,
    at,
    taken,
    names,
    labels,
    label: roles.label,
    notices: [],
  };
  const placeOf = (row: number, column: number): string =>
    placeOfCell(grid, records.placeOf(row), column);

  // Only where no one has named the columns can labels hide among the values.
  const isBare = !grid.header || findSteps(grid)?.naming === "made up";
  if (isBare && !labels) takeLabels(rows, roles.values, reading);
  const unlabelled = labels ? -1 : (rows.labels?.indexOf("NaN") ?? -1);
  if (unlabelled >= 0)
    throw faultAt(reading.file, placeOf(unlabelled, rows.label!), "the label is missing.");
  const isSettled = !isBare || rows.labels || grid.kinds.includes("text") || asksForRows(reading);
  if (!isSettled && rows.count > roles.values.length - taken[0]) {
    throw fault(
      reading.file,
      "nothing shows whether each row or each column is a series. Pass --layout rows or --layout columns.",
    );
  }

  let timeline = isBare
    ? undefined
    : timelineOfCells(
        roles.values.map((column) => grid.header![column]),
        reading,
      );
  const order = allRows(timeline ? roles.values.length : 0);
  const isReordered = timeline !== undefined && sortByTime(order, timeline);
  if (isReordered) timeline = pickTimes(timeline!, order);
  const { label } = rows;
  return {
    kind: "series",
    layout: "rows",
    channelsAt: (row) => [isReordered ? pick(at(row), order) : at(row)],
    names: rows.names,
    labels: rows.labels,
    details: {
      labels: label === undefined ? "none" : grid.header?.[label] || `column ${label + 1}`,
    },
    notices: rows.notices,
    timelineOf: () => timeline,
    locate: (row, _, position) =>
      placeOf(row, columnOf(roles.values, taken[0] + (order[position] ?? position))),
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

function loadRows(grid: Grid, { values: columns, label, id }: Roles, reading: Reading): Records {
  const { file } = reading;
  const width = grid.kinds.length;
  if (columns.length === 0) throw fault(file, "no column holds values.");
  const mayBeRagged = reading.layout === "rows" && !grid.header && columns.at(-1) === width - 1;
  const cure = grid.header ? "" : " If the series differ in length, pass --layout rows.";
  const positionOf = new Int32Array(width).fill(-1);
  columns.forEach((column, position) => (positionOf[column] = position));

  const records = new Records(grid.height, file, grid.rowNoun);
  const samples = new Float64Array(mayBeRagged ? limits.columns : columns.length);
  let [length, isEmpty] = [0, true];
  let labelCell: string | undefined;
  let idCell: string | undefined;
  grid.scanParts((cells, line, first, isLast) => {
    if (first === 0) {
      length = 0;
      labelCell = idCell = undefined;
    }
    // A long row is known to be blank only at its end.
    isEmpty = (first === 0 || isEmpty) && cells.every(isBlank);
    if (isEmpty && isLast) return;
    const endsOrOverruns = isLast || first + cells.length > width;
    if (!mayBeRagged && endsOrOverruns) checkWidth(grid, cells, line, file, cure, first);
    for (let i = 0; i < cells.length; i++) {
      const column = first + i;
      const position = column < width ? positionOf[column] : mayBeRagged ? length : -1;
      if (column === label) labelCell = cells[i];
      if (column === id) idCell = cells[i];
      if (position < 0) continue;
      samples[position] = parseNumber(cells[i], grid.mark);
      if (samples[position] === Infinity)
        throw faultAt(file, placeOfCell(grid, line, column), notANumber(cells[i]));
      length++;
    }
    if (!isLast) return;
    records.add({
      channels: [samples.slice(0, length)],
      place: line,
      label: label === undefined ? undefined : labelIn(grid, labelCell, line, label, file),
      name:
        id === undefined ? undefined : detach(idCell?.trim().normalize() || String(records.count)),
    });
  });
  return records;
}

/** Moves labels or row numbers out of the values, if an end of the rows holds them. */
function takeLabels(rows: Rows, columns: readonly number[], reading: Reading): void {
  const take = (end: 0 | -1): string[] => {
    const texts = Array.from({ length: rows.count }, (_, row) => String(rows.at(row).at(end)));
    rows.taken[end === 0 ? 0 : 1]++;
    return texts;
  };
  const findLabels = (): EndRole | "last labels" =>
    endsWithLabels(rows, reading, columns.at(-1)! + 1) ? "last labels" : roleOfFirst(rows, reading);
  let role = findLabels();
  if (role === "row numbers") {
    rows.notices.push(
      `took column ${columns[0] + 1} for row numbers. ` +
        `Pass --label 1 if it holds labels, or --label none for values.`,
    );
    rows.names = take(0);
    role = findLabels();
  }
  if (role === "labels" || role === "last labels") {
    rows.label = role === "labels" ? columns[rows.taken[0]] : columns.at(-1);
    rows.labels = take(role === "labels" ? 0 : -1);
  }
  if (role === "doubtful")
    rows.notices.push(
      "took the first number of each row for a value. Pass --label 1 if it is a label.",
    );
}
