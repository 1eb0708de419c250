import { stringify } from "csv-stringify/sync";
import type { Cell, Report } from "./report.js";
import { safe } from "./style.js";

// Text that a spreadsheet would run as a formula gets a leading apostrophe. A class label such
// as "-1" is text here, but a number to a spreadsheet, and stays as it is.
const PLAIN_NUMBER = /^[-+]\d+(\.\d+)?$/;

const toLines = (rows: readonly (readonly Cell[])[]): string =>
  stringify(rows as Cell[][], {
    cast: { string: (text) => ({ value: safe(text), escape_formulas: !PLAIN_NUMBER.test(text) }) },
  });

/** The report's table as CSV, with numbers in full. */
export async function* toCsv({ table }: Report): AsyncGenerator<string> {
  if (!table.continues) yield toLines([table.columns]);
  for await (const rows of table.rows) yield toLines(rows);
}
