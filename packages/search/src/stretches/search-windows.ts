import { badData } from "@seqsim/core/engine";
import type { JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { windowingOf } from "./normalize.js";
import { phase } from "../jobs/phase.js";
import type { Quest } from "./quest.js";
import { Ranking } from "./ranking.js";
import { boundsJob, boundsPerUnit, valuesJob } from "./search-jobs.js";
import type { Match } from "./search.js";
import { groupSize, WindowReader, windowsOf, type Windows } from "./windows.js";

const FIRST_ROUND = 32;
const LARGEST_ROUND = 2 ** 18;

/**
 * The worst score that can still be among the k hits.
 *
 * A hit excludes starts in at most two blocks of 2 · exclusion + 1. So if 2k − 1 blocks each hold a
 * score within some limit, one of them is untouched after k − 1 hits, and all k are within it.
 */
class Limit {
  score: number;
  private readonly blocksNeeded: number;
  private readonly blockSize: number;
  private readonly lowestByBlock = new Map<number, number>();

  constructor({ engine, k, cutoff, exclusion }: Quest) {
    this.score = engine.sign * cutoff;
    this.blocksNeeded = 2 * k - 1;
    this.blockSize = 2 * exclusion + 1;
  }

  note(start: number, score: number): void {
    if (this.blocksNeeded === Infinity) return;
    const block = Math.floor(start / this.blockSize);
    if (score < (this.lowestByBlock.get(block) ?? this.score)) this.lowestByBlock.set(block, score);
  }

  tighten(): void {
    if (this.lowestByBlock.size < this.blocksNeeded) return;
    this.score = Float64Array.from(this.lowestByBlock.values()).sort()[this.blocksNeeded - 1];
  }
}

/** Each window's bound as a score, or `undefined` if the measure has no bounds. */
async function boundScores(
  { engine, query }: Quest,
  windows: Windows,
  options: JobOptions,
): Promise<Float64Array | undefined> {
  const windowing = windowingOf(engine, windows.length);
  if (!windowing || !engine.definition.windows) return undefined;
  const scores = new Float64Array(windows.count);
  const size = boundsPerUnit(windows.length);
  const data = { query, windows, windowing };
  const plan = { engine, data, units: Math.ceil(windows.count / size) };
  await runJob(boundsJob, plan, options, ({ from, part }) => scores.set(part, from * size));
  return scores;
}

/** Takes out of the ranking the best bounds within the limit, from among `size` best scores. */
function takeBounds(ranking: Ranking, isExact: Uint8Array, size: number, limit: Limit): Int32Array {
  const starts: number[] = [];
  const passedOver: [start: number, score: number][] = [];
  for (let start; size-- > 0 && (start = ranking.best()) >= 0; ranking.set(start, Infinity)) {
    const score = ranking.scoreAt(start);
    if (score > limit.score) break;
    if (isExact[start]) passedOver.push([start, score]);
    else starts.push(start);
  }
  for (const [start, score] of passedOver) ranking.set(start, score);
  return Int32Array.from(starts);
}

/**
 * Searches the windows of the query's length, best first. The ranking starts with bounds. While a
 * bound leads it, a round of the best bounds is replaced by true values; a true value that leads it
 * is the next hit.
 */
export async function searchWindows(quest: Quest, options: JobOptions): Promise<Match[]> {
  const { engine, query, length, track, k, exclusion } = quest;
  const windows = windowsOf("search", track, length);
  if (windows.count === 0) {
    throw badData(`search: the query has length ${length}, but the series only ${track.length}.`);
  }
  // Refuses a query that does not suit the series before a capability sees the two.
  new WindowReader(engine, windows, query).at(0);

  const bounds = await boundScores(quest, windows, phase(options, 0, 0.5));
  const ranking = new Ranking(bounds ?? new Float64Array(windows.count).fill(-Infinity));
  const isExact = new Uint8Array(windows.count);
  const limit = new Limit(quest);
  const matches: Match[] = [];
  let size = FIRST_ROUND;
  let done = bounds ? windows.count : 0;
  const total = done + windows.count + 1;

  for (let start; matches.length < k && (start = ranking.best()) >= 0;) {
    const score = ranking.scoreAt(start);
    if (score > limit.score) break;
    if (isExact[start]) {
      matches.push({ start, end: start + length, value: engine.sign * score });
      ranking.removeAround(start, exclusion);
      continue;
    }
    const starts = takeBounds(ranking, isExact, size, limit);
    const data = { query, windows, starts, cutoff: engine.sign * limit.score };
    const plan = { engine, data, units: Math.ceil(starts.length / groupSize(windows)) };
    const round = phase(options, done / total, (done += starts.length) / total);
    await runJob(valuesJob, plan, round, ({ part }) => {
      for (const { index, value } of part) {
        isExact[index] = 1;
        ranking.set(index, engine.sign * value);
        limit.note(index, engine.sign * value);
      }
    });
    limit.tighten();
    size = Math.min(2 * size, LARGEST_ROUND);
  }
  return matches;
}
