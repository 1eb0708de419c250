import type { Text } from "../text.js";
import { isBlank, kindOf } from "./cells.js";
import type { Row } from "./grid.js";
import { isComment } from "./header.js";
import { createSplitter, type Delimiter } from "./split.js";

const SUMMARY =
  /^((grand )?totals?( \d{4})?|totale|totaal|sum|summe|gesamt|somme|suma|average|mean|median|min|max|minimum|maximum|mittelwert|moyenne|promedio):?$/i;

/** A remark such as `Source: ONS`, `(12 rows)` or a sentence. A name cut off from its row is none. */
const REMARK = /^[(*©]|\p{L}:|\p{L} \S+ \p{L}/u;

const hasNumber = (cells: readonly string[]): boolean =>
  cells.some((cell) => kindOf(cell) === "number");

/** Spreadsheets often leave the name of a row of sums blank. */
const isSummary = ([first, ...others]: readonly string[]): boolean =>
  isBlank(first) ? hasNumber(others) : SUMMARY.test(first.trim());

const isRemark = ([first, ...others]: readonly string[]): boolean =>
  others.every(isBlank) && kindOf(first) === "text" && REMARK.test(first);

/** The first of the rows of totals, averages and remarks that end a table of numbers. */
export function findFooter(text: Text, delimiter: Delimiter): Row | undefined {
  if (delimiter === "none") return undefined;
  const splitLines = createSplitter(delimiter);
  // The start of a line tells enough.
  const split = (line: string): string[] => splitLines(line.slice(0, 1000)).data[0] ?? [];
  const isSkipped = (cells: string[]): boolean => cells.every(isBlank) || isComment(cells);
  const isFooter = (cells: string[]): boolean => isSummary(cells) || isRemark(cells);

  // Most files have no footer, which their ending shows without a pass over the rest.
  const last = text.ending.split("\n").findLast((line) => !isSkipped(split(line)));
  if (last === undefined || !isFooter(split(last))) return undefined;

  const summaries = new Set<string>();
  let footer: Row | undefined;
  let above = [""];
  for (const [row, line] of text.lines({ keepsPadding: true })) {
    const cells = split(row);
    if (isSkipped(cells)) continue;
    if (isSummary(cells)) {
      // A total that comes again and again is a series like the others.
      if (summaries.has(cells[0])) return undefined;
      summaries.add(cells[0]);
    }
    if (isFooter(cells)) footer ??= { cells, line };
    else [footer, above] = [undefined, cells];
  }
  // Max is a name too, unless it follows another summary.
  if (!footer || footer.cells[0] === "Max" || !hasNumber(above)) return undefined;
  // Below anything but names, a blank first cell is a missing value.
  return isBlank(footer.cells[0]) && kindOf(above[0]) !== "text" ? undefined : footer;
}
