import type { Steps } from "@seqsim/search/tasks";
import TinyQueue from "tinyqueue";
import { DisjointSets } from "./disjoint-sets.js";
import type { Distances } from "./distances.js";
import { partitionBy } from "./groups.js";
import type { Join } from "./merge-tree.js";

/** Two items that fall in one cluster at this height. */
type Link = Join;

/** Lowers the gaps of the first `count` items outside by a row, and gives the place of the least. */
function lowerGaps(
  values: Float64Array,
  row: number,
  outside: Int32Array,
  gaps: Float64Array,
  count: number,
): number {
  let closest = 0;
  let least = Infinity;
  for (let at = 0; at < count; at++) {
    const distance = values[row + outside[at]];
    let gap = gaps[at];
    if (distance < gap) gaps[at] = gap = distance;
    if (gap >= least) continue;
    least = gap;
    closest = at;
  }
  return closest;
}

/**
 * Prim's algorithm, which reads only whole rows. It finishes a cluster before it leaves it, so a link
 * from each item to the one taken before gives the same clusters as the spanning tree does.
 */
function* findLinks({ size, values }: Distances): Steps<Link[]> {
  const outside = new Int32Array(size - 1).map((_, at) => at + 1);
  const gaps = new Float64Array(size - 1).fill(Infinity);
  const links: Link[] = [];
  for (let count = size - 1, last = 0; count > 0; count--) {
    const at = lowerGaps(values, last * size, outside, gaps, count);
    links.push({ a: last, b: outside[at], height: gaps[at] });
    last = outside[at];
    outside.copyWithin(at, at + 1, count);
    gaps.copyWithin(at, at + 1, count);
    yield;
  }
  return links.sort((p, q) => p.height - q.height);
}

/** Follows links of one height. For each new cluster, it gives those that made it, lowest first. */
function follow(links: readonly Link[], sets: DisjointSets): number[][] {
  const parts = [...new Set(links.flatMap(({ a, b }) => [sets.find(a), sets.find(b)]))];
  parts.sort((a, b) => a - b);
  for (const { a, b } of links) sets.join(a, b);
  const { clusters } = partitionBy(parts.map((part) => sets.find(part)));
  return clusters.map((places) => places.map((at) => parts[at]));
}

/** The joins of a single-linkage tree, in order. */
export function* singleJoins(distances: Distances): Steps<Join[]> {
  const { size, values } = distances;
  const links = yield* findLinks(distances);
  const sets = new DisjointSets(size);
  const members = Array.from({ length: size }, (_, item) => [item]);
  const joins: Join[] = [];

  /** Links do not say which of several parts touch, and the lowest that does must join first. */
  function* joinParts([a, ...apart]: number[], height: number): Steps {
    const touching = new TinyQueue<number>(apart.length === 1 ? apart.splice(0) : []);
    for (let newest = a; apart.length + touching.length > 0;) {
      apart = apart.filter((part) => {
        const touches = members[newest].some((i) =>
          members[part].some((j) => values[i * size + j] === height),
        );
        if (touches) touching.push(part);
        return !touches;
      });
      newest = touching.pop()!;
      joins.push({ a, b: newest, height });
      for (const item of members[newest]) members[a].push(item);
      yield;
    }
  }

  while (joins.length < links.length) {
    const { height } = links[joins.length];
    let end = joins.length + 1;
    while (links[end]?.height === height) end++;
    for (const parts of follow(links.slice(joins.length, end), sets))
      yield* joinParts(parts, height);
  }
  return joins;
}
