export type DecimalMark = "point" | "comma";

const MISSING = /^(|nan|-nan|na|n\/a|null|none|nat|<na>|[?.-]|#(n\/a|div\/0!|value!|ref!|num!))$/i;
const PLAIN = {
  point: /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  comma: /^(\d+(,\d+)?|,\d+)(e[+-]?\d+)?$/i,
};
const GROUPED = {
  // India groups by twos above the thousands.
  point: /^[1-9](\d{0,2}([,'’\s]\d{3})+|\d?(,\d\d)+,\d{3}(?=\.))(\.\d*)?$/,
  comma: /^[1-9]\d{0,2}([.'’\s]\d{3})+(,\d+)?$/,
};
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const UNIT = /^[$€£¥]\s?|\s?[$€£¥%]$/;

/**
 * The number in a cell. A missing value is NaN, and anything else that is not a finite number is
 * Infinity, so that both fit in a `Float64Array`.
 */
export function parseNumber(cell: string, mark: DecimalMark = "point"): number {
  const value = mark === "point" ? +cell : cell.includes(".") ? NaN : +cell.replace(",", ".");
  // JavaScript also reads blanks as 0, and "0x1F", "0b11" and "0o7" as whole numbers.
  if (Number.isInteger(value) ? isDecimal(cell) : Number.isFinite(value)) return value;
  return parseDressedNumber(
    cell.trim().replace(FULL_WIDTH, (wide) => wide.normalize("NFKC")),
    mark,
  );
}

function isDecimal(cell: string): boolean {
  const first = cell.charCodeAt(0);
  const isSignOrNonZeroDigit = first === 45 || (first > 48 && first <= 57);
  return isSignOrNonZeroDigit || cell === "0" || !/^\s*(0[box]|$)/i.test(cell);
}

/** A number as a spreadsheet shows it: with thousands, a currency, or another form of minus. */
function parseDressedNumber(cell: string, mark: DecimalMark): number {
  if (MISSING.test(cell)) return NaN;
  const signed = cell.replace(UNIT, "");
  const negative = /^[-−](.+)$|^\((.+)\)$|^(.+)-$/.exec(signed);
  let digits = (negative?.slice(1).join("") ?? signed.replace(/^\+/, "")).replace(UNIT, "");
  if (GROUPED[mark].test(digits))
    digits = digits.replace(mark === "point" ? /[^\d.]/g : /[^\d,]/g, "");
  if (!PLAIN[mark].test(digits)) return Infinity;
  const size = +digits.replace(",", ".");
  return negative && size !== Infinity ? -size : size;
}

export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** The number in a cell under whichever decimal mark can read it. */
export function parseEitherNumber(cell: string): number {
  const value = parseNumber(cell, "point");
  return value === Infinity ? parseNumber(cell, "comma") : value;
}

/** A label as text. Old UCR files write the class 2 as `2.0000000e+000`. */
export function toLabel(cell: string, mark?: DecimalMark): string {
  const value = parseNumber(cell, mark);
  return Number.isInteger(value) && /\d[.,]\d/.test(cell) ? String(value) : cell.trim().normalize();
}

/**
 * Whether three or more values rise or fall by one step, as row numbers and clocks do.
 *
 * @param jitter - The share of the first step by which the others may differ from it.
 */
export function isEvenlySpaced(values: ArrayLike<number>, jitter = 1e-6): boolean {
  const step = values[1] - values[0];
  for (let i = 2; i < values.length; i++) {
    if (!(Math.abs(values[i] - values[i - 1] - step) < Math.abs(step) * jitter)) return false;
  }
  return values.length >= 3;
}

/** Whether the values are 0, 1, 2, … or 1, 2, 3, … */
export const isCounting = (values: readonly number[] | Float64Array): boolean =>
  (values[0] === 0 || values[0] === 1) && values.every((value, i) => value === values[0] + i);

export const isYear = (value: number): boolean =>
  Number.isInteger(value) && value >= 1700 && value <= 2100;

/** Whether the values move one way only. */
export function isSorted(values: Float64Array): boolean {
  const sign = Math.sign(values[values.length - 1] - values[0]);
  return sign !== 0 && values.every((value, i) => i === 0 || sign * (value - values[i - 1]) >= 0);
}

/** Each NaN counts as a value of its own. */
export function countDistinct(values: Float64Array): number {
  const sorted = isSorted(values) ? values : values.toSorted();
  let count = 0;
  for (let i = 0; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) count++;
  return count;
}
