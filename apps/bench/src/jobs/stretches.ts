import { pipe, znorm, type AnyMeasure } from "@seqsim/core";
import { levenshtein, mreed } from "@seqsim/edit-distances";
import { dtw, euclidean } from "@seqsim/elastic-distances";
import { discords, matrixProfile, motifs, pairwise, search } from "@seqsim/search";
import { sax } from "@seqsim/symbolic-sax";
import { randomWalks, readLines } from "../data.js";
import { defineJob, type Job } from "../job.js";
import { randomTexts, readFasta } from "../string-data.js";

const ecg = (length = Infinity): Float64Array =>
  Float64Array.from(readLines("data/series/ecg/300_signal1.txt").slice(0, length), Number);
const taxi = (): Float64Array =>
  Float64Array.from(
    readLines("data/series/nab/nyc_taxi.csv").slice(1),
    (row) => +row.split(",")[1],
  );
const walk = (length: number): Float64Array => randomWalks(1, length)[0];

const ONE_THREAD = { threads: 1 };

function profile(name: string, make: () => Float64Array, length: number, normalize = true): Job {
  return defineJob({
    name: `euclidean/profile/${name}`,
    goal: 5,
    input: () => ({ series: make(), length, normalize }),
    ours: ({ series }) => matrixProfile(euclidean, series, { length, normalize, ...ONE_THREAD }),
    answer: ({ values }) => values,
    tolerance: 1e-6,
    peers: [{ name: "stumpy stump", python: "windows.stumpy_profile" }],
  });
}

function match(name: string, make: () => Float64Array, length: number, normalize = true): Job {
  return defineJob({
    name: `euclidean/search/${name}`,
    goal: 10,
    input() {
      const all = make();
      // The query is no part of the series, since stumpy loses half its digits near a distance of 0.
      return { query: all.slice(0, length), series: all.slice(length), k: 10, normalize };
    },
    ours: ({ query, series, k }) =>
      search(euclidean, query, series, { k, normalize, ...ONE_THREAD }),
    answer: (found) => found.map(({ value, start }) => [value, start]),
    tolerance: 1e-6,
    peers: [{ name: "stumpy match", python: "windows.stumpy_match" }],
  });
}

function substring(name: string, make: () => { query: string; text: string }): Job {
  return defineJob({
    name: `levenshtein/search/${name}`,
    input: make,
    ours: ({ query, text }) => search(levenshtein, query, text, ONE_THREAD),
    answer: ([best]) => best.value,
    peers: [{ name: "edlib align", python: "substrings.edlib_infix" }],
  });
}

const inGenome = (length: number) => () => ({
  query: readFasta("MT-orang.fa")[0].slice(5000, 5000 + length),
  text: readFasta("MT-human.fa")[0],
});

function inRandomDna(): { query: string; text: string } {
  const [text] = randomTexts(1, 5e6, "ACGT");
  return { query: text.slice(4e6, 4e6 + 60).replaceAll("AC", "G"), text };
}

const BANDED = dtw.with({ window: "10%" });

const warpedSearch = defineJob({
  name: "dtw/search/ecg-100000",
  input() {
    const all = ecg(100_256);
    return { query: all.slice(0, 256), series: all.slice(256) };
  },
  ours: ({ query, series }) => search(BANDED, query, series, ONE_THREAD),
  answer: ([best]) => best.value,
  peers: [
    {
      name: "seqsim pairwise on every window",
      baseline: true,
      prepare:
        ({ query, series }) =>
        async () => {
          const windows = Array.from({ length: series.length - 255 }, (_, i) =>
            series.subarray(i, i + 256),
          );
          const { values } = await pairwise(pipe(znorm, BANDED), [query], windows, ONE_THREAD);
          return values.reduce((least, value) => Math.min(least, value));
        },
    },
  ],
});

/** The best motif or discord, against picking it out of the whole profile. */
function top(task: typeof motifs, measure: AnyMeasure<"series">): Job {
  const options = { length: 48, normalize: task === motifs, ...ONE_THREAD };
  const extreme = task === motifs ? Math.min : Math.max;
  return defineJob({
    name: `${measure.name}/${task.name}/taxi-5000`,
    input: () => taxi().subarray(0, 5000),
    ours: (series) => task(measure, series, options),
    answer: ([best]) => best.value,
    peers: [
      {
        name: "seqsim matrixProfile",
        baseline: true,
        prepare: (series) => async () =>
          extreme(...(await matrixProfile(measure, series, options)).values),
      },
    ],
  });
}

const twoThreads = defineJob({
  name: "euclidean/profile/two-threads",
  goal: 1.9,
  input: () => ecg(100_000),
  ours: (series) => matrixProfile(euclidean, series, { length: 256, threads: 2 }),
  answer: ({ neighbors }) => neighbors,
  peers: [
    {
      name: "seqsim on one thread",
      baseline: true,
      prepare: (series) => async () =>
        (await matrixProfile(euclidean, series, { length: 256, ...ONE_THREAD })).neighbors,
    },
  ],
});

export default [
  profile("walk-500", () => walk(500), 20),
  profile("ecg-5000", () => ecg(5000), 256),
  profile("ecg-50000", () => ecg(50_000), 256),
  profile("taxi-raw", taxi, 48, false),
  profile("walk-30000-by-2000", () => walk(30_000), 2000),
  twoThreads,
  match("walk-1000", () => walk(1000), 20),
  match("ecg-50000", () => ecg(50_000), 256),
  match("ecg-whole", ecg, 256),
  match("ecg-whole-raw", ecg, 256, false),
  match("walk-5000000", () => walk(5e6), 128),
  match("walk-100000-by-3000", () => walk(1e5), 3000),
  warpedSearch,
  substring("genome-30", inGenome(30)),
  substring("genome-1000", inGenome(1000)),
  substring("dna-5000000", inRandomDna),
  top(discords, BANDED),
  top(motifs, pipe(sax, mreed)),
];
