/** A Markdown table whose first row is the header. */
export function markdownTable(rows: readonly (readonly (string | number)[])[]): string {
  const [header, ...body] = rows.map((row) => `| ${row.join(" | ")} |`);
  return [header, `|${" --- |".repeat(rows[0].length)}`, ...body].join("\n");
}

/** Three significant digits, with thousands marked. */
export const round = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function formatSeconds(seconds: number): string {
  if (seconds >= 1) return `${round(seconds)} s`;
  return seconds >= 1e-3 ? `${round(seconds * 1e3)} ms` : `${round(seconds * 1e6)} µs`;
}
