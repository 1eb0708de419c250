import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { profileByJoin } from "./profile-join.js";
import { profileByTiles } from "./profile-tiles.js";
import { studyOf, type MatrixProfile, type Stretch, type StretchOptions } from "./profile.js";
import type { Study } from "./profile.js";
import { Ranking } from "./ranking.js";

function motifsIn({ values, neighbors }: MatrixProfile, { engine, windows, k }: Study): Stretch[] {
  const ranking = new Ranking(values.map((value) => engine.sign * value));
  const isTaken = new Uint8Array(windows.count);
  const reach = windows.length - 1;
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
  const study = studyOf("motifs", measure, series, options, { normalize: true, k: 1 });
  const profile = (await profileByJoin(study, options)) ?? (await profileByTiles(study, options));
  return motifsIn(profile, study);
}
