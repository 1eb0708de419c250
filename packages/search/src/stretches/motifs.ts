import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { checkJobOptions } from "../jobs/options.js";
import { wantedBy } from "../nearest/neighbors.js";
import { PROFILE_OPTIONS, profileFor, type ProfileOptions } from "./matrix-profile.js";
import { Ranking } from "./ranking.js";

/** What {@link motifs} and {@link discords} take. */
export interface StretchOptions extends ProfileOptions {
  /** How many, 1 by default. There are fewer if no more fit without overlap. */
  readonly k?: number;
}

/** A window and its nearest neighbour. In a string, positions count code points. */
export interface Stretch {
  /** Where the window starts. */
  start: number;
  /** Where its nearest neighbour starts. */
  neighbor: number;
  /** `measure(window, neighbour)`. */
  value: number;
}

function countWanted(task: string, options: StretchOptions): number {
  checkJobOptions(task, options, [...PROFILE_OPTIONS, "k"]);
  return wantedBy(task, options).k;
}

const signOf = (measure: AnyMeasure): number => (measure.kind === "metric" ? 1 : -1);

/**
 * The `k` most repeated stretches of a given length: the windows that are closest to their nearest
 * neighbour, closest first. Neither window of a motif overlaps a window of another.
 *
 * @throws RangeError if no two windows are far enough apart.
 * @example
 * ```ts
 * await motifs(levenshtein, "a rose is no nose", { length: 4 }); // [{ start: 1, neighbor: 12, value: 1 }]
 * ```
 */
export async function motifs<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  series: Input<NoInfer<Kind>>,
  options: StretchOptions,
): Promise<Stretch[]> {
  const k = countWanted("motifs", options);
  const { values, neighbors } = await profileFor("motifs", measure, series, options, true);
  const sign = signOf(measure);
  const ranking = new Ranking(values.map((value) => sign * value));
  const isTaken = new Uint8Array(values.length);
  const reach = options.length - 1;
  const found: Stretch[] = [];
  for (let start; found.length < k && (start = ranking.best()) >= 0; ranking.set(start, Infinity)) {
    const neighbor = neighbors[start];
    if (isTaken[start] || isTaken[neighbor]) continue;
    found.push({ start, neighbor, value: values[start] });
    for (const at of [start, neighbor]) isTaken.fill(1, Math.max(0, at - reach), at + reach + 1);
  }
  return found;
}

/**
 * The `k` most unusual stretches of a given length: the windows that are farthest from their
 * nearest neighbour, farthest first. No two overlap. Windows are not z-normalised unless asked,
 * because that hides spikes and drops.
 *
 * @throws RangeError if no two windows are far enough apart.
 * @example
 * ```ts
 * const series = [0, 1, 0, 1, 0, 5, 0, 1, 0, 1];
 * await discords(euclidean, series, { length: 2 }); // [{ start: 4, neighbor: 0, value: 4 }]
 * ```
 */
export async function discords<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  series: Input<NoInfer<Kind>>,
  options: StretchOptions,
): Promise<Stretch[]> {
  const k = countWanted("discords", options);
  const { values, neighbors } = await profileFor("discords", measure, series, options, false);
  const sign = signOf(measure);
  const ranking = new Ranking(
    values.map((value, i) => (neighbors[i] < 0 ? Infinity : -sign * value)),
  );
  const found: Stretch[] = [];
  for (let start; found.length < k && (start = ranking.best()) >= 0;) {
    found.push({ start, neighbor: neighbors[start], value: values[start] });
    ranking.removeAround(start, options.length - 1);
  }
  return found;
}
