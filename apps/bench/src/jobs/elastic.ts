import { createRegistry, znorm, type Measure, type Series } from "@seqsim/core";
import { dtw, elasticDistances } from "@seqsim/elastic-distances";
import { nearest, pairwise } from "@seqsim/search";
import { readFileSync } from "node:fs";
import { randomWalks, readUcr, spread } from "../data.js";
import { defineJob, type Job, type PythonPeer } from "../job.js";

interface Sets {
  /** Without queries, the items meet each other. */
  queries?: Series[];
  items: Series[];
  /** A radius in samples. */
  window?: number;
}

const registry = createRegistry().use(elasticDistances);
const WARPING = ["dtw", "adtw", "wdtw", "erp", "edr", "msm", "twe", "frechet"];

const measureFor = (name: string, window: number | undefined): Measure =>
  registry.get(name).with(window === undefined ? {} : { window });

const walks = (count: number, length: number, seed?: number): Float64Array[] =>
  randomWalks(count, length, seed).map((walk) => znorm(walk));

const unequalWalks = (): Float64Array[] =>
  walks(50, 384).map((walk, k) => walk.slice(0, 128 + ((k * 97) % 256)));

const threeChannels = (count: number): Series[] =>
  Array.from({ length: count }, (_, k) => walks(3, 256, k + 1));

function ucr(name: string, queryCount: number, percent?: number): Sets {
  const items = readUcr(name, "TRAIN").series;
  const window = percent === undefined ? undefined : Math.ceil((percent * items[0].length) / 100);
  return { queries: spread(readUcr(name, "TEST").series, queryCount), items, window };
}

/** Where aeon computes something else than the measure's authors define, for the same work. */
function aeonDiffers(name: string, input: string): string | undefined {
  if (name === "erp" || name === "edr") return "aeon's borders hold no running totals";
  if (name !== "msm" && name !== "twe") return undefined;
  if (input.includes("channels")) return "aeon joins channels in another way";
  return input.includes("window") ? "aeon counts cells outside the band as 0" : undefined;
}

function peersOf(name: string, task: "matrix" | "nearest", input: string): PythonPeer[] {
  if (!WARPING.includes(name)) return [{ name: "scipy cdist", python: "elastic.scipy_matrix" }];
  const aeon = {
    name: `aeon ${name}_pairwise_distance`,
    python: `elastic.aeon_${task}`,
    differs: aeonDiffers(name, input),
  };
  const needsKernel = name === "frechet" && input.includes("window");
  const tslearn = {
    name: needsKernel ? "tslearn frechet kernel under numba" : `tslearn cdist_${name}`,
    python: `elastic.tslearn_${task}`,
  };
  return name === "dtw" ? [aeon, tslearn] : name === "frechet" ? [tslearn] : [aeon];
}

const matrixJob = (measure: string, input: string, sets: () => Sets): Job =>
  defineJob({
    name: `${measure}/matrix/${input}`,
    goal: WARPING.includes(measure) ? 10 : undefined,
    input: () => ({ measure, ...sets() }),
    ours: ({ queries, items, window }) =>
      queries
        ? pairwise(measureFor(measure, window), queries, items, { threads: 1 })
        : pairwise(measureFor(measure, window), items, { threads: 1 }),
    answer: (matrix) => matrix.values,
    peers: peersOf(measure, "matrix", input),
  });

const nearestJob = (measure: string, input: string, sets: () => Sets): Job =>
  defineJob({
    name: `${measure}/nearest/${input}`,
    goal: measure === "dtw" ? 50 : undefined,
    input: () => ({ measure, ...sets() }),
    ours: ({ queries, items, window }) =>
      nearest(measureFor(measure, window), queries!, items, { threads: 1 }),
    answer: (results) => results.map(([best]) => best.value),
    peers: peersOf(measure, "nearest", input),
  });

/** Calls `compare` on each series and the next. */
const onNeighbors = (
  items: Float64Array[],
  compare: (a: Float64Array, b: Float64Array) => number,
): number[] => items.slice(1).map((item, k) => compare(items[k], item));

const pairJob = (length: number, pairs: number, window?: number): Job =>
  defineJob({
    name: `dtw/pair/${length}${window === undefined ? "" : `-window-${window}`}`,
    goal: 6,
    input: () => walks(pairs + 1, length),
    ours: (items) => onNeighbors(items, (a, b) => dtw(a, b, { window })),
    peers: [
      {
        name: "@bsull/augurs Dtw.distance",
        async prepare(items) {
          const { Dtw, initSync } = await import("@bsull/augurs/dtw");
          initSync({
            module: readFileSync(new URL("dtw_bg.wasm", import.meta.resolve("@bsull/augurs/dtw"))),
          });
          const peer = Dtw.euclidean({ window });
          return () => onNeighbors(items, (a, b) => peer.distance(a, b));
        },
      },
    ],
  });

export default [
  ...["euclidean", "manhattan"].flatMap((measure) =>
    [16, 256, 2560].map((length) =>
      matrixJob(measure, `${length}`, () => ({
        queries: walks(300, length),
        items: walks(500, length, 2),
      })),
    ),
  ),
  ...WARPING.flatMap((measure) => [
    matrixJob(measure, "256", () => ({ items: walks(50, 256) })),
    matrixJob(measure, "256-window-26", () => ({ items: walks(80, 256), window: 26 })),
    matrixJob(measure, "3-channels", () => ({ items: threeChannels(40) })),
    matrixJob(measure, "unequal", () => ({ items: unequalWalks() })),
  ]),
  matrixJob("dtw", "24", () => ({ items: walks(300, 24) })),
  matrixJob("dtw", "2560", () => ({ items: walks(8, 2560) })),
  matrixJob("dtw", "256-window-2", () => ({ items: walks(100, 256), window: 2 })),
  matrixJob("dtw", "SwedishLeaf", () => ({
    items: readUcr("SwedishLeaf", "TRAIN").series.slice(0, 100),
  })),

  nearestJob("dtw", "GunPoint", () => ucr("GunPoint", 150)),
  nearestJob("dtw", "CBF-window-10%", () => ucr("CBF", 300, 10)),
  nearestJob("dtw", "FiftyWords", () => ucr("FiftyWords", 15)),
  nearestJob("dtw", "FiftyWords-window-10%", () => ucr("FiftyWords", 30, 10)),
  nearestJob("dtw", "OSULeaf-window-10%", () => ucr("OSULeaf", 30, 10)),
  nearestJob("dtw", "SyntheticControl", () => ucr("SyntheticControl", 100)),
  ...[30, 300].map((count) =>
    nearestJob("dtw", `3-channels-${count}-items`, () => {
      const all = threeChannels(10 + count);
      return { queries: all.slice(0, 10), items: all.slice(10) };
    }),
  ),
  ...["adtw", "erp", "msm", "twe"].map((measure) =>
    nearestJob(measure, "SwedishLeaf", () => ucr("SwedishLeaf", 20)),
  ),

  pairJob(16, 5000),
  pairJob(256, 200),
  pairJob(256, 500, 26),
  pairJob(2560, 4),
  pairJob(100_000, 2, 10),
];
