import * as edit from "@seqsim/edit-distances";
import { distance } from "fastest-levenshtein";
import { readLines } from "../data.js";
import { defineJob, type Job, type Peer } from "../job.js";
import {
  cyrillicWords,
  nearCopies,
  randomTexts,
  readFasta,
  saxWords,
  words,
} from "../string-data.js";

type Compare = (a: string, b: string) => number;

/** Each of `a` is compared with the one beside it in `b`. */
interface Input {
  measure: string;
  a: string[];
  b: string[];
}
type Sides = [a: string[], b: string[]];

function eachPair(compare: Compare, { a, b }: Input): Float64Array {
  const values = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) values[i] = compare(a[i], b[i]);
  return values;
}

/** Pairs spread over a list, in no order that a processor could learn. */
const mixed = (items: string[], count: number): Sides => [
  Array.from({ length: count }, (_, i) => items[i % items.length]),
  Array.from({ length: count }, (_, i) => items[(i * i + 7919 * i + 1) % items.length]),
];
const single = ([a, b]: string[]): Sides => [[a], [b]];
const texts = (length: number, count: number): Sides =>
  mixed(randomTexts(101, length, "abcdefghijklmnopqrstuvwxyz"), count);
const genomes = (): Sides => single([...readFasta("MT-human.fa"), ...readFasta("MT-orang.fa")]);

function misspellings(): Sides {
  const lines = readLines("data/strings/misspellings.txt").map((line) => line.split(/->|,/));
  return [lines.map(([wrong]) => wrong), lines.map(([, right]) => right)];
}

const FASTEST: Peer<Input> = {
  name: "fastest-levenshtein distance",
  prepare: (input) => () => eachPair(distance, input),
};
const RAPIDFUZZ: Peer<Input> = { name: "rapidfuzz scorer", python: "edit_distances.each_pair" };
const EDLIB: Peer<Input> = { name: "edlib align", python: "edit_distances.edlib_distance" };

function pairs(
  measure: Compare,
  name: string,
  make: () => Sides,
  peers: Peer<Input>[],
  goal?: number,
): Job {
  return defineJob({
    name: `${measure.name}/pair/${name}`,
    goal,
    input(): Input {
      const [a, b] = make();
      return { measure: measure.name, a, b };
    },
    ours: (input) => eachPair(measure, input),
    peers,
  });
}

const alignment = (name: string, make: () => Sides): Job =>
  defineJob({
    name: `levenshtein/align/${name}`,
    input() {
      const [a, b] = make();
      return { a, b };
    },
    ours: ({ a, b }) => edit.levenshtein.align(a[0], b[0]).edits.length,
    peers: [
      { name: "edlib align", python: "edit_distances.edlib_path" },
      { name: "rapidfuzz editops", python: "edit_distances.editops" },
    ],
  });

const { levenshtein } = edit;

export default [
  pairs(levenshtein, "words", () => mixed(words(20_011), 100_000), [FASTEST], 1.3),
  pairs(levenshtein, "misspellings", misspellings, [FASTEST], 1.3),
  pairs(levenshtein, "cyrillic", () => mixed(cyrillicWords(20_011), 100_000), [FASTEST]),
  pairs(levenshtein, "text-40", () => texts(40, 20_000), [FASTEST]),
  pairs(levenshtein, "text-100", () => texts(100, 10_000), [FASTEST], 4),
  pairs(levenshtein, "sax-words", () => mixed(saxWords(), 10_000), [FASTEST], 4),
  pairs(levenshtein, "proteins", () => mixed(readFasta("proteins.fasta"), 3000), [FASTEST], 4),
  pairs(levenshtein, "text-1000", () => texts(1000, 200), [FASTEST], 4),
  pairs(levenshtein, "text-10000", () => texts(10_000, 3), [FASTEST], 4),
  pairs(levenshtein, "genomes", genomes, [EDLIB, RAPIDFUZZ], 1),
  pairs(levenshtein, "near-copies-100000", () => single(nearCopies(1e5, 100)), [EDLIB]),
  pairs(levenshtein, "near-copies-1000000", () => single(nearCopies(1e6, 100)), [EDLIB]),
  ...[edit.osa, edit.indel, edit.damerau, edit.hamming, edit.jaroWinkler].flatMap((measure) => [
    pairs(measure, "misspellings", misspellings, [RAPIDFUZZ]),
    pairs(measure, "proteins", () => mixed(readFasta("proteins.fasta"), 1000), [RAPIDFUZZ]),
  ]),
  alignment("genomes", genomes),
  alignment("text-100000", () => single(randomTexts(2, 1e5, "ACGT"))),
];
