import type { Steps } from "@seqsim/search/tasks";
import TinyQueue from "tinyqueue";
import type { Distances } from "./distances.js";
import type { Join, Linkage } from "./merge-tree.js";

type Rule = Exclude<Linkage, "single">;

/** The distances to the union of clusters a and b, which are `ab` apart. */
class Union {
  private readonly rule: Rule;
  private readonly sizeA: number;
  private readonly sizeB: number;
  private readonly shareB: number;
  private readonly ab: number;

  constructor(rule: Rule, sizeA: number, sizeB: number, ab: number) {
    this.rule = rule;
    this.sizeA = sizeA;
    this.sizeB = sizeB;
    this.shareB = sizeB / (sizeA + sizeB);
    this.ab = ab;
  }

  /** From a cluster x that is `xa` and `xb` from the two. Even rounding never puts it below both. */
  distance(xa: number, xb: number, sizeX: number): number {
    const { rule, sizeA, sizeB, ab } = this;
    // Written as a step from xa, so that the mean of equal distances stays exactly equal.
    if (rule === "average") return xa + (xb - xa) * this.shareB;
    if (rule === "complete") return Math.max(xa, xb);
    const sum = (sizeX + sizeA) * xa * xa + (sizeX + sizeB) * xb * xb - sizeX * ab * ab;
    const distance = Math.sqrt(sum / (sizeX + sizeA + sizeB));
    return distance > xa ? distance : Math.max(distance, Math.min(xa, xb));
  }
}

/**
 * Müllner's generic algorithm (2011), in place above the diagonal. Each cluster remembers its nearest
 * later one. A merge can make that stale, but the remembered distance stays a lower bound, so a row is
 * searched again only once it looks the best. Unlike a nearest-neighbour chain, this gives every tie
 * to the lowest index.
 */
class Forest {
  private readonly distances: Distances;
  private readonly sizes: Int32Array;
  private readonly nearest: Int32Array;
  private readonly bound: Float64Array;
  private readonly queue: TinyQueue<number>;
  /** The first `count` are the remaining clusters, in rising order. */
  private readonly alive: Int32Array;
  private count: number;

  constructor(distances: Distances) {
    const { size } = distances;
    const bound = (this.bound = new Float64Array(size));
    this.distances = distances;
    this.sizes = new Int32Array(size).fill(1);
    this.nearest = new Int32Array(size);
    this.queue = new TinyQueue<number>([], (a, b) => bound[a] - bound[b] || a - b);
    this.alive = this.sizes.map((_, item) => item);
    this.count = size;
  }

  /** Finds a cluster's nearest later one, if there is any, and queues it. */
  enqueue(cluster: number): void {
    const { alive } = this;
    const { size, values } = this.distances;
    const row = cluster * size;
    let nearest = cluster;
    let least = Infinity;
    for (let at = this.count - 1, other; (other = alive[at]) > cluster; at--) {
      if (values[row + other] <= least) least = values[row + (nearest = other)];
    }
    this.nearest[cluster] = nearest;
    this.bound[cluster] = least;
    if (nearest !== cluster) this.queue.push(cluster);
  }

  takeClosest(): Join {
    const { sizes, nearest, bound } = this;
    const { size, values } = this.distances;
    for (;;) {
      const a = this.queue.pop()!;
      const b = nearest[a];
      if (sizes[a] === 0) continue;
      if (sizes[b] > 0 && values[a * size + b] === bound[a]) return { a, b, height: bound[a] };
      this.enqueue(a);
    }
  }

  /** Merges b into a. */
  merge({ a, b, height }: Join, rule: Rule): void {
    const { alive, sizes, nearest, bound } = this;
    const { size, values } = this.distances;
    const union = new Union(rule, sizes[a], sizes[b], height);
    let at = 0;
    for (let x; (x = alive[at]) < a; at++) {
      const distance = union.distance(values[x * size + a], values[x * size + b], sizes[x]);
      values[x * size + a] = distance;
      if (distance === bound[x] && a < nearest[x]) nearest[x] = a;
    }
    const rowA = a * size;
    for (let x; (x = alive[++at]) < b;) {
      values[rowA + x] = union.distance(values[rowA + x], values[x * size + b], sizes[x]);
    }
    alive.copyWithin(at, at + 1, this.count--);
    for (const { count } = this; at < count; at++) {
      const x = alive[at];
      values[rowA + x] = union.distance(values[rowA + x], values[b * size + x], sizes[x]);
    }
    sizes[a] += sizes[b];
    sizes[b] = 0;
    this.enqueue(a);
  }
}

/** The joins of a tree, in order. It overwrites the distances above the diagonal. */
export function* joinsOf(distances: Distances, rule: Rule): Steps<Join[]> {
  const forest = new Forest(distances);
  for (let item = 0; item < distances.size; item++) {
    forest.enqueue(item);
    yield;
  }
  const joins: Join[] = [];
  while (joins.length < distances.size - 1) {
    const join = forest.takeClosest();
    forest.merge(join, rule);
    joins.push(join);
    yield;
  }
  return joins;
}
