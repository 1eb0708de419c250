import type { Point } from "@seqsim/geometry";
import type { Family } from "./family.js";
import { lineThrough, lineWithSlope, valueAt, type Line } from "./line.js";

/** A computed slope is within this share of the true one. */
const SLOPE_ERROR = 4 * Number.EPSILON;

/** What the lines along one side of a cell share: a point that they pass through, or a slope. */
type Side = Point | number;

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

/** The lines of a cell that pass under a point, and those that pass over it. */
export function split({ corners, sides }: Cell, point: Point): [under: Cell, over: Cell] {
  const under: Cell = { corners: [], sides: [] };
  const over: Cell = { corners: [], sides: [] };
  const partOf = (line: Line): Cell => (valueAt(line, point.x) > point.y ? over : under);
  for (let k = 0; k < corners.length; k++) {
    const next = corners[(k + 1) % corners.length];
    const part = partOf(corners[k]);
    const nextPart = partOf(next);
    part.corners.push(corners[k]);
    part.sides.push(sides[k]);
    if (part === nextPart) continue;
    const crossing = cross(sides[k], corners[k], next, point);
    part.corners.push(crossing);
    part.sides.push(point);
    nextPart.corners.push(crossing);
    nextPart.sides.push(sides[k]);
  }
  return [under, over];
}

/** The line through a point, among those on the side between two corners. */
function cross(side: Side, from: Line, to: Line, point: Point): Line {
  if (typeof side === "number") return lineWithSlope(point, side);
  const line = lineThrough(side, point);
  const least = from.slope < to.slope ? from : to;
  const most = least === from ? to : from;
  // It lies beyond a corner only if that corner passes through the point, up to rounding.
  if (line.slope < least.slope - SLOPE_ERROR * Math.abs(least.slope)) return least;
  return line.slope <= most.slope + SLOPE_ERROR * Math.abs(most.slope) ? line : most;
}
