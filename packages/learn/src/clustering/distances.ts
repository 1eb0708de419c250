import type { AnyMeasure, Sequence } from "@seqsim/core";
import { badData, Engine, overLimit, type Side } from "@seqsim/core/engine";
import { pairwise, type JobOptions } from "@seqsim/search";
import { completeInTurns, type Steps } from "@seqsim/search/tasks";

/** A square, symmetric matrix of finite distances of 0 or more, with zeros on its diagonal. */
export interface Distances {
  readonly size: number;
  readonly values: Float64Array;
}

const MAX_SEQUENCES = 2 ** 14;
// Ward's linkage squares distances and sums them.
const MAX_VALUE = 1e150;

const suggestCutoff = (fault: (message: string) => Error, cause: string): Error =>
  Object.assign(fault(`${cause} Group by a cutoff instead (groupWithin).`), {
    advice: { cause, options: ["cutoff"] },
  });

function leastOf(row: Float64Array, sign: number): number {
  let least = Infinity;
  for (let i = 0; i < row.length; i++) {
    if (!(Math.abs(row[i]) <= MAX_VALUE)) return NaN;
    if (sign * row[i] < least) least = sign * row[i];
  }
  return least;
}

/** Turns any measure's matrix into distances, in place. */
function* toDistances(
  task: string,
  { sign, traits, definition }: Engine,
  { size, values }: Distances,
  { place }: Side,
): Steps {
  const rowOf = (i: number): Float64Array => values.subarray(i * size, (i + 1) * size);
  // The value that counts as no distance: 0 for a metric, or else the closest that there is.
  let origin = sign === 1 ? 0 : Infinity;
  for (let i = 0; i < size; i++) {
    origin = Math.min(origin, leastOf(rowOf(i), sign));
    if (Number.isNaN(origin)) {
      const j = rowOf(i).findIndex((value) => Math.abs(value) > MAX_VALUE);
      throw suggestCutoff(
        badData,
        `${task}: ${definition.name} gives ${rowOf(i)[j]} for ${place(i)} and ${place(j)}, but ` +
          `clusters need values within ±${MAX_VALUE}.`,
      );
    }
    yield;
  }
  for (let i = 0; i < size; i++) {
    const row = rowOf(i);
    if (sign < 0 || origin < 0) for (let j = 0; j < size; j++) row[j] = sign * row[j] - origin;
    if (!traits.symmetric) {
      for (let j = 0; j < i; j++)
        row[j] = values[j * size + i] = (row[j] + values[j * size + i]) / 2;
    }
    row[i] = 0;
    yield;
  }
}

export async function distancesOf(
  task: string,
  measure: AnyMeasure,
  set: Side,
  { threads, signal, onProgress, worker }: JobOptions,
): Promise<Distances> {
  const engine = new Engine(task, measure);
  const size = set.sequences.length;
  if (size > MAX_SEQUENCES) {
    throw suggestCutoff(
      overLimit,
      `${task}: ${size} sequences need a matrix of ${((size * size) / 2 ** 27).toFixed(1)} GiB, and ` +
        `the limit is ${MAX_SEQUENCES} sequences.`,
    );
  }
  const rowNames = set.sequences.map((_, i) => set.place(i));
  const job = { threads, signal, onProgress, worker, rowNames };
  const { values } = await pairwise(measure, set.sequences as Sequence[], job);
  await completeInTurns(toDistances(task, engine, { size, values }, set), signal);
  return { size, values };
}
