import { describeValue } from "@seqsim/core/engine";
import { checkLimit, fault } from "../faults.js";
import { findName, namesIds, namesSubject } from "../names.js";
import { countDistinct, isCounting } from "../numbers.js";
import type { Reading } from "../options.js";
import { instantAt, pick, type Timeline } from "../timeline.js";
import { isWhole, type Column } from "./load.js";

/** A table is in long form if more than this share of its rows repeat a time. */
const REPEATED_SHARE = 0.2;

const isTruthValue = (text: string): boolean => /^(true|false|yes|no)$/i.test(text);

export function repeatsTimes(timeline: Timeline): boolean {
  const { locals, offsets } = timeline;
  const instants = offsets ? locals.map((_, row) => instantAt(timeline, row)) : locals;
  return countDistinct(instants) < (1 - REPEATED_SHARE) * instants.length;
}

/** The columns that say which series a row belongs to; none if the series lie side by side. */
export function findIdColumns(
  all: readonly Column[],
  free: readonly Column[],
  timeline: Timeline | undefined,
  { file, id, layout }: Reading,
): Column[] {
  if (layout === "columns") return [];
  const names = all.map(({ name }) => name);
  if (id !== undefined)
    return id.split(",").map((name) => all[findName(file, "column", name, names)]);

  const groupsRows = (column: Column): boolean => {
    // An id that is missing here and there is a fault; a column that is mostly empty holds remarks.
    const filled = column.values.reduce((sum, value) => (Number.isNaN(value) ? sum : sum + 1), 0);
    if (2 * filled <= column.values.length || !isWhole(column)) return false;
    const count = column.kind === "text" ? column.texts.length : countDistinct(column.values);
    return count < filled && (count > 1 || layout === "long");
  };
  const numeric = free.filter(({ kind }) => kind === "number");
  const keys = free.filter(
    (column) =>
      namesIds(column.name) && (column.kind === "text" || numeric.length > 1) && groupsRows(column),
  );
  // Where each row has its own time, a weather_id is a code, and a sensor's numbers may be readings.
  const isId = ({ name, kind, index }: Column): boolean =>
    (namesSubject(name) && (kind === "text" || /id$/i.test(name))) ||
    index === 0 ||
    !timeline ||
    repeatsTimes(timeline);
  const named = keys.filter(isId);
  const texts = free.filter(
    (column) => column.kind === "text" && groupsRows(column) && !column.texts.every(isTruthValue),
  );
  if (named.length > 0) return named;
  if (texts.length === 0 && numeric.length < 2 && !layout) return [];

  const isLong =
    layout === "long" ||
    (timeline ? repeatsTimes(timeline) : texts.length > 0 && numeric.length === 1);
  if (isLong && texts.length > 0)
    return [texts.reduce((a, b) => (b.texts.length > a.texts.length ? b : a))];
  const suspect =
    texts.at(0) ??
    keys.find(({ name }) => namesSubject(name)) ??
    (isLong ? numeric.slice(0, -1).find(groupsRows) : undefined);
  if (layout === "long") {
    if (suspect) return [suspect];
    throw fault(file, "no column tells which series a row belongs to. Name it with --id.");
  }
  if (!suspect) return [];
  throw fault(
    file,
    `the column ${describeValue(suspect.name)} may split the rows into several series. ` +
      `Pass --id ${describeValue(suspect.name)} if it does, or else --layout columns.`,
  );
}

/** In series shorter than this, a column may count or stay the same by chance. */
const FEWEST_TELLING_ROWS = 3;

/** The rows of a table in long form, series by series. */
export interface Groups {
  readonly rows: Uint32Array;
  /** Where each series starts in `rows`, and last where they end. */
  readonly bounds: Uint32Array;
}

export const rowsOf = ({ rows, bounds }: Groups, index: number): Uint32Array =>
  rows.subarray(bounds[index], bounds[index + 1]);

/** Whether something holds for each series, and two are long enough to rule out chance. */
function holdsForAll(groups: Groups, holds: (rows: Uint32Array) => boolean): boolean {
  let tellingCount = 0;
  for (let index = 0; index < groups.bounds.length - 1; index++) {
    const rows = rowsOf(groups, index);
    if (!holds(rows)) return false;
    if (rows.length >= FEWEST_TELLING_ROWS) tellingCount++;
  }
  return tellingCount > 1;
}

/** Whether a column counts the samples of each series, as a visit or a trial does. */
export const countsSamples = ({ values }: Column, groups: Groups): boolean =>
  holdsForAll(groups, (rows) => isCounting(pick(values, rows)));

/** Whether a column differs between series but not within one, as a code or a latitude does. */
export const describesSeries = ({ values }: Column, groups: Groups): boolean =>
  holdsForAll(groups, (rows) => rows.every((row) => values[row] === values[rows[0]])) &&
  values.some((value) => value !== values[0]);

/** The rows of each id, in the order in which the ids first occur. */
export function groupRows(ids: readonly Column[], file: string): Groups {
  const groupOf = numberGroups(ids, file);
  const count = groupOf.reduce((most, group) => Math.max(most, group), 0) + 1;
  // A counting sort: each bound is first the end of its group, and falls as the group is filled.
  const bounds = new Uint32Array(count + 1);
  for (const group of groupOf) bounds[group]++;
  for (let group = 1; group <= count; group++) bounds[group] += bounds[group - 1];
  const rows = new Uint32Array(groupOf.length);
  for (let row = rows.length - 1; row >= 0; row--) rows[--bounds[groupOf[row]]] = row;
  return { rows, bounds };
}

function numberGroups(ids: readonly Column[], file: string): Float64Array {
  const [{ kind, values, texts }] = ids;
  checkLimit(file, "series", texts.length);
  if (ids.length === 1 && kind === "text") return values;
  const groups = new Map<number | string, number>();
  return values.map((value, row) => {
    const key = ids.length === 1 ? value : ids.map((column) => column.values[row]).join();
    if (!groups.has(key)) checkLimit(file, "series", groups.set(key, groups.size).size);
    return groups.get(key)!;
  });
}
