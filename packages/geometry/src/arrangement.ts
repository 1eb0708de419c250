import { checkCount, checkLines, checkRadius } from "./checks.js";
import { sideOf } from "./duality.js";
import type { IndexSet, Line, Point } from "./shapes.js";
import { sweep, type Face, type Vertex } from "./sweep.js";

const MAX_LINES = 1000;

/** How some lines cut up the plane. A face is named by its position in `faces`. */
export interface Arrangement {
  /** The points where lines cross. */
  readonly vertices: readonly Vertex[];
  /** The regions between the lines. With their edges, they are the dual graph. */
  readonly faces: readonly Face[];
  /** The face that holds a point. A point on a line counts as over it. */
  locate(point: Point): number;
  /** A point inside a face, unless the face is as thin as rounding. */
  pointIn(face: number): Point;
  /** The lines that pass under a face. */
  linesUnder(face: number): IndexSet;
  /** The faces that at most `k` lines separate from this one. A repeated line counts each time. */
  neighborhood(face: number, k: number): IndexSet;
}

const ascending = (a: number, b: number): number => a - b;

/**
 * The arrangement of some lines, which may be parallel, concurrent or repeated. Its structure is
 * exact; only the coordinates of its vertices are rounded. O(n² log n) time, O(n²) memory.
 *
 * @throws RangeError for more than 1,000 lines.
 * @example
 * ```ts
 * const star = createArrangement([-1, 0, 1].map((slope) => ({ slope, intercept: 0 })));
 * star.vertices; // [{ x: 0, y: 0, lines: [0, 1, 2] }]
 * star.faces.length; // 6
 * star.neighborhood(star.locate({ x: 0, y: 1 }), 1).length; // 3
 * ```
 */
export function createArrangement(lines: readonly Line[]): Arrangement {
  checkCount("createArrangement", "lines", lines.length, MAX_LINES);
  checkLines("createArrangement", lines);
  const { vertices, faces } = sweep(lines);

  function faceAt(face: number): Face {
    if (faces[face]) return faces[face];
    throw new RangeError(`arrangement: faces run from 0 to ${faces.length - 1}, not ${face}.`);
  }

  function locate(point: Point): number {
    // Climbs from face 0, the lowest, across lines that are not over the point.
    for (let face = 0; ;) {
      const edge = faces[face].ceiling.find((edge) => sideOf(point, lines[edge.lines[0]]) >= 0);
      if (!edge) return face;
      face = edge.face;
    }
  }

  function pointIn(face: number): Point {
    const { left, right, floor, ceiling } = faceAt(face);
    const x = between(left, right);
    const heights = (edges: Face["floor"]): number[] =>
      edges.map((edge) => lines[edge.lines[0]]).map((line) => line.slope * x + line.intercept);
    return { x, y: between(Math.max(...heights(floor)), Math.min(...heights(ceiling))) };
  }

  function linesUnder(face: number): IndexSet {
    const under: number[] = [];
    for (let edge = faceAt(face).floor.at(0); edge; edge = faces[edge.face].floor.at(0)) {
      under.push(...edge.lines);
    }
    return under.sort(ascending);
  }

  function neighborhood(face: number, k: number): IndexSet {
    checkRadius("neighborhood", k);
    // Breadth first. A shortest path crosses only the lines that separate its ends, once each.
    const crossed = new Map([[face, 0]]);
    for (const [from, count] of crossed) {
      const { floor, ceiling } = faceAt(from);
      for (const edge of [...floor, ...ceiling]) {
        const total = count + edge.lines.length;
        if (total <= k && !crossed.has(edge.face)) crossed.set(edge.face, total);
      }
    }
    return [...crossed.keys()].sort(ascending);
  }

  return { vertices, faces, locate, pointIn, linesUnder, neighborhood };
}

/** A number well inside a range whose ends may be infinite. */
function between(low: number, high: number): number {
  if (low === -Infinity) return high === Infinity ? 0 : high - Math.abs(high) - 1;
  return high === Infinity ? low + Math.abs(low) + 1 : (low + high) / 2;
}
