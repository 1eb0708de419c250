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

/** A query, an item and a value for each hit. Objects would cross between threads far more slowly. */
type Triples = Float64Array<ArrayBuffer>;

/** The hits of the queries from `first` on. */
function toTriples(found: readonly Hit[][], first: number): Triples {
  const triples = new Float64Array(3 * found.reduce((sum, hits) => sum + hits.length, 0));
  let at = 0;
  for (const [offset, hits] of found.entries()) {
    for (const { index, value } of hits) {
      triples[at++] = first + offset;
      triples[at++] = index;
      triples[at++] = value;
    }
  }
  return triples;
}

function forEachHit(
  triples: Triples,
  take: (query: number, index: number, value: number) => void,
): void {
  for (let at = 0; at < triples.length; at += 3)
    take(triples[at], triples[at + 1] | 0, triples[at + 2]);
}

/** A unit is a query. */
export const nearestJob: Job<NearestData, Triples> = {
  name: "nearest",
  buffers: (part) => [part.buffer],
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
        return toTriples(found, from);
      },
    };
  },
};

/** A unit is a pair. Each thread keeps the best that it has seen, and gives them at the end. */
export const nearestByPairJob: Job<NearestData, Triples> = {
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
        return new Float64Array();
      },
      finish: () =>
        toTriples(
          collectors.map((best) => best.hits()),
          0,
        ),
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
    const found = queries.map((): Hit[] => []);
    const plan = { ...common, units: queries.length };
    await runJob(nearestJob, plan, options, ({ part }) =>
      forEachHit(part, (query, index, value) => found[query].push({ index, value })),
    );
    return found;
  }
  const collectors = collectorsFor(engine, data);
  const plan = { ...common, units: queries.length * items.length };
  await runJob(nearestByPairJob, plan, options, ({ part }) =>
    forEachHit(part, (query, index, value) => collectors[query].offer(index, value)),
  );
  return collectors.map((best) => best.hits());
}
