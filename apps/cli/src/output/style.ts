import { styleText } from "node:util";

// Control characters, the marks that reorder text, and what XML does not allow.
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/g;

/** Text from a file with its control characters spelled out, so that it is shown and not obeyed. */
export const safe = (text: string): string => text.replace(UNSAFE, spellOut);

/** JSON that is as safe to show. It parses to the same value. */
export const safeJson = (value: unknown): string => safe(JSON.stringify(value));

const spellOut = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Colours text if the stream is a terminal that wants colour. */
export const paint = (
  style: "bold" | "dim" | "red" | "yellow",
  text: string,
  stream: NodeJS.WritableStream = process.stdout,
): string => styleText(style, text, { stream });

/** A number for people: a whole one in full, and any other to six digits. */
export const formatNumber = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

/** A count with its thousands marked. `toLocaleString` would load ICU, which takes 20 ms. */
export const formatCount = (count: number): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** "1 error", "1,561 matches". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** A share from 0 to 1 as "12.5%". */
export const formatShare = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

/** At most `limit` code points of a text, the last of which marks a cut. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = [...text.slice(0, 2 * limit + 2)];
  return head.length <= limit ? text : `${head.slice(0, limit - 1).join("")}…`;
}

/** Tells the user something beside the results. */
export function notify(message: string): void {
  process.stderr.write(`${paint("yellow", "Note:", process.stderr)} ${safe(message)}\n`);
}

/** Colours text, or leaves it as it is. */
export type Paint = (style: "bold" | "dim", text: string) => string;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "2 errors in 100 (2%)". */
export const formatErrors = (errors: number, total: number): string =>
  `${counted(errors, "error")} in ${formatCount(total)} (${formatShare(errors / total)})`;

/** The distinct labels, with "2" before "10". */
export const inLabelOrder = (labels: Iterable<string>): string[] =>
  [...new Set(labels)].sort(new Intl.Collator("en", { numeric: true }).compare);

/** The first few of some names: "GOOG, AAPL, …". */
export function listSome(names: readonly string[], limit: number): string {
  const first = names.slice(0, limit).map((name) => shorten(name, 40));
  return (names.length > limit ? [...first, "…"] : first).join(", ");
}
