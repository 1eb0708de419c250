import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pipe, znorm } from "@seqsim/core";
import { levenshtein, mreed } from "@seqsim/edit-distances";
import { dtw, euclidean } from "@seqsim/elastic-distances";
import { readSequences, type SequenceSet } from "@seqsim/formats";
import { fitClassifier, kMedoids } from "@seqsim/learn";
import { discords, nearest, pairsWithin, pairwise, search } from "@seqsim/search";
import { sax } from "@seqsim/symbolic-sax";
import { dataPath } from "../data.js";
import { defineJob, type Answer, type Job } from "../job.js";

const ONE_THREAD = { threads: 1 };
const WORDS = "strings/american-english.txt";
const ECG = "series/ecg/300_signal1.txt";
const ucr = (name: string, half: string): string => `ucr/${name}/${name}_${half}.tsv.gz`;
const shape = pipe(znorm, dtw.with({ window: "10%" }));

const node = (...args: string[]): Buffer =>
  execFileSync(process.execPath, args, { maxBuffer: 2 ** 30, stdio: "pipe" });
const seqsim = (...args: string[]): Buffer =>
  node(createRequire(import.meta.url).resolve("@seqsim/cli/bin.js"), ...args);

/**
 * A whole command, from the start of Node to the last byte of JSON. Its baseline reads the same
 * files and makes the same call in a warm process, so the ratio shows what the command adds.
 */
function commandJob<Printed>(
  name: string,
  line: { command: string; files: string[]; flags?: string },
  answer: (printed: Printed) => Answer,
  library: (...sets: SequenceSet[]) => Answer | Promise<Answer>,
): Job {
  const { command, files, flags = "--threads 1" } = line;
  const read = (file: string): Promise<SequenceSet> => readSequences(readFileSync(file), { file });
  return defineJob({
    name: `cli/${command}/${name}`,
    input: () => files.map((file) => dataPath(`data/${file}`)),
    ours: (paths) => seqsim(command, ...paths, ...flags.split(" "), "--json"),
    note: () => "the memory is not the command's",
    answer: (output) => answer(JSON.parse(output.toString()) as Printed),
    peers: [
      {
        name: "the libraries, warm",
        baseline: true,
        prepare: (paths) => async () => library(...(await Promise.all(paths.map(read)))),
      },
    ],
  });
}

const valuesOf = (list: readonly { value: number }[]): number[] => list.map(({ value }) => value);
const seriesOf = (set: SequenceSet): Float64Array[] => set.sequences as Float64Array[];
const wordsOf = (set: SequenceSet): string[] => set.sequences as string[];
type Results = { results: { value: number }[] };

export default [
  defineJob({
    name: "cli/compare/start-up",
    input: () => ["kitten", "sitting"],
    ours: (words) => seqsim("compare", "--text", ...words),
    answer: (output) => Number(/^Distance +(\d+)/m.exec(output.toString())?.[1]),
    peers: [
      {
        name: "node -e 0",
        baseline: true,
        differs: "it computes nothing",
        prepare: () => () => node("-e", "0").length,
      },
    ],
  }),
  commandJob(
    "genomes",
    { command: "compare", files: ["strings/MT-human.fa", "strings/MT-orang.fa"], flags: "--align" },
    ({ value }: { value: number }) => value,
    (a, b) => levenshtein.align(wordsOf(a)[0], wordsOf(b)[0]).value,
  ),
  commandJob(
    "FaceAll",
    { command: "matrix", files: [ucr("FaceAll", "TEST")] },
    ({ values }: { values: number[][] }) => values,
    async (set) => (await pairwise(shape, seriesOf(set), ONE_THREAD)).values,
  ),
  commandJob(
    "close-words",
    { command: "matrix", files: [WORDS], flags: "--cutoff 1 --threads 1" },
    ({ pairs }: { pairs: { value: number }[] }) => valuesOf(pairs),
    async (set) => {
      const pairs = [];
      for await (const pair of pairsWithin(levenshtein, wordsOf(set), { cutoff: 1, ...ONE_THREAD }))
        pairs.push(pair);
      return valuesOf(pairs);
    },
  ),
  commandJob(
    "FiftyWords",
    { command: "nearest", files: [ucr("FiftyWords", "TEST"), ucr("FiftyWords", "TRAIN")] },
    ({ results }: { results: { value: number }[][] }) => valuesOf(results.flat()),
    async (queries, set) =>
      valuesOf((await nearest(shape, seriesOf(queries), seriesOf(set), ONE_THREAD)).flat()),
  ),
  commandJob(
    "FaceAll",
    {
      command: "classify",
      files: [ucr("FaceAll", "TRAIN"), ucr("FaceAll", "TEST")],
      flags: "-m mreed --threads 1",
    },
    ({ predictions }: { predictions: string[] }) => predictions.map(Number),
    async (train, test) => {
      const training = { sequences: seriesOf(train), labels: train.labels!.map(Number) };
      const classifier = await fitClassifier(pipe(sax, mreed), training, ONE_THREAD);
      return classifier.predict(seriesOf(test), ONE_THREAD);
    },
  ),
  commandJob(
    "SwedishLeaf",
    { command: "cluster", files: [ucr("SwedishLeaf", "TEST")], flags: "-k 15 --threads 1" },
    ({ assignments }: { assignments: number[] }) => assignments,
    async (set) => (await kMedoids(shape, seriesOf(set), { k: 15, ...ONE_THREAD })).assignments,
  ),
  commandJob(
    "ECG",
    { command: "search", files: ["series/ecg/ecg0606_1.csv", ECG], flags: "-k 10 --threads 1" },
    ({ results }: Results) => valuesOf(results),
    async (query, set) =>
      valuesOf(
        await search(euclidean, seriesOf(query)[0], seriesOf(set)[0], { k: 10, ...ONE_THREAD }),
      ),
  ),
  commandJob(
    "taxi",
    {
      command: "discords",
      files: ["series/nab/nyc_taxi.csv"],
      flags: "--length 48 -k 10 --threads 1",
    },
    ({ results }: Results) => valuesOf(results),
    async (set) =>
      valuesOf(await discords(euclidean, seriesOf(set)[0], { length: 48, k: 10, ...ONE_THREAD })),
  ),
];
