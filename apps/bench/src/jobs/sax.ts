import { pairwise } from "@seqsim/search";
import { mindist, sax, slidingSax, type Word } from "@seqsim/symbolic-sax";
import { randomWalks, readUcr } from "../data.js";
import { defineJob, type Answer, type Job } from "../job.js";

const symbolsOf = (words: Word[]): Answer =>
  words.map((word) =>
    typeof word === "string" ? Array.from(word, (letter) => letter.charCodeAt(0) - 97) : word,
  );

// The peers split no sample between frames, so the lengths here are multiples of the segments.
function words(name: string, make: () => Float64Array[], segments: number, alphabet: number): Job {
  return defineJob({
    name: `sax/words/${name}`,
    goal: 3,
    input: () => ({ series: make(), segments, alphabet }),
    ours({ series }) {
      const toWord = sax.with({ segments, alphabet });
      return series.map((one) => toWord(one));
    },
    answer: symbolsOf,
    peers: [
      { name: "pyts", python: "windows.pyts_sax" },
      { name: "tslearn", python: "windows.tslearn_sax" },
    ],
  });
}

const sliding = defineJob({
  name: "sax/sliding/walk-20000",
  input() {
    const [walk] = randomWalks(1, 20_000);
    const series = Array.from({ length: walk.length - 63 }, (_, i) => walk.subarray(i, i + 64));
    return { walk, series, segments: 8, alphabet: 5 };
  },
  ours: ({ walk, segments, alphabet }) => slidingSax(walk, { length: 64, segments, alphabet }),
  answer: symbolsOf,
  peers: [{ name: "pyts", python: "windows.pyts_sax" }],
});

const matrix = defineJob({
  name: "mindist/matrix/CBF",
  input: () => ({ series: readUcr("CBF", "TEST").series, segments: 32, alphabet: 10 }),
  ours: ({ series, alphabet }) => pairwise(mindist.with({ alphabet }), series, { threads: 1 }),
  answer: ({ values }) => values,
  peers: [{ name: "numpy matrix product", python: "windows.numpy_mindist" }],
});

export default [
  words("10x32", () => randomWalks(10, 32), 8, 4),
  words("CBF", () => readUcr("CBF", "TEST").series, 32, 10),
  words("10000x128", () => randomWalks(10_000, 128), 32, 8),
  words("1000x2048-in-16", () => randomWalks(1000, 2048), 16, 26),
  words("20000x24", () => randomWalks(20_000, 24), 12, 5),
  sliding,
  matrix,
];
