import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { Best, type Hit, type Wanted } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import type { Job } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { setsMayStall } from "../jobs/stall.js";

/** Fewer queries than this are too coarse a unit for threads and for progress. */
const FEW_QUERIES = 8;

interface NearestData {
  queries: readonly Prepared[];
  items: readonly Prepared[];
  wanted: Wanted;
  /** For each query, an item to leave out. */
  exclude: readonly (number | undefined)[];
}

const collectorsFor = (engine: Engine, { queries, wanted, exclude }: NearestData): Best[] =>
  queries.map((_, query) => new Best(engine, wanted, exclude[query]));

/** A unit is a query. */
export const nearestJob: Job<NearestData, Hit[][]> = {
  name: "nearest",
  start(engine, { queries, items, wanted, exclude }) {
    const searcher = new Searcher(engine, items, queries);
    return {
      *run(from, to) {
        const found: Hit[][] = [];
        for (let query = from; query < to; query++) {
          const best = new Best(engine, wanted, exclude[query]);
          yield* searcher.search(queries[query], best);
          found.push(best.hits());
        }
        return found;
      },
    };
  },
};

/** A unit is a pair. Each thread keeps the best that it has seen, and gives them at the end. */
export const nearestByPairJob: Job<NearestData, Hit[][]> = {
  name: "nearest-by-pair",
  start(engine, data) {
    const { queries, items, exclude } = data;
    const collectors = collectorsFor(engine, data);
    return {
      *run(from, to) {
        for (let unit = from; unit < to; unit++) {
          const query = Math.floor(unit / items.length);
          const item = unit % items.length;
          if (item === exclude[query]) continue;
          const best = collectors[query];
          best.offer(item, engine.compute(queries[query], items[item], best.cutoff));
          yield;
        }
        return [];
      },
      finish: () => collectors.map((best) => best.hits()),
    };
  },
};

/** The wanted hits of each query, best first. */
export async function findNearest(
  engine: Engine,
  data: NearestData,
  options: JobOptions,
): Promise<Hit[][]> {
  const { queries, items } = data;
  const hasShortCuts = "batch" in engine.definition || "bound" in engine.definition;
  const common = {
    engine,
    data,
    mayStall: () => setsMayStall(engine, queries, items),
  };
  if (hasShortCuts || queries.length >= FEW_QUERIES) {
    const parts: Hit[][][] = [];
    const plan = { ...common, units: queries.length };
    await runJob(nearestJob, plan, options, ({ part }) => parts.push(part));
    return parts.flat();
  }
  const collectors = collectorsFor(engine, data);
  const plan = { ...common, units: queries.length * items.length };
  await runJob(nearestByPairJob, plan, options, ({ part }) => {
    part.forEach((hits, query) => {
      for (const { index, value } of hits) collectors[query].offer(index, value);
    });
  });
  return collectors.map((best) => best.hits());
}
