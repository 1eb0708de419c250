import type { Point } from "@seqsim/geometry";
import { clamp, type Family } from "./family.js";
import { lineThrough, lineWithSlope, valueAt, type Line } from "./line.js";

/** A computed slope is within this share of the true one. */
const SLOPE_ERROR = 4 * Number.EPSILON;

/** What the lines along one side of a cell share: a point that they pass through, or a slope. */
export type Side = Point | number;

/**
 * A convex set of lines: a polygon in the plane of (slope, intercept). Side k runs from corner k
 * to the next. Corners are computed from their two sides, so rounding does not build up.
 */
export interface Cell {
  readonly corners: Line[];
  readonly sides: Side[];
}

/** The whole family, as its rising lines and its falling ones. */
export function cellsOf({ minSlope, maxSlope, pivot, box }: Family): Cell[] {
  const { left, right, bottom, top } = box;
  const between = (from: number, to: number, under: Point, over: Point): Cell => {
    const [p, q] = pivot ? [pivot, pivot] : [under, over];
    return {
      corners: [
        lineWithSlope(p, from),
        lineWithSlope(p, to),
        lineWithSlope(q, to),
        lineWithSlope(q, from),
      ],
      sides: [p, to, q, from],
    };
  };
  const cells: Cell[] = [];
  if (maxSlope >= 0) {
    cells.push(
      between(Math.max(minSlope, 0), maxSlope, { x: right, y: bottom }, { x: left, y: top }),
    );
  }
  if (minSlope < 0) {
    cells.push(
      between(minSlope, Math.min(maxSlope, 0), { x: left, y: bottom }, { x: right, y: top }),
    );
  }
  return cells;
}

/** The mean of a cell's corners, held at `x` unless the family has a pivot. */
export function centerOf({ corners }: Cell, x: number, family: Family): Line {
  const mean = (of: (line: Line) => number): number =>
    corners.reduce((sum, line) => sum + of(line) / corners.length, 0);
  const slope = clamp(
    mean((line) => line.slope),
    family.minSlope,
    family.maxSlope,
  );
  const point = family.pivot ?? { x, y: mean((line) => valueAt(line, x)) };
  return { x: point.x, y: point.y, slope };
}

/** A slope with half of a cell's corners on each side of it, unless rounding blurs which. */
export function middleSlope({ corners }: Cell): number | undefined {
  const slopes = corners.map((line) => line.slope).sort((a, b) => a - b);
  const [lower, upper] = slopes.slice((slopes.length >> 1) - 1);
  const isClear = upper - lower > 2 * SLOPE_ERROR * (Math.abs(lower) + Math.abs(upper));
  return isClear ? (lower + upper) / 2 : undefined;
}

/** The lines of a cell that are under a point or a slope, and those that are over it. */
export function split({ corners, sides }: Cell, cut: Side): [under: Cell, over: Cell] {
  const under: Cell = { corners: [], sides: [] };
  const over: Cell = { corners: [], sides: [] };
  const partOf = (line: Line): Cell =>
    (typeof cut === "number" ? line.slope > cut : valueAt(line, cut.x) > cut.y) ? over : under;
  for (let k = 0; k < corners.length; k++) {
    const next = corners[(k + 1) % corners.length];
    const part = partOf(corners[k]);
    const nextPart = partOf(next);
    part.corners.push(corners[k]);
    part.sides.push(sides[k]);
    if (part === nextPart) continue;
    const crossing = cross(sides[k], corners[k], next, cut);
    part.corners.push(crossing);
    part.sides.push(cut);
    nextPart.corners.push(crossing);
    nextPart.sides.push(sides[k]);
  }
  return [under, over];
}

/** The line that a cut shares with the side between two corners. */
function cross(side: Side, from: Line, to: Line, cut: Side): Line {
  // A slope never cuts a side whose corners share one.
  if (typeof cut === "number") return lineWithSlope(side as Point, cut);
  if (typeof side === "number") return lineWithSlope(cut, side);
  const line = lineThrough(side, cut);
  const least = from.slope < to.slope ? from : to;
  const most = least === from ? to : from;
  // It lies beyond a corner only if that corner is on the cut, up to rounding.
  if (line.slope < least.slope - SLOPE_ERROR * Math.abs(least.slope)) return least;
  return line.slope <= most.slope + SLOPE_ERROR * Math.abs(most.slope) ? line : most;
}
