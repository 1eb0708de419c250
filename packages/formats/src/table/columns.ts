import { describeValue, unknownName } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { fault, faultAt } from "../faults.js";
import {
  findName,
  mentionsDate,
  mentionsTime,
  namesIds,
  namesRowNumbers,
  namesTimeOrPart,
  noticeOfTwins,
  placesOf,
} from "../names.js";
import { isEvenlySpaced, isSorted } from "../numbers.js";
import type { Reading } from "../options.js";
import { allRows, pick, pickTimes, sortByTime, type Timeline } from "../timeline.js";
import { findClock, type Clock } from "./clock.js";
import { findCell, findLabelColumn, type Grid } from "./grid.js";
import { checkComplete, checkNumbers, isWhole, loadColumns, textAt, type Column } from "./load.js";
import {
  countsSamples,
  describesSeries,
  findIdColumns,
  groupRows,
  repeatsTimes,
  rowsOf,
  type Groups,
} from "./long.js";
import { findPositions } from "./positions.js";

/** A table whose series run down its columns, and what each column is for. */
interface Table {
  readonly grid: Grid;
  readonly all: readonly Column[];
  readonly clock?: Clock;
  readonly ids: readonly Column[];
  /** Present in long form. */
  readonly groups?: Groups;
  readonly label?: Column;
  readonly values: readonly Column[];
}

/** A series per column, or long form: whichever the whole table shows. */
export function readDownColumns(grid: Grid, reading: Reading): Content {
  const table = assignRoles(grid, reading);
  const content = table.groups ? readLong(table, table.groups, reading) : readWide(table, reading);
  const { all, clock, ids, values, label } = table;
  const labels = content.labels && label ? [label] : [];
  const used = new Set([...(clock?.columns ?? []), ...ids, ...values, ...labels]);
  const unused = all.filter((column) => !used.has(column) && (column.heading || !isEmpty(column)));
  const roles = { time: clock?.columns ?? [], id: ids, labels, "not data": unused };
  const details = Object.entries(roles)
    .filter(([, columns]) => columns.length > 0)
    .map(
      ([role, columns]) =>
        [role, columns.map((c) => c.heading || `column ${c.name}`).join(", ")] as const,
    );
  const notices = unused.flatMap((column) => noticeOfUnused(column, table, reading));
  return {
    ...content,
    details: Object.fromEntries(details),
    notices: [...(content.notices ?? []), ...noticeOfClock(table, reading), ...notices],
  };
}

const isEmpty = ({ values }: Column): boolean => values.every(Number.isNaN);

const isNamedAsTime = ({ name }: Column): boolean => namesTimeOrPart(name);

function assignRoles(grid: Grid, reading: Reading): Table {
  const { file } = reading;
  const all = loadColumns(grid, reading);
  if (all.length > 0) checkNoSubtotals(all[0], grid, file);
  const label = all[findLabelColumn(grid, reading) ?? -1] as Column | undefined;
  const positions = new Set(findPositions(all.filter((column) => column !== label)));
  // In long form with no header, the step stands between the id and the value.
  const isBareTriple = !grid.header && all.length === 3 && positions.size === 0 && isWhole(all[1]);
  if (isBareTriple && (all[0].kind === "text" || reading.layout === "long")) positions.add(all[1]);
  const clock = findClock([...positions], all);
  for (const column of clock?.columns ?? []) checkComplete(column, "time", grid, file);

  const free = all.filter(
    (column) =>
      column !== label &&
      !positions.has(column) &&
      !(column.kind === "text" && isNamedAsTime(column)),
  );
  let ids = findIdColumns(all, free, clock?.timeline, reading);
  if (ids.length === 0 && label && clock && !reading.layout && repeatsTimes(clock.timeline))
    ids = [label];
  const numeric = free.filter(
    (column) =>
      column.kind === "number" && !ids.includes(column) && (column.heading || !isEmpty(column)),
  );
  for (const column of ids) checkComplete(column, "id", grid, file);
  const groups = ids.length > 0 ? groupRows(ids, file) : undefined;
  const isKey = (column: Column): boolean =>
    namesIds(column.name) && column.index === 0 && isWhole(column);
  const isAside = (column: Column): boolean =>
    !!groups && ((!clock && countsSamples(column, groups)) || describesSeries(column, groups));
  const measured = numeric.filter((column) => !isKey(column) && !isAside(column));
  const values = measured.length > 0 ? measured : numeric;
  if (values.length === 0 && reading.name === undefined)
    throw fault(file, "no column holds values.");
  return { grid, all, clock, ids, groups, label, values };
}

