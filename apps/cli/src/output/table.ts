import widthOf from "fast-string-width";
import { isContinued, type Cell, type Table } from "./report.js";
import { formatNumber, safe, shorten, type Paint } from "./style.js";

// One long name must not push the next column off the screen. The last is never cut.
const WIDEST_COLUMN = 60;

const show = (cell: Cell): string =>
  typeof cell === "number" ? formatNumber(cell) : safe(cell ?? "");

/** Lines up columns, numbers to the right. A column widens when a later batch needs it to. */
export async function* formatTable(table: Table, paint: Paint): AsyncGenerator<string> {
  const { columns, rows, shard } = table;
  const header = columns.map(safe);
  const widths = header.map((name) => widthOf(name));
  const isNumeric = columns.map(() => false);
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, c) => {
        const gap = " ".repeat(Math.max(0, widths[c] - widthOf(cell)));
        return isNumeric[c] ? gap + cell : cell + gap;
      })
      .join("  ")
      .trimEnd();

  let needsHeader = !isContinued(table);
  for await (const batch of rows) {
    const shown = batch.map((row) =>
      row.map((cell, c) => {
        const text = c < columns.length - 1 ? shorten(show(cell), WIDEST_COLUMN) : show(cell);
        isNumeric[c] ||= typeof cell === "number";
        widths[c] = Math.max(widths[c], widthOf(text));
        return text;
      }),
    );
    if (needsHeader) yield `${paint("bold", line(header))}\n`;
    needsHeader = false;
    yield `${shown.map(line).join("\n")}\n`;
  }
  // Later shards may yet find something.
  if (needsHeader) yield shard ? `${paint("bold", line(header))}\n` : "Nothing found.\n";
}
