import type { Engine } from "@seqsim/core/engine";
import type { Job, Steps } from "../jobs/job.js";
import { Ranking } from "./ranking.js";
import type { Rewritten } from "./rewrite.js";
import type { Match } from "./search.js";
import { endsIn, lowestScore, type EndsData } from "./substring-ends.js";

/** Which matches to keep, and where they lie in the text as it was given. */
export interface Choice {
  readonly k: number;
  readonly exclusion: number;
  readonly textLength: number;
  readonly rewritten?: Rewritten;
}

interface MatchesData extends Choice {
  readonly ends: EndsData;
  /** The result of `endsJob`. */
  readonly scores: Float64Array;
}

/** Goes through the ends, best first, and keeps each match that starts clear of the kept ones. */
function* chooseMatches(engine: Engine, data: MatchesData): Steps<Match[]> {
  const { k, exclusion, rewritten, ends } = data;
  const { sign } = engine;
  const limit = sign * ends.cutoff;
  const ranking = new Ranking(data.scores.slice());
  const isExcluded = new Uint8Array(data.textLength + 1);
  const matches: Match[] = [];
  for (let block; matches.length < k && (block = ranking.best(limit)) >= 0;) {
    const score = ranking.scoreAt(block);
    const { found, offset, firstEnd } = yield* endsIn(engine, ends, block, 1);
    // Copied, in case `startOf` reuses their memory.
    const values = found.values.slice();
    for (let at = firstEnd; at < values.length && matches.length < k; at++) {
      if (sign * values[at] !== score) continue;
      const [from, to] = [offset + found.startOf(at), offset + at];
      const start = rewritten?.starts[from] ?? from;
      if (isExcluded[start]) continue;
      matches.push({ start, end: rewritten?.ends[to - 1] ?? to, value: values[at] });
      isExcluded.fill(1, Math.max(0, start - exclusion), start + exclusion + 1);
    }
    ranking.set(block, lowestScore(sign, values, firstEnd, score, limit));
    yield;
  }
  return matches;
}

/** It has one unit, since each choice depends on the last. As a job, a worker can stand in for it. */
export const matchesJob: Job<MatchesData, Match[]> = {
  name: "substring-matches",
  prepares: true,
  start: (engine, data) => ({ run: () => chooseMatches(engine, data) }),
};
