import { sitesOf, stopsAround, type Site } from "./rotation.js";
import type { IndexSet, Line, Point } from "./shapes.js";

/** A point where lines cross. */
export interface Vertex extends Point {
  /** The lines through it. */
  readonly lines: IndexSet;
}

/** A piece of a face's border. */
export interface Edge {
  /** The face on its other side. */
  readonly face: number;
  /** The line that it lies on, and any repeats of that line. */
  readonly lines: IndexSet;
}

/** A convex region that no line enters. */
export interface Face {
  /** The least x on its border, or −Infinity. */
  readonly left: number;
  /** The greatest x on its border, or Infinity. */
  readonly right: number;
  /** The edges under it, from left to right. */
  readonly floor: readonly Edge[];
  /** The edges over it, from left to right. */
  readonly ceiling: readonly Edge[];
  /** Its corners, as positions in the arrangement's `vertices`. */
  readonly vertices: IndexSet;
}

interface GrowingFace extends Face {
  right: number;
  readonly floor: Edge[];
  readonly ceiling: Edge[];
  readonly vertices: number[];
}

/**
 * Builds an arrangement by sweeping a curve over it from left to right. The curve meets each line
 * once, and passes a vertex when it is the next one on all of its lines. Those lines then lie side
 * by side on the curve, and turn over:
 *
 * ```text
 *   2 ╲ ╱ 0     The faces between them end, and new ones start.
 *   1 ─╳─ 1     The faces over and under them gain a corner.
 *   0 ╱ ╲ 2
 * ```
 */
export function sweep(lines: readonly Line[]): { vertices: Vertex[]; faces: Face[] } {
  // As these points, lines cross at the slope that joins them, and sort as they lie at far left.
  const sites = sitesOf(lines.map(({ slope, intercept }) => ({ x: -slope, y: intercept })));
  const ahead = sites.map((_, site) => stopsAround(sites, site).reverse());
  const vertices: Vertex[] = [];
  const faces: GrowingFace[] = [];
  const startFace = (left: number): number =>
    faces.push({ left, right: Infinity, floor: [], ceiling: [], vertices: [] }) - 1;

  // From the bottom up, the curve meets gaps[0], order[0], gaps[1], order[1] and so on.
  const order = [...sites.keys()];
  const gaps = Array.from({ length: sites.length + 1 }, () => startFace(-Infinity));
  const startEdge = (at: number): void => {
    const { copies } = sites[order[at]];
    faces[gaps[at]].ceiling.push({ face: gaps[at + 1], lines: copies });
    faces[gaps[at + 1]].floor.push({ face: gaps[at], lines: copies });
  };
  order.forEach((_, at) => startEdge(at));

  // Two lines cross only once, so two that each meet the other next are at the same vertex.
  const meetsNext = (a: number, b: number): boolean => ahead[a].at(-1)?.includes(b) ?? false;
  for (let first = 0; first < order.length; first++) {
    const size = (ahead[order[first]].at(-1)?.length ?? 0) + 1;
    const [lowest, ...others] = order.slice(first, first + size);
    const isReady = others.every((site) => meetsNext(lowest, site) && meetsNext(site, lowest));
    if (size === 1 || others.length < size - 1 || !isReady) continue;

    const bundle = [lowest, ...others].reverse();
    const vertex = vertexOf(bundle.map((site) => sites[site]));
    for (let at = first; at <= first + size; at++) {
      faces[gaps[at]].vertices.push(vertices.length);
      if (at === first || at === first + size) continue;
      faces[gaps[at]].right = vertex.x;
      gaps[at] = startFace(vertex.x);
      faces[gaps[at]].vertices.push(vertices.length);
    }
    vertices.push(vertex);
    bundle.forEach((site, k) => {
      order[first + k] = site;
      ahead[site].pop();
      startEdge(first + k);
    });
    // Only a vertex of the lowest of these lines can have become ready further down.
    first = Math.max(first - (ahead[bundle[0]].at(-1)?.length ?? 0), 0) - 1;
  }
  return { vertices, faces };
}

function vertexOf(sites: readonly Site[]): Vertex {
  const [p, q] = sites;
  const x = (q.y - p.y) / (q.x - p.x) || 0;
  return { x, y: p.y - p.x * x, lines: sites.flatMap((site) => site.copies).sort((a, b) => a - b) };
}