/** Refuses a row such as `Q1 Total` among the samples. One that comes again is a series' name. */
function checkNoSubtotals({ texts, values }: Column, grid: Grid, file: string): void {
  const code = texts.findIndex((text) => /(^|\s)(sub-?)?total$/i.test(text));
  const row = values.indexOf(code);
  if (code < 0 || row !== values.lastIndexOf(code)) return;
  const { place, cell } = findCell(grid, row, 0);
  throw faultAt(file, place, `${describeValue(cell)} sums up other rows. Take out the subtotals.`);
}

/** Tells of numbers that were taken for times by their look alone. */
function noticeOfClock({ clock }: Table, reading: Reading): string[] {
  const column = clock?.columns[0];
  if (column?.kind !== "number" || reading.name !== undefined) return [];
  const { heading, name, values } = column;
  const isObvious =
    heading === undefined
      ? isEvenlySpaced(values)
      : [namesTimeOrPart, namesRowNumbers, mentionsTime, mentionsDate].some((fits) =>
          fits(heading),
        );
  return isObvious ? [] : [`took ${titleOf(column)} for times. Choose it as data with #${name}.`];
}

const titleOf = ({ heading, name }: Column): string =>
  heading ? describeValue(heading) : `column ${name}`;

/** Tells of a column that was left out, where a user may well have meant it to be used. */
function noticeOfUnused(column: Column, { clock }: Table, { name }: Reading): string[] {
  const title = titleOf(column);
  const example = describeValue(column.texts[0]);
  if (column.kind === "text" && isNamedAsTime(column)) {
    return clock ? [] : [`cannot read ${example} as a time, so the rows stay in the file's order.`];
  }
  if (name !== undefined || (column.heading !== undefined && namesRowNumbers(column.heading)))
    return [];
  if (column.kind === "text") {
    return /\d/.test(column.texts[0] ?? "")
      ? [`left out ${title}, as ${example} is not a plain number.`]
      : [];
  }
  const isObvious = column.kind === "time" || isNamedAsTime(column) || namesIds(column.name);
  return isObvious
    ? []
    : [`left out ${title}, which is not taken for data. Choose it with #${column.name}.`];
}

/** The columns of numbers that an address names. Several, as in `#x,y,z`, are channels. */
function chooseColumns(parts: readonly string[], { all, values }: Table, file: string): Column[] {
  const names = all.map(({ name }) => name);
  return parts.map((part) => {
    const isKnown = placesOf(part, names).length > 0 || +part - 1 in names;
    const column = isKnown ? all[findName(file, "column", part, names)] : undefined;
    if (column?.kind === "number") return column;
    throw unknownName(
      file,
      "column of numbers",
      part,
      values.map(({ name }) => name),
    );
  });
}

function splitName(name: string, known: readonly string[]): string[] {
  return placesOf(name, known).length > 0 ? [name] : name.split(",");
}

function readWide(table: Table, { file, name, layout }: Reading): Content {
  const { grid, all, clock, values } = table;
  const names = all.map((column) => column.name);
  const chosen =
    name === undefined ? undefined : chooseColumns(splitName(name, names), table, file);
  const series = chosen ? [chosen] : values.map((column) => [column]);
  for (const column of series.flat()) checkNumbers(column, grid, file);

  let timeline = clock?.timeline;
  const rows = allRows(timeline?.locals.length ?? 0);
  const isReordered = timeline !== undefined && sortByTime(rows, timeline);
  const hasRepeats = timeline !== undefined && repeatsTimes(timeline);
  // Sorting would weave several series into one.
  if (hasRepeats && isReordered && !layout && !isSorted(timeline!.locals)) {
    throw fault(
      file,
      "the times start over, as if series followed one another. " +
        "Name the column that tells them apart with --id, or pass --layout columns to merge them.",
    );
  }
  if (isReordered) timeline = pickTimes(timeline!, rows);
  const index = chosen?.length === 1 ? values.indexOf(chosen[0]) : -1;
  const isLoneColumn = !grid.header && values.length === 1 && !chosen;
  return {
    kind: "series",
    layout: "columns",
    channelsAt: (i) => series[i].map((c) => (isReordered ? pick(c.values, rows) : c.values)),
    names: isLoneColumn
      ? [file.split(/[/\\]/).at(-1)!]
      : series.map((columns) => columns.map((c) => c.name).join()),
    choice: { index: index < 0 ? undefined : index },
    notices: hasRepeats
      ? ["many rows share a time. If the table is in long form, name its ids with --id."]
      : [],
    timelineOf: () => timeline,
    locate: (i, channel, position) =>
      findCell(grid, rows[position] ?? position, series[i][channel].index).place,
  };
}

