import { checkCount, checkPoints } from "./checks.js";
import { doubleWedge, dualOfLine, inDoubleWedge } from "./duality.js";
import { placements, Rotation, sitesOf, stopsAround } from "./rotation.js";
import { DistinctSets, indicesWhere } from "./sets.js";
import type { IndexSet, Line, Point, Segment } from "./shapes.js";

const MAX_SEGMENTS = 200;

/** A line through two ends of segments: a vertex of the arrangement of their double wedges. */
export interface VertexStab {
  /** Two ends that the line passes through, from left to right. */
  readonly through: readonly [Point, Point];
  /** The segments that it meets. */
  readonly stabbed: IndexSet;
}

/** Whether a line meets a segment, given the sides that the ends of all segments are on. */
const meets = (sides: Int8Array, segment: number): boolean =>
  sides[2 * segment] * sides[2 * segment + 1] <= 0;

/**
 * The segments that a line crosses or touches.
 *
 * @example
 * ```ts
 * const posts = [0, 1, 2].map((x) => [{ x, y: 0 }, { x, y: 1 }] as const);
 * stabbedSet({ slope: 1, intercept: 0 }, posts); // [0, 1]
 * ```
 */
export function stabbedSet(line: Line, segments: readonly Segment[]): IndexSet {
  const dual = dualOfLine(line);
  return indicesWhere(segments.length, (k) => inDoubleWedge(dual, doubleWedge(segments[k])));
}

/**
 * Every distinct set of segments that some line stabs. O(n³) time and memory.
 *
 * @throws RangeError for more than 200 segments.
 * @example
 * ```ts
 * const posts = [0, 1, 2].map((x) => [{ x, y: 0 }, { x, y: 1 }] as const);
 * stabbedSets(posts).length; // 7
 * ```
 */
export function stabbedSets(segments: readonly Segment[]): IndexSet[] {
  checkCount("stabbedSets", "segments", segments.length, MAX_SEGMENTS);
  const ends = segments.flat();
  checkPoints("stabbedSets", ends);
  const sets = new DistinctSets();
  for (const sides of placements(ends)) {
    sets.add(indicesWhere(segments.length, (segment) => meets(sides, segment)));
  }
  return sets.toArray();
}

/**
 * Each line through two ends of segments, once, with the segments that it stabs. Unless all ends
 * share an x, whatever any line stabs, one of these stabs too. It yields O(n²) lines one at a
 * time, in O(n) memory.
 *
 * @example
 * ```ts
 * const posts = [0, 1].map((x) => [{ x, y: 0 }, { x, y: 1 }] as const);
 * [...vertexStabs(posts)].length; // 4
 * ```
 */
export function* vertexStabs(segments: readonly Segment[]): Generator<VertexStab> {
  const ends = segments.flat();
  checkPoints("vertexStabs", ends);
  const sites = sitesOf(ends);
  const pointAt = (site: number): Point => ends[sites[site].copies[0]];

  for (const pivot of sites.keys()) {
    const rotation = new Rotation(sites, pivot, ends.length);
    const stabbed = indicesWhere(segments.length, (segment) => meets(rotation.sides, segment));
    const update = (stop: readonly number[]): void => {
      for (const site of stop) {
        for (const end of sites[site].copies)
          include(stabbed, end >> 1, meets(rotation.sides, end >> 1));
      }
    };
    for (const stop of stopsAround(sites, pivot)) {
      rotation.reach(stop);
      update(stop);
      // A line belongs to its leftmost site.
      if (stop[0] > pivot)
        yield { through: [pointAt(pivot), pointAt(stop[0])], stabbed: stabbed.slice() };
      rotation.leave(stop);
      update(stop);
    }
  }
}

/** Puts a member into an ascending list, or takes it out. */
function include(set: number[], member: number, isIn: boolean): void {
  let at = 0;
  while (at < set.length && set[at] < member) at++;
  if (isIn === (set[at] === member)) return;
  if (isIn) set.splice(at, 0, member);
  else set.splice(at, 1);
}
