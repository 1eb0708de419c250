import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import type { JobOptions } from "../jobs/options.js";
import { phase } from "../jobs/phase.js";
import { bestFirst, type Contest, type Scored } from "./best-first.js";
import { profileByJoin } from "./profile-join.js";
import { countTiles, profileByTiles } from "./profile-tiles.js";
import { studyOf, type MatrixProfile, type Stretch, type StretchOptions } from "./profile.js";
import type { Study } from "./profile.js";
import { Ranking } from "./ranking.js";

function discordsIn(
  { values, neighbors }: MatrixProfile,
  { engine, windows, k }: Study,
): Stretch[] {
  const scores = values.map((value, i) => (neighbors[i] < 0 ? Infinity : -engine.sign * value));
  const ranking = new Ranking(scores);
  const found: Stretch[] = [];
  for (let start; found.length < k && (start = ranking.best()) >= 0;) {
    found.push({ start, neighbor: neighbors[start], value: values[start] });
    ranking.removeAround(start, windows.length - 1);
  }
  return found;
}

/**
 * A window is no farther from its nearest neighbour than from any other, so a search nearby gives it
 * a bound. Only the windows that still look unusual are searched for in the whole series.
 */
async function discordsByTiles(study: Study, options: JobOptions): Promise<Stretch[]> {
  const { engine, windows, k } = study;
  const sign = -engine.sign;
  const nearby = await profileByTiles(study, phase(options, 0, 0.3), { isNearby: true });
  const neighbors = new Int32Array(windows.count);
  const contest: Contest = {
    k,
    exclusion: windows.length - 1,
    limit: Infinity,
    bounds: nearby.values.map((value) => sign * value),
    async evaluate(starts, limit, round) {
      const cutoffs = Float64Array.from(starts, (start) => nearby.values[start]);
      const found = await profileByTiles(study, round, { starts, cutoffs, enough: sign * limit });
      const scored: Scored[] = [];
      starts.forEach((start, i) => {
        neighbors[start] = found.neighbors[i];
        const score = sign * found.values[i];
        if (neighbors[start] >= 0 && score <= limit) scored.push([start, score]);
      });
      return scored;
    },
  };
  const winners = await bestFirst(contest, phase(options, 0.3, 1));
  return winners.map(([start, score]) => ({
    start,
    neighbor: neighbors[start],
    value: sign * score,
  }));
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
  const study = studyOf("discords", measure, series, options, { normalize: false, k: 1 });
  const profile = await profileByJoin(study, options);
  if (!profile && countTiles(study.windows) > 1) return discordsByTiles(study, options);
  return discordsIn(profile ?? (await profileByTiles(study, options)), study);
}
