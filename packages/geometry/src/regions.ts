import { checkCount, checkPoints } from "./checks.js";
import { placements } from "./rotation.js";
import { DistinctSets, indicesWhere } from "./sets.js";
import type { IndexSet, Point } from "./shapes.js";

const MAX_HALF_PLANE_POINTS = 300;
// A set of this many points is one small integer.
const MAX_TRIANGLE_POINTS = 30;

/**
 * Every distinct set of points that some half-plane holds. O(n³) time and memory.
 *
 * @throws RangeError for more than 300 points.
 * @example
 * ```ts
 * halfPlaneSets([0, 1, 2].map((x) => ({ x, y: 0 }))).length; // 6
 * ```
 */
export function halfPlaneSets(points: readonly Point[]): IndexSet[] {
  checkCount("halfPlaneSets", "points", points.length, MAX_HALF_PLANE_POINTS);
  checkPoints("halfPlaneSets", points);
  const sets = new DistinctSets();
  for (const sides of placements(points)) {
    // A line can always be moved off the points, and off the vertical.
    if (sides.includes(0)) continue;
    sets.add(indicesWhere(points.length, (k) => sides[k] > 0));
    sets.add(indicesWhere(points.length, (k) => sides[k] < 0));
  }
  return sets.toArray();
}

/**
 * Every distinct set of points that some triangle holds. As in the paper, a triangle is what three
 * half-planes share, so it may be unbounded. O(n⁶) sets.
 *
 * @throws RangeError for more than 30 points.
 * @example
 * ```ts
 * triangleSets([0, 1, 2].map((x) => ({ x, y: 0 }))).length; // 7
 * ```
 */
export function triangleSets(points: readonly Point[]): IndexSet[] {
  checkCount("triangleSets", "points", points.length, MAX_TRIANGLE_POINTS);
  checkPoints("triangleSets", points);
  const halfPlanes = halfPlaneSets(points).map((set) =>
    set.reduce((bits, k) => bits | (1 << k), 0),
  );
  const cutOnceMore = (regions: Iterable<number>): Set<number> => {
    const parts = new Set<number>();
    for (const region of regions) for (const half of halfPlanes) parts.add(region & half);
    return parts;
  };
  return Array.from(cutOnceMore(cutOnceMore(halfPlanes)), (bits) =>
    indicesWhere(points.length, (k) => (bits & (1 << k)) !== 0),
  );
}
