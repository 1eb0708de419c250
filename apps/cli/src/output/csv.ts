import Papa from "papaparse";
import { isContinued, type Cell, type Report } from "./report.js";
import { safe } from "./style.js";

// Text that a spreadsheet would run as a formula gets a leading apostrophe. A class label such as
// "-1" is text here, but a plain number to a spreadsheet, and stays as it is.
const FORMULA = /^(?![-+]\d+(\.\d+)?$)\s*[-+=@\uff0b\uff0d\uff1d\uff20]/;

function toLines(rows: readonly (readonly Cell[])[], delimiter: string): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? safe(cell) : cell)),
  );
  return `${Papa.unparse(cells, { delimiter, escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** The report's table as CSV, with numbers in full. */
export async function* toCsv({ table }: Report, delimiter: string): AsyncGenerator<string> {
  if (!isContinued(table)) yield toLines([table.columns], delimiter);
  for await (const rows of table.rows) yield toLines(rows, delimiter);
}
