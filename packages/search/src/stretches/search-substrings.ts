import { badData, Engine, lengthOf } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { completeInTurns } from "../jobs/pace.js";
import { phase } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { Ranking } from "./ranking.js";
import { rewrite, type Rewritten } from "./rewrite.js";
import type { Match, Quest } from "./search.js";
import { countBlocks, endsIn, endsJob, lowestScore, type EndsData } from "./substring-ends.js";

/** Enough to hide the cost of a call of the capability. */
const BLOCKS_PER_SWEEP = 1024;

/** What is searched: the text as it was given, or else what it was rewritten to. */
interface Sweep {
  readonly engine: Engine;
  readonly data: EndsData;
  readonly rewritten: Rewritten | undefined;
}

/** Goes through the ends, best first, and keeps each match that starts clear of the kept ones. */
function* chooseMatches(
  { track, k, cutoff, exclusion }: Quest,
  { engine, data, rewritten }: Sweep,
  ranking: Ranking,
): Steps<Match[]> {
  const { sign } = engine;
  const isExcluded = new Uint8Array(track.length + 1);
  const matches: Match[] = [];
  for (let block; matches.length < k && (block = ranking.best(sign * cutoff)) >= 0;) {
    const score = ranking.scoreAt(block);
    const { found, offset, firstEnd } = yield* endsIn(engine, data, block, 1);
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
    ranking.set(block, lowestScore(sign, values, firstEnd, score));
    yield;
  }
  return matches;
}

/** Searches stretches of any length, or gives `undefined` if the measure cannot. */
export async function searchSubstrings(
  quest: Quest,
  options: JobOptions,
): Promise<Match[] | undefined> {
  const { query, length, track } = quest;
  const { definition, options: own, transforms, last } = quest.engine;
  if (!("symbols" in track) || !definition.substrings?.(query, query, own.settled))
    return undefined;
  if (lengthOf(query) === 0) throw badData("search: the transforms leave nothing of the query.");

  const { signal } = options;
  const rewritten =
    transforms.length > 0 ? await completeInTurns(rewrite(quest.engine, track), signal) : undefined;
  const engine = rewritten ? new Engine("search", last) : quest.engine;
  const reach = 2 * Math.max(length, lengthOf(query));
  const size = engine.transforms.length > 0 ? 1 : Math.max(BLOCKS_PER_SWEEP, countBlocks(reach));
  const data = { query, track: rewritten?.track ?? track, reach, blocksPerUnit: size };

  const scores = new Float64Array(countBlocks(data.track.length));
  const plan = { engine, data, units: Math.ceil(scores.length / size) };
  await runJob(endsJob, plan, phase(options, 0, 0.9), ({ from, part }) =>
    scores.set(part, from * size),
  );
  const choice = chooseMatches(quest, { engine, data, rewritten }, new Ranking(scores));
  const matches = await completeInTurns(choice, signal);
  options.onProgress?.({ done: 1, total: 1 });
  return matches;
}
