import type { Steps } from "@seqsim/search/tasks";
import { DisjointSets } from "./disjoint-sets.js";
import type { Distances } from "./distances.js";
import { joinsOf } from "./forest.js";
import { singleJoins } from "./single-linkage.js";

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

export const LINKAGES: readonly Linkage[] = ["average", "complete", "single", "ward"];

/** A merge of two clusters, each known by its lowest item, with a < b. */
export interface Join {
  readonly a: number;
  readonly b: number;
  readonly height: number;
}

/** Numbers the nodes that the joins make. */
function toMerges(joins: readonly Join[]): Merge[] {
  const count = joins.length + 1;
  const nodeOf = Array.from({ length: count }, (_, item) => item);
  const sizes = nodeOf.map(() => 1);
  return joins.map(({ a, b, height }, i) => {
    const left = nodeOf[a];
    nodeOf[a] = count + i;
    return { left, right: nodeOf[b], height, size: (sizes[a] += sizes[b]) };
  });
}

/** Joins the closest two clusters until one is left. It spoils the distances above the diagonal. */
export function* buildTree(distances: Distances, linkage: Linkage): Steps<Merge[]> {
  return toMerges(
    yield* linkage === "single" ? singleJoins(distances) : joinsOf(distances, linkage),
  );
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
