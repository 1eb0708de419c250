import { defineMetric, type AnyMeasure } from "@seqsim/core";
import { levenshtein, osa } from "@seqsim/edit-distances";
import { dtw, msm } from "@seqsim/elastic-distances";
import { createIndex, nearest, nearestOthers, pairsWithin, pairwise } from "@seqsim/search";
import { randomWalks, readLines, spread } from "../data.js";
import { defineJob, type Answer, type Job } from "../job.js";
import { words } from "../string-data.js";

const dictionary = (): string[] => readLines("data/strings/american-english.txt");
const misspellings = (count: number): string[] =>
  spread(readLines("data/strings/misspellings.txt"), count).map((line) => line.split("->")[0]);

interface Lookup {
  queries: string[];
  items: string[];
}

/** The peers look up only the first 1/scale of the queries. */
function spelling(
  measure: AnyMeasure<"symbols">,
  name: string,
  make: () => Lookup,
  { goal, scale }: { goal?: number; scale?: number } = {},
): Job {
  return defineJob({
    name: `${measure.name}/nearest/${name}`,
    goal,
    input() {
      const { queries, items } = make();
      return { queries, items, measure: measure.name, peerQueries: queries.length / (scale ?? 1) };
    },
    ours: ({ queries, items }) => nearest(measure, queries, items, { threads: 1 }),
    answer: (found) => found.map(([best]) => best.index),
    peers: [
      { name: "rapidfuzz cdist + argmin", python: "searching.cdist_argmin", scale },
      { name: "rapidfuzz extractOne", python: "searching.extract_one", scale },
    ],
  });
}

const inDictionary = (count: number) => (): Lookup => ({
  queries: misspellings(count),
  items: dictionary(),
});

const index = defineJob({
  name: "levenshtein/index/100-misspellings",
  input: () => ({ ...inDictionary(100)(), measure: "levenshtein", peerQueries: 100 }),
  ours({ queries, items }) {
    const built = createIndex(levenshtein, items);
    return queries.map((query) => built.nearest(query)[0].index);
  },
  peers: [{ name: "rapidfuzz extractOne", python: "searching.extract_one" }],
});

async function countPairs(items: string[], cutoff: number, threads: number): Promise<number> {
  let count = 0;
  for await (const { value } of pairsWithin(levenshtein, items, { cutoff, threads })) {
    count += Number(value <= cutoff);
  }
  return count;
}

const closePairs = (count: number, cutoff: number): Job =>
  defineJob({
    name: `levenshtein/pairs-within-${cutoff}/${count}-words`,
    input: () => ({ items: words(count), cutoff }),
    ours: ({ items }) => countPairs(items, cutoff, 1),
    peers: [{ name: "rapidfuzz cdist", python: "searching.close_pairs" }],
  });

function widestGap(a: Float64Array, b: Float64Array): number {
  let widest = 0;
  for (let i = 0; i < a.length; i++) widest = Math.max(widest, Math.abs(a[i] - b[i]));
  return widest;
}

const chebyshev = defineMetric({
  name: "chebyshev",
  input: "series",
  traits: { symmetric: true, triangle: true },
  compute: widestGap,
});

const customMatrix = defineJob({
  name: "custom/matrix/1000-walks",
  input: () => randomWalks(1000, 128),
  ours: (set) => pairwise(chebyshev, set, { threads: 1 }),
  answer: ({ values }) => values,
  peers: [
    {
      name: "plain loop",
      baseline: true,
      prepare: (set) => () => set.map((a) => set.map((b) => widestGap(a, b))),
    },
  ],
});

const customNearest = defineJob({
  name: "custom/nearest/500-in-5000-walks",
  input: () => ({ queries: randomWalks(500, 128, 2), items: randomWalks(5000, 128) }),
  ours: ({ queries, items }) => nearest(chebyshev, queries, items, { threads: 1 }),
  answer: (found) => found.map(([best]) => best.value),
  peers: [
    {
      name: "plain loop",
      baseline: true,
      prepare:
        ({ queries, items }) =>
        () =>
          queries.map((a) => items.reduce((best, b) => Math.min(best, widestGap(a, b)), Infinity)),
    },
  ],
});

/** Time it by the clock: two threads use no less CPU. */
function twoThreads<Input>(
  name: string,
  input: () => Input,
  run: (input: Input, threads: number) => Promise<Answer>,
): Job {
  return defineJob({
    name: `${name}-two-threads`,
    goal: 1.9,
    input,
    ours: (given) => run(given, 2),
    peers: [{ name: "one thread", baseline: true, prepare: (given) => () => run(given, 1) }],
  });
}

export default [
  spelling(levenshtein, "misspellings", inDictionary(1000), { goal: 10 }),
  spelling(osa, "misspellings", inDictionary(1000), { goal: 10 }),
  spelling(levenshtein, "misspellings-tenfold", inDictionary(10_000), { scale: 10 }),
  spelling(levenshtein, "one-misspelling", inDictionary(1)),
  spelling(levenshtein, "words-tiny", () => ({ queries: misspellings(10), items: words(100) })),
  index,
  closePairs(10_000, 2),
  closePairs(100_000, 1),
  customMatrix,
  customNearest,
  twoThreads(
    "dtw/matrix/walks",
    () => randomWalks(600, 256),
    async (set, threads) => (await pairwise(dtw, set, { threads })).values,
  ),
  twoThreads("levenshtein/pairs-within-2/words", dictionary, (items, threads) =>
    countPairs(items, 2, threads),
  ),
  twoThreads(
    "msm/nearest-others/walks",
    () => randomWalks(500, 256),
    async (set, threads) => {
      const points = [0.01, 0.1, 1, 10].map((cost) => ({ cost }));
      const tables = await nearestOthers(msm.with({ window: "25%" }), set, { points, threads });
      return tables.map((table) => table.indices);
    },
  ),
];
