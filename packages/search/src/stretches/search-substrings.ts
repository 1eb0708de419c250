import { badData, Engine, lengthOf } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { completeInTurns } from "../jobs/pace.js";
import { phase } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { Ranking } from "./ranking.js";
import { rewrite, type Rewritten } from "./rewrite.js";
import type { Match, Quest } from "./search.js";
import { trackOf } from "./track.js";
import { countBlocks, endsIn, endsJob, lowestScore, type EndsData } from "./substring-ends.js";
import { bareStretch } from "./windows.js";

/** Enough to hide the cost of a call of the capability. */
const BLOCKS_PER_SWEEP = 1024;
/** A query's first so many symbols are quick to find, and seldom found in the wrong place. */
const HEAD_LENGTH = 64;
const MIN_GUESSED_LENGTH = 8 * HEAD_LENGTH;

/** What is searched: the text as it was given, or else what it was rewritten to. */
interface Sweep {
  readonly engine: Engine;
  readonly data: EndsData;
  readonly rewritten?: Rewritten;
}

/** Goes through the ends, best first, and keeps each match that starts clear of the kept ones. */
function* chooseMatches(
  { track, k, exclusion }: Quest,
  { engine, data, rewritten }: Sweep,
  ranking: Ranking,
): Steps<Match[]> {
  const { sign } = engine;
  const limit = sign * data.cutoff;
  const isExcluded = new Uint8Array(track.length + 1);
  const matches: Match[] = [];
  for (let block; matches.length < k && (block = ranking.best(limit)) >= 0;) {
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
    ranking.set(block, lowestScore(sign, values, firstEnd, score, limit));
    yield;
  }
  return matches;
}

async function findMatches(quest: Quest, sweep: Sweep, options: JobOptions): Promise<Match[]> {
  const { engine, data } = sweep;
  const size = data.blocksPerUnit;
  const scores = new Float64Array(countBlocks(data.track.length));
  const plan = { engine, data, units: Math.ceil(scores.length / size) };
  await runJob(endsJob, plan, options, ({ from, part }) => scores.set(part, from * size));
  return completeInTurns(chooseMatches(quest, sweep, new Ranking(scores)), options.signal);
}

/** A cutoff that keeps the best match: the value of the stretch that starts most like the query. */
async function guessCutoff(
  quest: Quest,
  { engine, data }: Sweep,
  options: JobOptions,
): Promise<number> {
  const { track, query, cutoff } = data;
  const head = bareStretch(
    engine,
    trackOf("search", "symbols", query, "the query"),
    0,
    HEAD_LENGTH,
  );
  const forHead = { ...data, query: head, reach: 2 * HEAD_LENGTH, cutoff: engine.worst };
  const [found] = await findMatches(quest, { engine, data: forHead }, options);
  if (!found) return cutoff;
  const end = Math.min(found.start + lengthOf(query), track.length);
  const value = engine.compute(query, bareStretch(engine, track, found.start, end), cutoff);
  return value === engine.worst ? cutoff : value;
}

/** Searches stretches of any length, or gives `undefined` if the measure cannot. */
export async function searchSubstrings(
  quest: Quest,
  options: JobOptions,
): Promise<Match[] | undefined> {
  const { query, length, track, k, cutoff } = quest;
  const { definition, options: own, transforms, last, worst } = quest.engine;
  // Nothing meets this cutoff, so that asking whether the measure can costs little.
  if (!("symbols" in track) || !definition.substrings?.(query, query, own.settled, -worst))
    return undefined;
  if (lengthOf(query) === 0) throw badData("search: the transforms leave nothing of the query.");

  const { signal } = options;
  const rewritten =
    transforms.length > 0 ? await completeInTurns(rewrite(quest.engine, track), signal) : undefined;
  const engine = rewritten ? new Engine("search", last) : quest.engine;
  const isBare = engine.transforms.length === 0;
  const reach = 2 * Math.max(length, lengthOf(query));
  const blocksPerUnit = isBare ? Math.max(BLOCKS_PER_SWEEP, countBlocks(reach)) : 1;
  const isBestOnly = k === 1;
  const data = {
    query,
    track: rewritten?.track ?? track,
    reach,
    cutoff,
    isBestOnly,
    blocksPerUnit,
  };
  if (isBestOnly && isBare && lengthOf(query) >= MIN_GUESSED_LENGTH) {
    data.cutoff = await guessCutoff(quest, { engine, data }, phase(options, 0, 0.1));
  }
  const matches = await findMatches(quest, { engine, data, rewritten }, phase(options, 0.1, 0.9));
  options.onProgress?.({ done: 1, total: 1 });
  return matches;
}
