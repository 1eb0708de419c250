import type { AnyMeasure, Sequence } from "@seqsim/core";
import { badData, Engine, overLimit, type Side } from "@seqsim/core/engine";
import { pairwise, type JobOptions } from "@seqsim/search";
import { completeInTurns, type Steps } from "@seqsim/search/tasks";

/** A square, symmetric matrix of finite distances of 0 or more, with zeros on its diagonal. */
export interface Distances {
  readonly size: number;
  readonly values: Float64Array;
}

export const rowOf = ({ size, values }: Distances, item: number): Float64Array =>
  values.subarray(item * size, (item + 1) * size);

const MAX_SEQUENCES = 2 ** 14;
// Ward's linkage squares distances and sums them.
const MAX_VALUE = 1e150;

const suggestCutoff = (fault: (message: string) => Error, cause: string): Error =>
  Object.assign(fault(`${cause} Group by a cutoff instead (groupWithin).`), {
    advice: { cause, options: ["cutoff"] },
  });

/** The least of some values times `sign`, or NaN if one is too large. */
function leastOf(values: Float64Array, from: number, to: number, sign: number): number {
  let least = Infinity;
  for (let i = from; i < to; i++) {
    const value = sign * values[i];
    if (!(Math.abs(value) <= MAX_VALUE)) return NaN;
    if (value < least) least = value;
  }
  return least;
}

/** Turns any measure's matrix into distances, in place. */
function* toDistances(
  task: string,
  { sign, traits, definition }: Engine,
  distances: Distances,
  { place }: Side,
): Steps {
  const { size, values } = distances;
  // The value that counts as no distance: 0 for a metric, or else the closest that there is.
  let origin = sign === 1 ? 0 : Infinity;
  for (let i = 0; i < size; i++) {
    const from = i * size + (traits.symmetric ? i : 0);
    origin = Math.min(origin, leastOf(values, from, (i + 1) * size, sign));
    if (Number.isNaN(origin)) {
      const row = rowOf(distances, i);
      const j = row.findIndex((value) => Math.abs(value) > MAX_VALUE);
      throw suggestCutoff(
        badData,
        `${task}: ${definition.name} gives ${row[j]} for ${place(i)} and ${place(j)}, but ` +
          `clusters need values within ±${MAX_VALUE}.`,
      );
    }
    yield;
  }
  for (let i = 0; i < size; i++) {
    const row = rowOf(distances, i);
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
