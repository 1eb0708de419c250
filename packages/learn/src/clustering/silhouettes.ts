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

export function* scoreClusters(
  { size, values }: Distances,
  { assignments, clusters }: Partition,
): Steps<Silhouettes> {
  const silhouettes: number[] = [];
  for (let item = 0; item < size; item++) {
    silhouettes.push(silhouetteOf(values.subarray(item * size), clusters, assignments[item]));
    yield;
  }
  return { silhouettes, silhouette: silhouettes.reduce((sum, next) => sum + next) / size };
}

function silhouetteOf(row: Float64Array, clusters: readonly number[][], own: number): number {
  if (clusters.length === 1 || clusters[own].length === 1) return 0;
  let a = 0;
  let b = Infinity;
  for (let cluster = 0; cluster < clusters.length; cluster++) {
    const items = clusters[cluster];
    let sum = 0;
    for (let i = 0; i < items.length; i++) sum += row[items[i]];
    if (cluster === own) a = sum / (items.length - 1);
    else b = Math.min(b, sum / items.length);
  }
  return a === b ? 0 : (b - a) / Math.max(a, b);
}
