import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";

/** A kernel takes up to 2 ns for a pair of samples or symbols, so a quarter of a second for these. */
const MAX_CELLS = 2 ** 27;
// Nothing is known of what `compute` alone costs: `linear-lcss` can take seconds on 64 samples.
const FEW_PAIRS = 1024;
const SHORT = 24;

/** One side of the pairs of a job. Sizes count symbols, or the samples of all channels. */
export interface Extent {
  readonly count: number;
  readonly longest: number;
  /** The size of all that one call of a batch may go through. */
  readonly total: number;
}

/** A string counts its UTF-16 units, which is quick and near enough. */
export function sizeOf(sequence: Prepared): number {
  const first = sequence[0];
  return typeof first === "object" ? first.length * sequence.length : sequence.length;
}

export function extentOf(sequences: readonly Prepared[]): Extent {
  let longest = 0;
  let total = 0;
  for (let i = 0; i < sequences.length; i++) {
    const size = sizeOf(sequences[i]);
    if (size > longest) longest = size;
    total += size;
  }
  return { count: sequences.length, longest, total };
}

/** Whether one call of the measure, on a query and one or all of the items, may take long. */
export function mayStall({ last }: Engine, queries: Extent, items: Extent): boolean {
  const [{ definition, distance }] = last.stages;
  // `toSimilarity` has a batch whether or not its metric does.
  const measure = distance ?? definition;
  if (!("batch" in measure)) {
    const longest = Math.max(queries.longest, items.longest);
    return queries.count * items.count > FEW_PAIRS || longest > SHORT;
  }
  return (measure.equalLengths ? 1 : queries.longest) * items.total > MAX_CELLS;
}

/** {@link mayStall} for two sets of sequences, or one against itself. */
export function setsMayStall(
  engine: Engine,
  queries: readonly Prepared[],
  items = queries,
): boolean {
  const extent = extentOf(queries);
  return mayStall(engine, extent, items === queries ? extent : extentOf(items));
}
