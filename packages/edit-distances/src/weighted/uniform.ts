import type { Batch, SymbolList } from "@seqsim/core";
import { BitParallelBatch } from "../bit-parallel/batch.js";
import { distance as countEdits } from "../bit-parallel/pair.js";
import { INDEL, LEVENSHTEIN, type Recurrence } from "../bit-parallel/recurrence.js";
import type { CostOptions } from "./costs.js";

/** Costs that only scale a bit-parallel distance. */
export interface Uniform {
  readonly recurrence: Recurrence;
  readonly unit: number;
}

export function asUniform({
  insertion,
  deletion,
  substitution,
  costs,
}: CostOptions): Uniform | undefined {
  if (costs || insertion !== deletion || insertion === 0) return undefined;
  if (substitution === insertion) return { recurrence: LEVENSHTEIN, unit: insertion };
  return substitution >= 2 * insertion ? { recurrence: INDEL, unit: insertion } : undefined;
}

/** One more edit than the division gives, so that its rounding loses no pair. */
const editsWithin = (cutoff: number, unit: number): number => cutoff / unit + 1;

export function distance(
  { recurrence, unit }: Uniform,
  a: SymbolList,
  b: SymbolList,
  cutoff: number,
): number {
  return unit * countEdits(recurrence, a, b, editsWithin(cutoff, unit));
}

export function createBatch(
  { recurrence, unit }: Uniform,
  items: readonly SymbolList[],
): Batch<SymbolList> {
  const batch = new BitParallelBatch(recurrence, items);
  const values = new Float64Array(items.length);
  return {
    row(query, cutoff, from, to) {
      const edits = batch.row(query, editsWithin(cutoff, unit), from, to);
      for (let i = from; i < to; i++) values[i] = unit * edits[i];
      return values;
    },
  };
}
