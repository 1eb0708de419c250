import { parseEitherNumber } from "../numbers.js";
import { parseTime } from "../times.js";

export type CellKind = "number" | "time" | "text" | "missing";

export function kindOf(cell: string): CellKind {
  const value = parseEitherNumber(cell);
  if (Number.isNaN(value)) return "missing";
  // An infinity is a number that cannot be used, and must not pass for a column's name.
  if (value !== Infinity || /^\s*[+-]?inf(inity)?\s*$/i.test(cell)) return "number";
  return (parseTime(cell, "day-first") ?? parseTime(cell, "month-first")) ? "time" : "text";
}

export const isValue = (kind: CellKind): boolean => kind === "number" || kind === "time";

export const isBlank = (cell: string): boolean => cell.trim() === "";

/** What most cells of each column hold, missing ones aside. */
export function columnKinds(rows: readonly (readonly string[])[], width: number): CellKind[] {
  return Array.from({ length: width }, (_, column) => {
    const counts = { number: 0, time: 0, text: 0, missing: 0 };
    for (const row of rows) counts[kindOf(row[column] ?? "")]++;
    const most = Math.max(counts.number, counts.time, counts.text);
    if (most === 0) return "missing";
    return counts.number === most ? "number" : counts.time === most ? "time" : "text";
  });
}

/** The later half of a sample: data, even where a title and a header come first. */
export const laterHalf = <Row>(rows: readonly Row[]): Row[] => rows.slice(rows.length >> 1);
