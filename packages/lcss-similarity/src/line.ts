import type { Point } from "@seqsim/geometry";

/**
 * The line through (x, y) with this slope. An intercept would lose the digits that matter when
 * the samples lie far from x = 0.
 */
export interface Line extends Point {
  readonly slope: number;
}

export const valueAt = (line: Line, x: number): number => line.y + line.slope * (x - line.x);

export const lineWithSlope = (point: Point, slope: number): Line => heldAtRoot(point, slope, 0);

/** The line through two points. Its slope is not finite if they share an x. */
export function lineThrough(p: Point, q: Point): Line {
  const rise = q.y - p.y;
  const run = q.x - p.x;
  const slope = rise / run;
  const remainder =
    rise -
    slope * run -
    productError(slope, run) +
    (sumError(q.y, -p.y) - slope * sumError(q.x, -p.x));
  return heldAtRoot(Math.abs(p.y) < Math.abs(q.y) ? p : q, slope, remainder / run);
}

/**
 * Moves a line's point to where the line crosses y = 0, working in twice the precision.
 * `valueAt` then never subtracts large numbers, so its error is relative to its result, even on
 * a line through two wild samples. The solvers' slack rests on this.
 */
function heldAtRoot(point: Point, slope: number, slopeError: number): Line {
  const x = point.x - point.y / slope;
  const run = x - point.x;
  const lost = productError(slope, run) + slopeError * run + slope * sumError(x, -point.x);
  const y = point.y + slope * run + lost;
  return Number.isFinite(y) ? { x, y, slope } : { x: point.x, y: point.y, slope };
}

/** What rounding drops from a + b (Knuth). */
function sumError(a: number, b: number): number {
  const sum = a + b;
  const partOfB = sum - a;
  return a - (sum - partOfB) + (b - partOfB);
}

/** What rounding drops from a · b (Dekker). */
function productError(a: number, b: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The leading 26 bits of a number, so that a product of two halves is exact. */
function highHalf(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}
