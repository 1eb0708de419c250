import type { Steps } from "@seqsim/search/tasks";
import type { Distances } from "./distances.js";
import type { Partition } from "./groups.js";

/** How well each item sits in its cluster, after Rousseeuw (1987). */
export interface Silhouettes {
  /**
   * For each item, (b − a) / max(a, b), where a is its mean distance to the rest of its cluster and
   * b to the nearest other cluster. It is 0 for an item that is alone, and when there is one cluster.
   */
  readonly silhouettes: number[];
  /** Their mean, from −1 to 1. Higher is better. */
  readonly silhouette: number;
}

/** Reads only the distances below the diagonal, each once. */
export function* scoreClusters(
  distances: Distances,
  { assignments, clusters }: Partition,
): Steps<Silhouettes> {
  const { size } = distances;
  const clusterOf = Int32Array.from(assignments);
  const silhouettes = assignments.map(() => 0);
  // By cluster, then by item: the sum of its distances to the members whose rows have been read.
  const sumsToLater = new Float64Array(clusters.length * size);
  const sums = new Float64Array(clusters.length);
  for (let item = size - 1; item >= 0; item--) {
    const own = clusterOf[item];
    for (let cluster = 0; cluster < sums.length; cluster++)
      sums[cluster] = sumsToLater[cluster * size + item];
    addRow(distances, item, clusterOf, sums, sumsToLater);
    silhouettes[item] = silhouetteOf(sums, clusters, own);
    yield;
  }
  return { silhouettes, silhouette: silhouettes.reduce((sum, next) => sum + next) / size };
}

function addRow(
  { size, values }: Distances,
  item: number,
  clusterOf: Int32Array,
  sums: Float64Array,
  sumsToLater: Float64Array,
): void {
  const row = item * size;
  const own = clusterOf[item] * size;
  for (let other = 0; other < item; other++) {
    const distance = values[row + other];
    sums[clusterOf[other]] += distance;
    sumsToLater[own + other] += distance;
  }
}

function silhouetteOf(sums: Float64Array, clusters: readonly number[][], own: number): number {
  if (clusters.length === 1 || clusters[own].length === 1) return 0;
  const a = sums[own] / (clusters[own].length - 1);
  let b = Infinity;
  for (let cluster = 0; cluster < clusters.length; cluster++) {
    if (cluster !== own) b = Math.min(b, sums[cluster] / clusters[cluster].length);
  }
  return a === b ? 0 : (b - a) / Math.max(a, b);
}
