import { orient2d } from "robust-predicates";
import type { Point } from "./shapes.js";

/** A point that stands for all its copies in a list. */
export interface Site extends Point {
  /** The positions of the copies. */
  readonly copies: number[];
}

/** The distinct points of a list, from left to right and then upwards. */
export function sitesOf(points: readonly Point[]): Site[] {
  const order = [...points.keys()].sort(
    (a, b) => points[a].x - points[b].x || points[a].y - points[b].y,
  );
  const sites: Site[] = [];
  for (const index of order) {
    const { x, y } = points[index];
    const last = sites.at(-1);
    if (last?.x === x && last.y === y) last.copies.push(index);
    else sites.push({ x, y, copies: [index] });
  }
  return sites;
}

/**
 * Turns a line about one site, from the steepest fall to the steepest rise. Gives the other sites
 * in the order that it meets them, in ascending groups of those that it meets at once. In the dual
 * plane, these are the vertices along a line of the arrangement.
 */
export function stopsAround(sites: readonly Site[], pivot: number): number[][] {
  const { x, y } = sites[pivot];
  const bySlope = (a: number, b: number): number => {
    const turn = orient2d(x, y, sites[a].x, sites[a].y, sites[b].x, sites[b].y);
    return a < pivot === b < pivot ? turn : -turn;
  };
  const stops: number[][] = [];
  for (const site of [...sites.keys()].filter((k) => sites[k].x !== x).sort(bySlope)) {
    const last = stops.at(-1);
    if (last && bySlope(last[0], site) === 0) last.push(site);
    else stops.push([site]);
  }
  return stops;
}

/** A line that turns about one site, and the side of it that each of the points is on. */
export class Rotation {
  /** By position in the list of points: 1 over the line, −1 under it, 0 on it. */
  readonly sides: Int8Array;
  private readonly sites: readonly Site[];
  private readonly pivot: number;

  /** Starts at the steepest fall, where the sites that come after the pivot are over the line. */
  constructor(sites: readonly Site[], pivot: number, pointCount: number) {
    this.sides = new Int8Array(pointCount);
    this.sites = sites;
    this.pivot = pivot;
    sites.forEach((_, site) => this.put(site, Math.sign(site - pivot)));
  }

  /** Turns the line onto the next stop. */
  reach(stop: readonly number[]): void {
    for (const site of stop) this.put(site, 0);
  }

  /** Turns the line a little past the stop that it is on. */
  leave(stop: readonly number[]): void {
    for (const site of stop) this.put(site, Math.sign(this.pivot - site));
  }

  put(site: number, side: number): void {
    for (const copy of this.sites[site].copies) this.sides[copy] = side;
  }
}

/**
 * Every way that a line can lie among the points, as the side of it that each is on: the vertices,
 * edges and faces of the dual arrangement. Some come more than once, and the array is reused.
 */
export function* placements(points: readonly Point[]): Generator<Int8Array> {
  const sites = sitesOf(points);
  if (sites.length === 0) yield new Int8Array(0);
  for (const pivot of sites.keys()) {
    const rotation = new Rotation(sites, pivot, points.length);
    const edgeAndFaces = function* (): Generator<Int8Array> {
      for (const side of [1, -1, 0]) {
        rotation.put(pivot, side);
        yield rotation.sides;
      }
    };
    yield* edgeAndFaces();
    for (const stop of stopsAround(sites, pivot)) {
      rotation.reach(stop);
      yield rotation.sides;
      rotation.leave(stop);
      yield* edgeAndFaces();
    }
  }
}
