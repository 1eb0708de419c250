import type { Prepared, Windowing } from "@seqsim/core";
import { Best, type Hit } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import type { Job } from "../jobs/job.js";
import { bareStretch, groupSize, WindowReader, type Windows } from "./windows.js";

interface BoundsData {
  query: Prepared;
  windows: Windows;
  windowing: Windowing;
}

/** The windows in a unit of `boundsJob`: so few that bounds of O(length) each take a moment. */
export const boundsPerUnit = (length: number): number =>
  Math.min(Math.max(Math.floor(2 ** 28 / length), 2 ** 12), 2 ** 15);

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

interface ValuesData {
  query: Prepared;
  windows: Windows;
  starts: Int32Array;
  cutoff: number;
}

/** The values of some windows, if they are within the cutoff. A unit is a group of windows. */
export const valuesJob: Job<ValuesData, Hit[]> = {
  name: "window-values",
  prepares: true,
  start(engine, { query, windows, starts, cutoff }) {
    const reader = new WindowReader(engine, windows, query);
    const size = groupSize(windows);
    return {
      *run(from, to) {
        const found: Hit[] = [];
        for (let unit = from; unit < to; unit++) {
          const group = starts.subarray(unit * size, (unit + 1) * size);
          const within = new Best(engine, { k: Infinity, cutoff });
          const searcher = new Searcher(engine, yield* reader.atEach(group), [query]);
          yield* searcher.search(query, within);
          for (const { index, value } of within.hits()) found.push({ index: group[index], value });
        }
        return found;
      },
    };
  },
};
