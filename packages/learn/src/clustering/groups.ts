import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { expectMeasure } from "@seqsim/core/engine";
import { pairsWithin, type JobOptions } from "@seqsim/search";
import { checkJobOptions, requireCutoff, sideOf } from "@seqsim/search/tasks";
import { DisjointSets } from "./disjoint-sets.js";

/** What every job that splits a set takes. */
export interface SetOptions extends JobOptions {
  /** What errors call the sequences, in place of "sequence 3". */
  readonly names?: readonly string[];
}

/** A set split into clusters, none of them empty. They are numbered by their first members. */
export interface Partition {
  /** The cluster of each sequence, from 0. */
  readonly assignments: number[];
  /** The indices of each cluster's members, in rising order. */
  readonly clusters: number[][];
}

/** Puts the items that have the same key in one cluster. */
export function partitionBy(keys: readonly unknown[]): Partition {
  const clusterOf = new Map<unknown, number>();
  const clusters: number[][] = [];
  const assignments = keys.map((key, item) => {
    if (!clusterOf.has(key)) clusterOf.set(key, clusters.push([]) - 1);
    const cluster = clusterOf.get(key)!;
    clusters[cluster].push(item);
    return cluster;
  });
  return { assignments, clusters };
}

/** What {@link groupWithin} takes. */
export interface GroupOptions extends SetOptions {
  /** The worst value that links two sequences. */
  readonly cutoff: number;
}

/**
 * Groups the sequences that a chain of close pairs links, to find duplicates without knowing how
 * many groups there are. A pair is close if it is within the cutoff in either direction.
 *
 * It builds no matrix: memory grows with the number of sequences alone.
 *
 * @example
 * ```ts
 * const { clusters } = await groupWithin(levenshtein, ["Jon", "Mary", "John", "Joan"], { cutoff: 1 });
 * clusters; // [[0, 2, 3], [1]]
 * ```
 */
export async function groupWithin<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  sequences: readonly Input<NoInfer<Kind>>[],
  options: GroupOptions,
): Promise<Partition> {
  const task = "groupWithin";
  expectMeasure(task, measure);
  checkJobOptions(task, options, ["cutoff", "names"]);
  const { names, ...job } = options;
  requireCutoff(task, job.cutoff);
  const { place } = sideOf(task, "sequence", sequences, names);

  const groups = new DisjointSets(sequences.length);
  const rowNames = sequences.map((_, i) => place(i));
  for await (const { row, column } of pairsWithin(measure, sequences, { ...job, rowNames })) {
    groups.join(row, column);
  }
  return partitionBy(rowNames.map((_, item) => groups.find(item)));
}
