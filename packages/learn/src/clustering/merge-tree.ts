import type { Steps } from "@seqsim/search/tasks";
import TinyQueue from "tinyqueue";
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

/**
 * The distance from cluster x to the union of a and b, from the three distances and the three sizes.
 * It must never be below both xa and xb, even by rounding.
 */
type Update = (xa: number, xb: number, ab: number, x: number, a: number, b: number) => number;

export const LINKAGES: Record<Linkage, Update> = {
  // Written as a step from xa, so that the mean of equal distances stays exactly equal.
  average: (xa, xb, _ab, _x, a, b) => xa + (xb - xa) * (b / (a + b)),
  complete: (xa, xb) => Math.max(xa, xb),
  single: (xa, xb) => Math.min(xa, xb),
  ward(xa, xb, ab, x, a, b) {
    const squared = ((x + a) * xa * xa + (x + b) * xb * xb - x * ab * ab) / (x + a + b);
    return Math.max(Math.sqrt(squared), Math.min(xa, xb));
  },
};

/**
 * The distances between the clusters that remain, each known by its lowest item.
 *
 * A merge changes a row and a column, but writing a column misses the cache at every cell. So a
 * merged cluster gets a row of its own, and other rows learn of it only when they are next read.
 */
class ClusterRows {
  private readonly distances: Distances;
  /** The merged clusters, oldest first. Of two rows, the newer has their true distance. */
  private readonly merged: { cluster: number; row: Float64Array }[] = [];

  constructor(distances: Distances) {
    this.distances = distances;
  }

  /** A cluster's distances to the others. The caller may change them only to `replace` it. */
  read(cluster: number): Float64Array {
    const { merged } = this;
    const { size, values } = this.distances;
    const age = this.ageOf(cluster);
    const row = age < 0 ? values.slice(cluster * size, (cluster + 1) * size) : merged[age].row;
    for (let newer = age + 1; newer < merged.length; newer++) {
      row[merged[newer].cluster] = merged[newer].row[cluster];
    }
    return row;
  }

  /** Puts the union of clusters a < b in their place. */
  replace(a: number, b: number, row: Float64Array): void {
    for (const cluster of [a, b]) {
      const age = this.ageOf(cluster);
      if (age >= 0) this.merged.splice(age, 1);
    }
    this.merged.push({ cluster: a, row });
  }

  private ageOf(cluster: number): number {
    return this.merged.findIndex((entry) => entry.cluster === cluster);
  }
}

const STALE = -1;

/**
 * Müllner's generic algorithm (2011). Each cluster remembers its nearest later one. A merge can make
 * that stale, but the remembered distance stays a lower bound, so a row is searched again only once
 * it looks the best. Unlike a nearest-neighbour chain, this gives every tie to the lowest index.
 */
class Forest {
  private readonly rows: ClusterRows;
  private readonly sizes: Int32Array;
  private readonly nearest: Int32Array;
  private readonly bound: Float64Array;
  private readonly queue: TinyQueue<number>;
  /** The remaining clusters, in rising order. */
  private alive: Int32Array;

  constructor(distances: Distances) {
    const { size } = distances;
    const bound = (this.bound = new Float64Array(size));
    this.rows = new ClusterRows(distances);
    this.sizes = new Int32Array(size).fill(1);
    this.nearest = new Int32Array(size);
    this.queue = new TinyQueue<number>([], (a, b) => bound[a] - bound[b] || a - b);
    this.alive = Int32Array.from({ length: size }, (_, i) => i);
  }

  /** Finds a cluster's nearest later one in its row, and queues it. */
  enqueue(cluster: number, row: Float64Array): void {
    const { alive } = this;
    let nearest = STALE;
    let least = Infinity;
    for (let at = alive.length - 1; alive[at] > cluster; at--) {
      if (row[alive[at]] <= least) least = row[(nearest = alive[at])];
    }
    this.nearest[cluster] = nearest;
    this.bound[cluster] = least;
    if (nearest !== STALE) this.queue.push(cluster);
  }

  /** Merges the closest pair into the earlier of the two. */
  mergeClosest(update: Update): { a: number; b: number; height: number; size: number } {
    const a = this.takeClosest();
    const { alive, rows, sizes, nearest, bound } = this;
    const b = nearest[a];
    const height = bound[a];
    const rowA = rows.read(a);
    const rowB = rows.read(b);
    for (let at = 0; at < alive.length; at++) {
      const x = alive[at];
      if (x === a || x === b) continue;
      rowA[x] = update(rowA[x], rowB[x], height, sizes[x], sizes[a], sizes[b]);
      if (rowA[x] === bound[x] && x < a && a <= nearest[x]) nearest[x] = a;
      else if (nearest[x] === a || nearest[x] === b) nearest[x] = STALE;
    }
    rows.replace(a, b, rowA);
    sizes[a] += sizes[b];
    sizes[b] = 0;
    const gone = alive.indexOf(b);
    this.alive = alive.copyWithin(gone, gone + 1).subarray(0, -1);
    this.enqueue(a, rowA);
    return { a, b, height, size: sizes[a] };
  }

  private takeClosest(): number {
    for (;;) {
      const cluster = this.queue.pop()!;
      if (this.sizes[cluster] === 0) continue;
      if (this.nearest[cluster] !== STALE) return cluster;
      this.enqueue(cluster, this.rows.read(cluster));
    }
  }
}

/** Joins the closest two clusters until one is left. */
export function* buildTree(distances: Distances, linkage: Linkage): Steps<Merge[]> {
  const count = distances.size;
  const forest = new Forest(distances);
  for (let item = 0; item < count; item++) {
    forest.enqueue(item, distances.values.subarray(item * count));
    yield;
  }
  const nodeOf = Array.from({ length: count }, (_, item) => item);
  const merges: Merge[] = [];
  while (merges.length < count - 1) {
    const { a, b, height, size } = forest.mergeClosest(LINKAGES[linkage]);
    merges.push({ left: nodeOf[a], right: nodeOf[b], height, size });
    nodeOf[a] = count + merges.length - 1;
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
