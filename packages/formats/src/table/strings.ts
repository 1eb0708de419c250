import { describeValue } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, fault } from "../faults.js";
import { findName, namesIds, namesRowNumbers, namesStrings, placesOf } from "../names.js";
import type { Reading } from "../options.js";
import { detach } from "../text.js";
import { isBlank } from "./cells.js";
import { checkWidth, columnNames, findLabelColumn, labelIn, type Grid } from "./grid.js";

/** The column of text that the address names, or the only one in a table with no series. */
export function findStringColumn(grid: Grid, reading: Reading): number | undefined {
  const { file, name } = reading;
  const { kinds, header } = grid;
  if (!kinds.includes("text")) return undefined;
  const names = columnNames(grid);
  const named = name === undefined || !header ? undefined : placesOf(name, names).at(0);
  if (named !== undefined && kinds[named] === "text") return findName(file, "column", name!, names);

  const label = findLabelColumn(grid, reading);
  const others = [...kinds.keys()].filter((column) => column !== label);
  const isKey = (column: number): boolean =>
    !!header && (namesIds(header[column]) || namesRowNumbers(header[column]));
  const texts = others.filter((column) => kinds[column] === "text");
  if (texts.length === 0 || others.some((column) => kinds[column] === "number" && !isKey(column)))
    return undefined;
  if (name !== undefined) return findName(file, "column", name, names);

  const likely =
    texts.length === 1
      ? texts
      : texts.filter((column) => namesStrings(names[column]) && !isKey(column));
  // Beside times, a column of text is more likely numbers in a form that cannot be read.
  if (likely.length === 1 && !kinds.includes("time")) return likely[0];
  const example = grid.sample[0][texts[0]] ?? "";
  throw fault(
    file,
    `no column holds plain numbers: ${describeValue(names[texts[0]])} has ${describeValue(example)}. ` +
      `To compare strings, choose a column, as in ${file}#${names[texts[0]]}, or pass --format lines.`,
  );
}

/** A string from each row that has one. */
export function readStrings(grid: Grid, column: number, reading: Reading): Content {
  const { file } = reading;
  const label = findLabelColumn(grid, reading);
  const id =
    reading.id === undefined ? undefined : findName(file, "column", reading.id, columnNames(grid));
  const [strings, labels, ids]: string[][] = [[], [], []];
  let emptyCount = 0;
  grid.scan((cells, line) => {
    checkWidth(grid, cells, line, file, " For one string per line, pass --format lines.");
    if (isBlank(cells[column])) return void emptyCount++;
    checkLimit(file, "strings", strings.push(detach(cells[column].trim())));
    if (label !== undefined) labels.push(labelIn(grid, cells[label], line, label, file));
    if (id !== undefined) ids.push(cells[id].trim());
  });
  const notices = emptyCount > 0 ? [`left out the rows with no string, ${emptyCount} in all.`] : [];
  if (!grid.header && reading.header === undefined && grid.rowNoun === "line")
    notices.push(
      `took ${describeValue(strings[0])} for a string. Pass --header 1 if it is a heading.`,
    );
  return {
    kind: "symbols",
    sequences: strings,
    names: id === undefined ? strings : ids,
    labels: label === undefined ? undefined : labels,
    choice: {},
    details: { strings: columnNames(grid)[column] },
    notices,
  };
}