function readLong(table: Table, groups: Groups, { file, name, label: wanted }: Reading): Content {
  const { grid, clock, ids, label } = table;

  // An address may name an id, columns of values, or both, as in #AAPL,close.
  const idNames = Array.from({ length: groups.bounds.length - 1 }, (_, i) =>
    ids.map((column) => textAt(column, groups.rows[groups.bounds[i]])).join("/"),
  );
  const valueNames = table.all
    .filter(
      (column) => column.kind === "number" && (column.heading || table.values.includes(column)),
    )
    .map((column) => column.name);
  const parts = name === undefined ? [] : splitName(name, [...idNames, ...valueNames]);
  const isColumn = (part: string): boolean =>
    placesOf(part, valueNames).length > 0 && !idNames.includes(part);
  const id = parts.filter((part) => !isColumn(part)).join();
  const index = id === "" ? undefined : findName(file, "record", id, idNames);
  const names = index === undefined ? idNames : [idNames[index]];
  const rowsAt = (i: number): Uint32Array => rowsOf(groups, index ?? i);
  const columns = parts.some(isColumn)
    ? chooseColumns(parts.filter(isColumn), table, file)
    : table.values;
  if (columns.length === 0) throw fault(file, "no column holds values.");
  for (const column of columns) checkNumbers(column, grid, file);

  if (clock) names.forEach((id, i) => putInOrder(rowsAt(i), clock.timeline, id, file));
  const hasLabels = label && wanted !== "none";
  if (hasLabels) checkComplete(label, "label", grid, file);
  const channels = columns.map((column) => pick(column.values, groups.rows));
  const { bounds } = groups;
  return {
    kind: "series",
    layout: "long",
    channelsAt: (i) =>
      channels.map((values) => values.subarray(bounds[index ?? i], bounds[(index ?? i) + 1])),
    names,
    labels: hasLabels ? names.map((_, i) => labelOf(rowsAt(i), label, grid, file)) : undefined,
    choice: { index },
    notices: noticeOfTwins("series", idNames),
    timelineOf: clock && rememberLast((i) => pickTimes(clock.timeline, rowsAt(i))),
    locate: (i, channel, position) =>
      findCell(grid, rowsAt(i)[position], columns[channel].index).place,
  };
}

/** The times of a series are asked for many times in a row, and those of all would fill the memory. */
function rememberLast(timelineOf: (index: number) => Timeline): (index: number) => Timeline {
  let last: { index: number; timeline: Timeline } | undefined;
  return (index) => {
    if (last?.index !== index) last = { index, timeline: timelineOf(index) };
    return last.timeline;
  };
}

function putInOrder(rows: Uint32Array, timeline: Timeline, id: string, file: string): void {
  sortByTime(rows, timeline);
  if (rows.length < 4 || timeline.unit === "instant" || !repeatsTimes(pickTimes(timeline, rows)))
    return;
  const cause = `the times of ${describeValue(id)} repeat, so it is more than one series.`;
  throw fault(file, `${cause} Name all the columns that tell series apart, as in --id a,b.`);
}

function labelOf(rows: Uint32Array, label: Column, grid: Grid, file: string): string {
  const odd = rows.find((row) => label.values[row] !== label.values[rows[0]]);
  if (odd === undefined) return textAt(label, rows[0]);
  const { place, cell } = findCell(grid, odd, label.index);
  const cause = `the label is ${describeValue(cell)}, but ${describeValue(textAt(label, rows[0]))} earlier in the same series.`;
  throw faultAt(file, place, `${cause} Pass --label none to do without labels.`);
}
