import { pipe } from "@seqsim/core";
import { levenshtein, mreed } from "@seqsim/edit-distances";
import { dtw, euclidean, seriesCandidates } from "@seqsim/elastic-distances";
import { fitEnsemble, groupWithin, hierarchical, kMedoids, tune } from "@seqsim/learn";
import type { Linkage, Training } from "@seqsim/learn";
import { pairwise } from "@seqsim/search";
import { sax } from "@seqsim/symbolic-sax";
import { paperSets, readLabelled } from "../classification.js";
import { randomWalks, readLines, spread } from "../data.js";
import { defineJob, type Job } from "../job.js";

const threads = 1;

const tuneMreed = (input: string, sets: () => Training<"series", string>[], goal?: number): Job =>
  defineJob({
    name: `mreed/tune/${input}`,
    goal,
    input: sets,
    async ours(trainings) {
      const errors: number[][] = [];
      for (const training of trainings) {
        const { trials } = await tune(pipe(sax, mreed), training, { threads });
        errors.push(trials.map((trial) => trial.trainErrors));
      }
      return errors;
    },
    peers: [{ name: "rapidfuzz and NumPy", python: "learning.tune_mreed" }],
  });

function labelledWalks(count: number): Training<"series", string> {
  const sequences = randomWalks(count, 128);
  return { sequences, labels: sequences.map((walk) => (walk[127] > walk[0] ? "up" : "down")) };
}

const tree = (linkage: Linkage, count: number): Job =>
  defineJob({
    name: `euclidean/hierarchical-${linkage}/${count}-walks`,
    input: () => ({ series: randomWalks(count, 128), linkage, k: 10 }),
    ours: ({ series, k }) => hierarchical(euclidean, series, { k, linkage, threads }),
    answer: ({ merges }) => merges.map((merge) => merge.height),
    note: () => "ours includes silhouettes",
    peers: [{ name: "scipy linkage", python: "learning.hierarchical" }],
  });

const medoids = (count: number): Job =>
  defineJob({
    name: `euclidean/k-medoids/${count}-walks`,
    input: () => randomWalks(count, 128),
    ours: (series) => kMedoids(euclidean, series, { k: 10, threads }),
    peers: [
      {
        name: "the matrix alone",
        baseline: true,
        differs: "it is only the first step",
        prepare: (series) => async () => (await pairwise(euclidean, series, { threads })).values[1],
      },
    ],
  });

const groups = (count: number): Job =>
  defineJob({
    name: `levenshtein/groups/${count}-words`,
    input: () => ({
      words: spread(readLines("data/strings/american-english.txt"), count),
      cutoff: 1,
    }),
    ours: ({ words, cutoff }) => groupWithin(levenshtein, words, { cutoff, threads }),
    answer: ({ assignments }) => assignments,
    peers: [{ name: "rapidfuzz cdist and SciPy", python: "learning.group_within" }],
  });

const auto = defineJob({
  name: "auto/fit/Trace",
  input: () => readLabelled("Trace", "TRAIN"),
  ours: (training) => fitEnsemble(seriesCandidates, training, { threads }),
  peers: [
    {
      name: "tuning DTW alone",
      baseline: true,
      differs: "it is one measure of ten",
      prepare: (training) => async () => (await tune(dtw, training, { threads })).trainErrors,
    },
  ],
});

export default [
  tuneMreed("paper", () => paperSets().map(({ name }) => readLabelled(name, "TRAIN")), 5),
  tuneMreed("CBF", () => [readLabelled("CBF", "TRAIN")]),
  tuneMreed("Yoga", () => [readLabelled("Yoga", "TRAIN")]),
  tuneMreed("3000-walks", () => [labelledWalks(3000)]),
  auto,
  ...[50, 500, 5000].map((count) => tree("average", count)),
  tree("single", 5000),
  tree("ward", 5000),
  ...[500, 5000].map(medoids),
  ...[2000, 20_000].map(groups),
];
