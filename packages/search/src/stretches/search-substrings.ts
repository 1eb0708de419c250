import type { NumberArray, Prepared, Substrings } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Job, Steps } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { phase } from "../jobs/phase.js";
import { Ranking } from "./ranking.js";
import type { Match, Quest } from "./search.js";
import type { Track } from "./track.js";
import { bareStretch } from "./windows.js";

interface EndsData {
  query: Prepared;
  track: Track;
  /** No best match is longer. */
  reach: number;
}

// Only the best score of each block of ends is kept. A block that leads is computed again.
const BLOCK = 64;

const countBlocks = (length: number): number => Math.ceil(length / BLOCK);
const blocksPerUnit = (reach: number): number => Math.max(1024, countBlocks(reach));

/** Matches in the text from `offset` on. Those that end from `firstEnd` on are these blocks'. */
function matchesIn(
  engine: Engine,
  { query, track, reach }: EndsData,
  block: number,
  blocks: number,
): { found: Substrings; offset: number; firstEnd: number } {
  const offset = Math.max(0, block * BLOCK - reach);
  const text = bareStretch(engine, track, offset, (block + blocks) * BLOCK);
  const found = engine.definition.substrings!(query, text, engine.options.settled)!;
  return { found, offset, firstEnd: block * BLOCK - offset + 1 };
}

/** The lowest score in the block that begins at `from`, of those over `floor`. */
function lowestScore(sign: number, values: NumberArray, from: number, floor: number): number {
  let lowest = Infinity;
  for (let end = from, to = Math.min(from + BLOCK, values.length); end < to; end++) {
    const score = sign * values[end];
    if (score < lowest && score > floor) lowest = score;
  }
  return lowest;
}

/** For each block of ends, the score of its best match. A score is `sign * value`. */
export const endsJob: Job<EndsData, Float64Array> = {
  name: "substring-ends",
  start: (engine, data) => ({
    *run(from, to) {
      const size = blocksPerUnit(data.reach);
      const scores = new Float64Array(
        Math.min(to * size, countBlocks(data.track.length)) - from * size,
      );
      for (let at = 0; at < scores.length; at += size) {
        const { found, firstEnd } = matchesIn(engine, data, from * size + at, size);
        for (let i = 0; i < size && at + i < scores.length; i++)
          scores[at + i] = lowestScore(engine.sign, found.values, firstEnd + i * BLOCK, -Infinity);
        yield;
      }
      return scores;
    },
  }),
};

/** Goes through the ends, best first, and keeps each match that starts clear of the kept ones. */
function* chooseMatches(quest: Quest, data: EndsData, ranking: Ranking): Steps<Match[]> {
  const { engine, track, k, cutoff, exclusion } = quest;
  const { sign } = engine;
  const isExcluded = new Uint8Array(track.length + 1);
  const matches: Match[] = [];
  for (let block; matches.length < k && (block = ranking.best(sign * cutoff)) >= 0;) {
    const score = ranking.scoreAt(block);
    const { found, offset, firstEnd } = matchesIn(engine, data, block, 1);
    // Copied, in case `startOf` reuses their memory.
    const values = found.values.slice();
    for (let end = firstEnd; end < values.length && matches.length < k; end++) {
      if (sign * values[end] !== score) continue;
      const start = offset + found.startOf(end);
      if (isExcluded[start]) continue;
      matches.push({ start, end: offset + end, value: values[end] });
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
  const { engine, query, length, track } = quest;
  if (engine.transforms.length > 0) return undefined;
  if (!engine.definition.substrings?.(query, query, engine.options.settled)) return undefined;

  const data = { query, track, reach: 2 * length };
  const size = blocksPerUnit(data.reach);
  const scores = new Float64Array(countBlocks(track.length));
  const plan = { engine, data, units: Math.ceil(scores.length / size) };
  await runJob(endsJob, plan, phase(options, 0, 90), ({ from, part }) =>
    scores.set(part, from * size),
  );

  // A job of one unit stays on this thread, and is paused for an abort like any other.
  const choice: Job<object, Match[]> = {
    name: "substring-choice",
    start: () => ({ run: () => chooseMatches(quest, data, new Ranking(scores)) }),
  };
  let matches: Match[] = [];
  const here = { ...phase(options, 90, 100), threads: 1 };
  await runJob(choice, { engine, data: {}, units: 1 }, here, ({ part }) => (matches = part));
  return matches;
}
