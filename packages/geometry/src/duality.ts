import { orient3d } from "robust-predicates";
import { checkLines, checkPoints } from "./checks.js";
import type { Line, Point, Segment } from "./shapes.js";

/** The duals of a segment's ends. It holds the points between them, on both sides of their crossing. */
export type DoubleWedge = readonly [Line, Line];

/**
 * 1 if the point is over the line, −1 if under it and 0 if on it, without rounding.
 *
 * @example
 * ```ts
 * sideOf({ x: 1, y: 5 }, { slope: 2, intercept: 1 }); // 1
 * ```
 */
export function sideOf(point: Point, line: Line): number {
  checkPoints("sideOf", [point]);
  checkLines("sideOf", [line]);
  // This determinant is y − slope · x − intercept.
  return (
    Math.sign(orient3d(line.slope, point.y, line.intercept, 0, 1, 1, 1, point.x, 0, 0, 0, 0)) || 0
  );
}

/**
 * The line y = a·x + b as the point (a, b).
 *
 * @example
 * ```ts
 * dualOfLine({ slope: 2, intercept: 1 }); // { x: 2, y: 1 }
 * ```
 */
export const dualOfLine = (line: Line): Point => ({ x: line.slope, y: line.intercept });

/**
 * The point (x, y) as the line b = −x·a + y, which holds the duals of the lines through it.
 * A point is over a line exactly when its dual is over the line's dual.
 *
 * @example
 * ```ts
 * dualOfPoint({ x: 3, y: 7 }); // { slope: -3, intercept: 7 }
 * ```
 */
export const dualOfPoint = (point: Point): Line => ({ slope: 0 - point.x, intercept: point.y });

/** The dual of a segment, which holds the duals of the lines that meet it. A vertical one gives a strip. */
export const doubleWedge = ([from, to]: Segment): DoubleWedge => [
  dualOfPoint(from),
  dualOfPoint(to),
];

/**
 * Whether a point lies in a double wedge or on its border.
 *
 * @example
 * ```ts
 * const wedge = doubleWedge([{ x: 1, y: 0 }, { x: 1, y: 4 }]);
 * inDoubleWedge(dualOfLine({ slope: 2, intercept: 1 }), wedge); // true
 * ```
 */
export const inDoubleWedge = (point: Point, [first, second]: DoubleWedge): boolean =>
  sideOf(point, first) * sideOf(point, second) <= 0;
