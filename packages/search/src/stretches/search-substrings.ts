import type { Prepared, Substrings } from "@seqsim/core";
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

const endsPerUnit = (reach: number): number => Math.max(2 ** 16, reach);

/** The matches that end after the positions `from` ≤ i < `to`, and where their text starts. */
function matchesIn(
  engine: Engine,
  { query, track, reach }: EndsData,
  from: number,
  to: number,
): { found: Substrings; offset: number } {
  const offset = Math.max(0, from - reach);
  const text = bareStretch(engine, track, offset, to);
  return { found: engine.definition.substrings!(query, text, engine.options.settled)!, offset };
}

/** For each position, the score of the best match that has it as its last. */
export const endsJob: Job<EndsData, Float64Array> = {
  name: "substring-ends",
  start: (engine, data) => ({
    *run(from, to) {
      const size = endsPerUnit(data.reach);
      const end = Math.min(to * size, data.track.length);
      const scores = new Float64Array(end - from * size);
      for (let first = from * size; first < end; first += size) {
        const last = Math.min(first + size, end);
        const { found, offset } = matchesIn(engine, data, first, last);
        scores.set(
          found.values.subarray(first + 1 - offset, last + 1 - offset),
          first - from * size,
        );
        yield;
      }
      return engine.sign > 0 ? scores : scores.map((value) => -value);
    },
  }),
  buffers: (scores) => [scores.buffer as ArrayBuffer],
};

/** Goes through the ends, best first, and keeps each match that starts clear of the kept ones. */
function* chooseMatches(quest: Quest, data: EndsData, ranking: Ranking): Steps<Match[]> {
  const { engine, track, k, cutoff, exclusion } = quest;
  const limit = engine.sign * cutoff;
  const isExcluded = new Uint8Array(track.length + 1);
  const matches: Match[] = [];
  for (
    let last;
    matches.length < k && (last = ranking.best(limit)) >= 0;
    ranking.set(last, Infinity)
  ) {
    const end = last + 1;
    const { found, offset } = matchesIn(engine, data, last, end);
    const start = offset + found.startOf(end - offset);
    if (!isExcluded[start]) {
      matches.push({ start, end, value: engine.sign * ranking.scoreAt(last) });
      isExcluded.fill(1, Math.max(0, start - exclusion), start + exclusion + 1);
    }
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
  const size = endsPerUnit(data.reach);
  const scores = new Float64Array(track.length);
  const plan = { engine, data, units: Math.ceil(track.length / size) };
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
