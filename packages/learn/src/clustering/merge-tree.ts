import type { Steps } from "@seqsim/search/tasks";
import { DisjointSets } from "./disjoint-sets.js";
import type { Distances } from "./distances.js";

/**
 * The distance between two clusters: the mean over their pairs, the greatest, the least, or Ward's
 * growth in variance, which is meant for Euclidean distances.
 */
export type Linkage = "average" | "complete" | "single" | "ward";

/** One join in the tree. With n items, nodes 0 to n − 1 are the items, and merge i makes node n + i. */
export interface Merge {
  /** The node that holds the lower-numbered item. */
  readonly left: number;
  /** The other node. */
  readonly right: number;
  /** The distance between the two, which never falls from one merge to the next. */
  readonly height: number;
  /** The number of items in both. */
  readonly size: number;
}

/** The distance from cluster x to the union of a and b, from the three distances and three sizes. */
type Update = (xa: number, xb: number, ab: number, x: number, a: number, b: number) => number;

export const LINKAGES: Record<Linkage, Update> = {
  // Written as a step from xa, so that the mean of equal distances stays exactly equal.
  average: (xa, xb, _ab, _x, a, b) => xa + (xb - xa) * (b / (a + b)),
  complete: (xa, xb) => Math.max(xa, xb),
  single: (xa, xb) => Math.min(xa, xb),
  ward: (xa, xb, ab, x, a, b) =>
    Math.sqrt(((x + a) * xa * xa + (x + b) * xb * xb - x * ab * ab) / (x + a + b)),
};

/**
 * The clusters that remain, each known by its lowest item, and the distances between them.
 *
 * Each remembers its nearest later cluster. A merge can leave that stale, but the remembered
 * distance stays a lower bound, so a row is searched again only once it looks the best (Müllner's
 * generic algorithm, 2011). Unlike a nearest-neighbour chain, this gives every tie to the lowest index.
 */
class Forest {
  /** The upper triangle: the distance of i < j is at `rowStart[i] + j`. */
  private readonly triangle: Float64Array;
  private readonly rowStart: Int32Array;
  private readonly sizes: Int32Array;
  private readonly nearest: Int32Array;
  private readonly bound: Float64Array;
  /** The remaining clusters, in rising order. */
  private alive: Int32Array;

  constructor(size: number) {
    this.triangle = new Float64Array((size * (size - 1)) / 2);
    this.alive = Int32Array.from({ length: size }, (_, i) => i);
    this.rowStart = this.alive.map((i) => i * size - ((i + 1) * (i + 2)) / 2);
    this.sizes = new Int32Array(size).fill(1);
    this.nearest = new Int32Array(size);
    this.bound = new Float64Array(size);
  }

  /** Takes in an item's distances to the later items. */
  load(item: number, later: Float64Array): void {
    this.triangle.set(later, this.rowStart[item] + item + 1);
    this.searchRow(item);
  }

  /** The position in `alive` of the earlier cluster of the closest pair. */
  private closest(): number {
    const { alive, bound, nearest } = this;
    for (;;) {
      let position = 0;
      let least = Infinity;
      for (let p = 0; p < alive.length - 1; p++) {
        if (bound[alive[p]] < least) least = bound[alive[(position = p)]];
      }
      const a = alive[position];
      const isFresh =
        this.sizes[nearest[a]] > 0 && this.triangle[this.rowStart[a] + nearest[a]] === least;
      if (isFresh) return position;
      this.searchRow(position);
    }
  }

  /** Merges the closest pair into the earlier of the two. */
  mergeClosest(update: Update): { a: number; b: number; distance: number; size: number } {
    const { alive, triangle, rowStart, sizes, nearest, bound } = this;
    const position = this.closest();
    const a = alive[position];
    const b = nearest[a];
    const distance = bound[a];
    for (let p = 0; p < alive.length; p++) {
      const x = alive[p];
      if (x === a || x === b) continue;
      const xa = x < a ? rowStart[x] + a : rowStart[a] + x;
      const xb = x < b ? rowStart[x] + b : rowStart[b] + x;
      const merged = update(triangle[xa], triangle[xb], distance, sizes[x], sizes[a], sizes[b]);
      triangle[xa] = merged;
      if (x < a && (merged < bound[x] || (merged === bound[x] && a < nearest[x]))) {
        bound[x] = merged;
        nearest[x] = a;
      }
    }
    sizes[a] += sizes[b];
    sizes[b] = 0;
    const gone = alive.indexOf(b, position);
    this.alive = alive.copyWithin(gone, gone + 1).subarray(0, -1);
    this.searchRow(position);
    return { a, b, distance, size: sizes[a] };
  }

  private searchRow(position: number): void {
    const { alive, triangle } = this;
    const cluster = alive[position];
    const start = this.rowStart[cluster];
    let nearest = cluster;
    let least = Infinity;
    for (let p = position + 1; p < alive.length; p++) {
      if (triangle[start + alive[p]] < least) least = triangle[start + (nearest = alive[p])];
    }
    this.nearest[cluster] = nearest;
    this.bound[cluster] = least;
  }
}

/** Joins the closest two clusters until one is left. */
export function* buildTree({ size, values }: Distances, linkage: Linkage): Steps<Merge[]> {
  const forest = new Forest(size);
  for (let i = 0; i < size; i++) {
    forest.load(i, values.subarray(i * size + i + 1, (i + 1) * size));
    yield;
  }
  const nodeOf = Array.from({ length: size }, (_, item) => item);
  const merges: Merge[] = [];
  let height = 0;
  while (merges.length < size - 1) {
    const merged = forest.mergeClosest(LINKAGES[linkage]);
    // Only rounding can put a merge below the one before.
    height = Math.max(height, merged.distance);
    merges.push({ left: nodeOf[merged.a], right: nodeOf[merged.b], height, size: merged.size });
    nodeOf[merged.a] = size + merges.length - 1;
    yield;
  }
  return merges;
}

/** For each item, a number that names its cluster when all merges but the last k − 1 are made. */
export function cutTree(merges: readonly Merge[], k: number): number[] {
  const size = merges.length + 1;
  const nodes = new DisjointSets(size + merges.length);
  for (const [i, { left, right }] of merges.slice(0, size - k).entries()) {
    nodes.join(left, size + i);
    nodes.join(right, size + i);
  }
  return Array.from({ length: size }, (_, item) => nodes.find(item));
}
