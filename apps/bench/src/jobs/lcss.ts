import { znorm, type Series } from "@seqsim/core";
import { lcss } from "@seqsim/lcss-similarity";
import { pairwise } from "@seqsim/search";
import { randomWalks, readUcr } from "../data.js";
import { defineJob, type Job, type PythonPeer } from "../job.js";

interface Sets {
  /** Without queries, the items meet each other. */
  queries?: Series[];
  items: Series[];
  /** A radius in samples. */
  window?: number;
}

const tolerance = 0.25;

const walks = (count: number, length: number, seed?: number): Float64Array[] =>
  randomWalks(count, length, seed).map((walk) => znorm(walk));

const peersOf = (hasWindow: boolean, differs?: string): PythonPeer[] => [
  { name: "aeon lcss_pairwise_distance", python: "lcss.aeon_matrix", differs },
  {
    name: "tslearn lcss",
    python: "lcss.tslearn_matrix",
    differs: hasWindow ? "tslearn's value ignores the window" : differs,
  },
];

const matrixJob = (input: string, sets: () => Sets, differs?: string): Job =>
  defineJob({
    name: `lcss/matrix/${input}`,
    goal: 10,
    input: () => ({ tolerance, ...sets() }),
    ours({ queries, items, window }) {
      const measure = lcss.with({ tolerance, window });
      return queries
        ? pairwise(measure, queries, items, { threads: 1 })
        : pairwise(measure, items, { threads: 1 });
    },
    answer: (matrix) => matrix.values,
    peers: peersOf(input.includes("window"), differs),
  });

const pairJob = (length: number, window?: number): Job =>
  defineJob({
    name: `lcss/pair/${length}${window === undefined ? "" : `-window-${window}`}`,
    input: () => ({ tolerance, window, queries: walks(1, length), items: walks(1, length, 2) }),
    ours: ({ queries, items }) => lcss(queries[0], items[0], { tolerance, window }),
    peers: peersOf(window !== undefined),
  });

export default [
  matrixJob("24", () => ({ items: walks(200, 24) })),
  matrixJob("256", () => ({ items: walks(50, 256) })),
  matrixJob("256-window-26", () => ({ items: walks(60, 256), window: 26 })),
  matrixJob("256-window-2", () => ({ items: walks(60, 256), window: 2 })),
  matrixJob("2560", () => ({ items: walks(6, 2560) })),
  matrixJob("GunPoint", () => ({
    queries: readUcr("GunPoint", "TEST").series,
    items: readUcr("GunPoint", "TRAIN").series,
  })),
  matrixJob(
    "3-channels",
    () => ({ items: Array.from({ length: 40 }, (_, k) => walks(3, 256, k + 1)) }),
    "the peers match by the Euclidean distance across channels",
  ),
  matrixJob(
    "unequal",
    () => ({ items: walks(50, 384).map((walk, k) => walk.slice(0, 128 + 5 * k)) }),
    "the peers divide by the shorter length",
  ),
  pairJob(256),
  pairJob(256, 26),
  pairJob(2560),
];
