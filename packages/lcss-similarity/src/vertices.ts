import { createRandom } from "@seqsim/core/engine";
import { separatedCover, vertexStabs, type Point, type Segment } from "@seqsim/geometry";
import { clamp, type Family } from "./family.js";
import { lineThrough, lineWithSlope } from "./line.js";
import type { Problem } from "./problem.js";

// The paper's algorithms. Each pair in the band is a vertical segment, at x[i] and over the interval
// of y[j]. A line matches the pairs whose segments it stabs, and can be moved until it passes
// through two ends, or through one with the least or greatest slope, without losing any.

/** How many ends the segments have. */
export const countEnds = (problem: Problem): number => 2 * problem.pairCount;

/** How many lines `tryVertices` looks at, at most. */
export function countVertices(problem: Problem): number {
  const ends = countEnds(problem);
  return 2 * (ends + 1) + (hasTwoFreedoms(problem.family) ? (ends * (ends - 1)) / 2 : 0);
}

const hasTwoFreedoms = ({ pivot, minSlope, maxSlope }: Family): boolean =>
  !pivot && minSlope < maxSlope;

function segmentsOf({ x, reach, radius, cut }: Problem): Segment[] {
  const segments: Segment[] = [];
  for (let i = 0; i < x.length; i++) {
    for (let j = Math.max(0, i - radius); j <= i + radius && j < reach; j++) {
      segments.push([
        { x: x[i], y: cut.lows[j] },
        { x: x[i], y: cut.highs[j] },
      ]);
    }
  }
  return segments;
}

/**
 * Tries every vertex of the arrangement (Theorem 3.1) or, given `gap`, a cover of them (4.1).
 *
 * The paper covers the faces, by their distance in the dual graph. Among ties the best line may be
 * a vertex that stabs far more than any face around it, so this covers the vertices, by the true
 * difference of their stabbed sets. That serves the faces too: each stabs no more than its corners.
 */
export function tryVertices(problem: Problem, gap?: number): void {
  const { family } = problem;
  const { pivot, minSlope, maxSlope } = family;
  const segments = segmentsOf(problem);
  const ends = segments.flat();
  for (const point of pivot ? [pivot] : ends) {
    problem.tryLine(lineWithSlope(point, minSlope));
    problem.tryLine(lineWithSlope(point, maxSlope));
  }
  if (pivot) for (const end of ends) tryThrough(problem, pivot, end);
  if (!hasTwoFreedoms(family)) return;

  const vertices = (function* () {
    for (const vertex of vertexStabs(segments)) {
      const { slope } = lineThrough(...vertex.through);
      if (slope >= minSlope && slope <= maxSlope) yield vertex;
    }
  })();
  const chosen =
    gap === undefined ? vertices : separatedCover(vertices, gap, (vertex) => vertex.stabbed);
  for (const { through } of chosen) problem.tryLine(lineThrough(...through));
}

/** Tries lines through two ends that are drawn at random (Theorem 5.1). */
export function tryRandomVertices(problem: Problem, trials: number, seed: number): void {
  const { x, reach, radius, cut, family } = problem;
  const random = createRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const drawEnd = (): Point => {
    // Each row offers as many columns as the widest, and a draw outside the band is made again.
    for (;;) {
      const i = below(Math.min(x.length, reach + radius));
      const j = Math.max(0, i - radius) + below(Math.min(2 * radius + 1, reach));
      if (j <= i + radius && j < reach) return { x: x[i], y: (below(2) ? cut.lows : cut.highs)[j] };
    }
  };
  for (let trial = 0; trial < trials; trial++)
    tryThrough(problem, family.pivot ?? drawEnd(), drawEnd());
}

/** Tries the line through two points or, if the family lacks it, the nearest one through the first. */
function tryThrough(problem: Problem, p: Point, q: Point): void {
  const line = lineThrough(p, q);
  const slope = clamp(
    p.x === q.x ? 0 : line.slope,
    problem.family.minSlope,
    problem.family.maxSlope,
  );
  problem.tryLine(slope === line.slope ? line : lineWithSlope(p, slope));
}
