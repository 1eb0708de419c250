import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { badCall, badData, checkOption } from "@seqsim/core/engine";
import { checkInteger, checkJobOptions, completeInTurns, sideOf } from "@seqsim/search/tasks";
import { distancesOf, type Distances } from "./distances.js";
import { partitionBy, type Partition, type SetOptions } from "./groups.js";
import { findMedoids, nearestMedoids } from "./medoids.js";
import { buildTree, cutTree, LINKAGES, type Linkage, type Merge } from "./merge-tree.js";
import { scoreClusters, type Silhouettes } from "./silhouettes.js";

/** What both ways to cluster take. */
export interface ClusterOptions extends SetOptions {
  /** The number of clusters. Given several, the first with the best mean silhouette wins. */
  readonly k: number | readonly number[];
}

/** What {@link kMedoids} takes. */
export interface MedoidOptions extends ClusterOptions {
  /** How many random starts to take the best of, 5 by default. */
  readonly starts?: number;
  /** Chooses the starts. It is 0 by default, so results repeat. */
  readonly seed?: number;
}

/** What {@link hierarchical} takes. */
export interface HierarchyOptions extends ClusterOptions {
  /** The distance between two clusters, `"average"` by default. */
  readonly linkage?: Linkage;
}

/** What {@link kMedoids} gives. */
export interface MedoidClustering extends Partition, Silhouettes {
  /** For each cluster, the index of the member that stands for it. */
  readonly medoids: number[];
  /** The sum of the distances from each sequence to its medoid. */
  readonly cost: number;
}

/** What {@link hierarchical} gives. */
export interface Hierarchy extends Partition, Silhouettes {
  /** The whole tree, lowest merge first, as in SciPy's linkage matrix. */
  readonly merges: Merge[];
}

/** The values of `k` to try. */
function countsOf(task: string, k: ClusterOptions["k"], size: number): number[] {
  const counts = [k].flat();
  if (k === undefined || counts.length === 0) {
    throw badCall(`${task}: needs k, the number of clusters, but got none.`, TypeError);
  }
  for (const count of counts) {
    checkOption(task, "k", { type: "integer", min: 1, help: "" }, count);
    if (count <= size) continue;
    throw badCall(
      `${task}: cannot make ${count} clusters of ${size} sequences. Lower k, or add sequences.`,
    );
  }
  return counts;
}

/** Splits the set for each count, and keeps the first split with the best silhouette. */
async function bestSplit<Split extends Partition>(
  distances: Distances,
  counts: readonly number[],
  signal: AbortSignal | undefined,
  splitInto: (k: number) => Split | Promise<Split>,
): Promise<Split & Silhouettes> {
  let best: (Split & Silhouettes) | undefined;
  for (const k of counts) {
    const split = await splitInto(k);
    const scores = await completeInTurns(scoreClusters(distances, split), signal);
    if (!best || scores.silhouette > best.silhouette) best = { ...split, ...scores };
  }
  return best!;
}

/**
 * Splits a set into `k` clusters, each around one of its own members, so that the sum of the
 * distances to those medoids is low. No swap of one medoid for another sequence would lower it.
 *
 * A similarity counts as the distance from the greatest value in the set, and an asymmetric measure
 * as the mean of its two directions. O(n²) time and memory.
 *
 * @throws RangeError for more than 16,384 sequences, or fewer than `k`.
 * @see Schubert and Rousseeuw, "Fast and Eager k-Medoids Clustering", for FasterPAM.
 * @example
 * ```ts
 * const words = ["cat", "cart", "carts", "dog", "dogs", "dug"];
 * const { assignments, medoids } = await kMedoids(levenshtein, words, { k: 2 });
 * assignments; // [0, 0, 0, 1, 1, 1]
 * medoids.map((index) => words[index]); // ["cart", "dog"]
 * ```
 */
export async function kMedoids<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  sequences: readonly Input<NoInfer<Kind>>[],
  options: MedoidOptions,
): Promise<MedoidClustering> {
  const task = "kMedoids";
  checkJobOptions(task, options, ["k", "starts", "seed", "names"]);
  const { starts = 5, seed = 0, names, signal } = options;
  const set = sideOf(task, "sequence", sequences, names);
  const counts = countsOf(task, options.k, sequences.length);
  checkInteger(task, "starts", starts, 1);
  checkInteger(task, "seed", seed, 0);

  const distances = await distancesOf(task, measure, set, options);
  return bestSplit(distances, counts, signal, async (k) => {
    const { medoids, cost } = await completeInTurns(
      findMedoids(distances, { k, starts, seed }),
      signal,
    );
    const medoidOf = await completeInTurns(nearestMedoids(distances, medoids), signal);
    const partition = partitionBy(medoidOf);
    return { ...partition, medoids: partition.clusters.map(([first]) => medoidOf[first]), cost };
  });
}

/**
 * Merges the two closest clusters again and again, and gives the tree and its cut into `k` clusters.
 * Among equally close pairs, the one with the lowest members goes first.
 *
 * It takes similarities and asymmetric measures as {@link kMedoids} does. O(n²) memory, and about
 * as much time.
 *
 * @throws RangeError for more than 16,384 sequences, or fewer than `k`.
 * @example
 * ```ts
 * const { assignments, merges } = await hierarchical(levenshtein, ["cat", "dog", "cut"], { k: 2 });
 * assignments; // [0, 1, 0]
 * merges; // [{ left: 0, right: 2, height: 1, size: 2 }, { left: 3, right: 1, height: 3, size: 3 }]
 * ```
 */
export async function hierarchical<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  sequences: readonly Input<NoInfer<Kind>>[],
  options: HierarchyOptions,
): Promise<Hierarchy> {
  const task = "hierarchical";
  checkJobOptions(task, options, ["k", "linkage", "names"]);
  const { linkage = "average", names, signal } = options;
  const set = sideOf(task, "sequence", sequences, names);
  const counts = countsOf(task, options.k, sequences.length);
  checkOption(task, "linkage", { type: "choice", choices: LINKAGES, help: "" }, linkage);

  const distances = await distancesOf(task, measure, set, options);
  const merges = await completeInTurns(buildTree(distances, linkage), signal);
  return bestSplit(distances, counts, signal, (k) => ({
    ...partitionBy(cutTree(merges, k)),
    merges,
  }));
}

/**
 * Scores clusters that came from elsewhere, such as known classes. `labels` has a value for each
 * sequence, and equal values make a cluster. It takes measures and has limits as {@link kMedoids}.
 *
 * @example
 * ```ts
 * const scores = await silhouettes(euclidean, [[0], [1], [4], [5]], ["low", "low", "high", "high"]);
 * scores.silhouettes; // [0.778, 0.714, 0.714, 0.778]
 * ```
 */
export async function silhouettes<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  sequences: readonly Input<NoInfer<Kind>>[],
  labels: readonly unknown[],
  options: SetOptions = {},
): Promise<Silhouettes> {
  const task = "silhouettes";
  checkJobOptions(task, options, ["names"]);
  const set = sideOf(task, "sequence", sequences, options.names);
  if (sequences.length === 0 || labels?.length !== sequences.length) {
    throw badData(
      `${task}: needs one or more sequences and a label for each, but got ` +
        `${sequences.length} sequences and ${labels?.length ?? 0} labels.`,
    );
  }
  const partition = partitionBy(Array.from(labels));
  const distances = await distancesOf(task, measure, set, options);
  return completeInTurns(scoreClusters(distances, partition), options.signal);
}
