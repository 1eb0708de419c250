/** An inclusive radius in samples, or a percentage of the longer length such as `"10%"`. */
export type Window = number | `${number}%`;

const PERCENTAGE = /^(\d+)(?:\.(\d+))?%$/;

export function isWindow(value: unknown): value is Window {
  if (typeof value === "string") return PERCENTAGE.test(value) && parseFloat(value) <= 100;
  return Number.isInteger(value) && (value as number) >= 0;
}

/**
 * A window as a radius in samples, at most `longerLength`, which is also the radius of no window.
 *
 * @example
 * ```ts
 * windowRadius("7%", 100); // 7
 * windowRadius("15%", 7); // 2
 * ```
 */
export function windowRadius(window: Window | undefined, longerLength: number): number {
  if (typeof window !== "string") return Math.min(window ?? Infinity, longerLength);

  // In integers, because 0.07 * 100 rounds up to 8 in floats.
  const [, whole, decimals = ""] = PERCENTAGE.exec(window)!;
  const divisor = 100n * 10n ** BigInt(decimals.length);
  return Number((BigInt(whole + decimals) * BigInt(longerLength) + divisor - 1n) / divisor);
}
