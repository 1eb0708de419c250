import type { Prepared, Windowing } from "@seqsim/core";
import { badData } from "@seqsim/core/engine";
import { Best } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import { blame } from "../blame.js";
import type { Job } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { phase } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { extentOf, mayStall } from "../jobs/stall.js";
import { bestFirst, type Contest, type Scored } from "./best-first.js";
import { windowingOf } from "./normalize.js";
import type { Match, Quest } from "./search.js";
import {
  bareStretch,
  extentOfWindows,
  groupSize,
  lineupOf,
  WindowReader,
  windowsOf,
} from "./windows.js";
import type { Windows } from "./windows.js";

interface BoundsData {
  query: Prepared;
  windows: Windows;
  windowing: Windowing;
}

const SAMPLES_PER_UNIT = 2 ** 28;

/** The windows in a unit of `boundsJob`: so few that bounds of O(length) each take a moment. */
const boundsPerUnit = (length: number): number =>
  Math.min(Math.max(Math.floor(SAMPLES_PER_UNIT / length), 2 ** 12), 2 ** 15);

/** For each window, a score that its own cannot beat. A score is `sign * value`. */
export const boundsJob: Job<BoundsData, Float64Array> = {
  name: "window-bounds",
  start: (engine, { query, windows: { track, length, count }, windowing }) => ({
    *run(from, to) {
      const { definition, options, sign } = engine;
      const size = boundsPerUnit(length);
      const scores = new Float64Array(Math.min(to * size, count) - from * size);
      for (let at = 0; at < scores.length; at += size) {
        const first = from * size + at;
        const stretch = bareStretch(engine, track, first, first + size + length - 1);
        const bounds = definition.windows!(query, stretch, windowing, options.settled);
        if (bounds) scores.set(sign > 0 ? bounds : bounds.map((bound) => -bound), at);
        else scores.fill(-Infinity, at, at + size);
        yield;
      }
      return scores;
    },
  }),
  buffers: (scores) => [scores.buffer as ArrayBuffer],
};

interface ScoresData {
  query: Prepared;
  windows: Windows;
  starts: Int32Array;
  cutoff: number;
}

/** The scores of some windows, if they are within the cutoff. A unit is a group of windows. */
export const scoresJob: Job<ScoresData, Scored[]> = {
  name: "window-scores",
  prepares: true,
  start(engine, { query, windows, starts, cutoff }) {
    const reader = new WindowReader(engine, windows, query);
    const size = groupSize(windows);
    return {
      *run(from, to) {
        const found: Scored[] = [];
        for (let unit = from; unit < to; unit++) {
          const group = starts.subarray(unit * size, (unit + 1) * size);
          const within = new Best(engine, { k: Infinity, cutoff });
          const searcher = new Searcher(engine, yield* reader.atEach(group), [query]);
          yield* searcher.search(query, within);
          for (const { index, value } of within.hits())
            found.push([group[index], engine.sign * value]);
        }
        return found;
      },
    };
  },
};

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
  const plan = {
    engine,
    data,
    units: Math.ceil(windows.count / size),
    mayStall: () => size * windows.length > SAMPLES_PER_UNIT,
  };
  await runJob(boundsJob, plan, options, ({ from, part }) => scores.set(part, from * size));
  return scores;
}

/** Searches the windows of the query's length. */
export async function searchWindows(quest: Quest, options: JobOptions): Promise<Match[]> {
  const { engine, query, length, track, k, cutoff, exclusion } = quest;
  const windows = windowsOf("search", engine, track, length);
  if (windows.count === 0) {
    throw badData(`search: the query has length ${length}, but the series only ${track.length}.`);
  }
  // Refuses a query that does not suit the series before a capability sees the two.
  new WindowReader(engine, windows, query).at(0);

  const bounds = await boundScores(quest, windows, phase(options, 0, 0.5));
  const contest: Contest = {
    k,
    exclusion,
    limit: engine.sign * cutoff,
    bounds: bounds ?? new Float64Array(windows.count).fill(-Infinity),
    async evaluate(starts, limit, round) {
      const data = { query, windows, starts, cutoff: engine.sign * limit };
      const plan = {
        engine,
        data,
        units: Math.ceil(starts.length / groupSize(windows)),
        mayStall: () =>
          mayStall(engine, extentOf([query]), extentOfWindows(windows, starts.length)),
      };
      const parts: Scored[][] = [];
      await runJob(scoresJob, plan, round, ({ part }) => parts.push(part));
      return parts.flat();
    },
  };
  const winners = await bestFirst(contest, phase(options, bounds ? 0.5 : 0, 1)).catch(
    (error: unknown) =>
      blame(error, { items: [query], place: () => "the query" }, lineupOf(engine, windows)),
  );
  return winners.map(([start, score]) => ({
    start,
    end: start + length,
    value: engine.sign * score,
  }));
}
