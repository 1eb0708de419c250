import type { Content } from "../content.js";
import type { Reading } from "../options.js";
import type { Text } from "../text.js";
import { readDownColumns } from "./columns.js";
import { noRows, type Grid } from "./grid.js";
import { hasSeriesPerRow } from "./layout.js";
import { openGrid } from "./open.js";
import { readRows } from "./rows.js";
import { findStringColumn, readStrings } from "./strings.js";

/** CSV, TSV, every UCR edition, or one number per line. */
export function readTable(text: Text, reading: Reading): Content {
  const { grid, details, notices } = openGrid(text, reading);
  const content = readGrid(grid, reading);
  return {
    ...content,
    details: { ...details, ...content.details },
    notices: [...notices, ...(content.notices ?? [])],
  };
}

export function readGrid(grid: Grid, reading: Reading): Content {
  if (grid.sample.length === 0) throw noRows(reading.file);
  const strings = findStringColumn(grid, reading);
  if (strings !== undefined) return readStrings(grid, strings, reading);
  return hasSeriesPerRow(grid, reading) ? readRows(grid, reading) : readDownColumns(grid, reading);
}
