import type { AnyMeasure, Symbols } from "@seqsim/core";
import * as edit from "@seqsim/edit-distances";
import { pairwise } from "@seqsim/search";
import { defineJob, type Job, type Peer } from "../job.js";
import { cyrillicWords, readFasta, saxWords, tokenLists, words } from "../string-data.js";

const ARRAYS = { uint8: Uint8Array, uint16: Uint16Array, float64: Float64Array };

interface StringSet {
  name: string;
  make: () => Symbols[];
  /** The narrowest output that holds its distances. */
  dtype: keyof typeof ARRAYS;
  goal?: number;
}

const WORDS: StringSet = { name: "words", make: () => words(4000), dtype: "uint8", goal: 3 };
const SAX: StringSet = { name: "sax-words", make: saxWords, dtype: "uint8", goal: 3 };
const PROTEINS: StringSet = {
  name: "proteins",
  make: () => readFasta("proteins.fasta"),
  dtype: "uint16",
  goal: 2,
};
const OTHERS: StringSet[] = [
  { name: "words-tiny", make: () => words(100), dtype: "uint8" },
  { name: "words-tenfold", make: () => words(12_650), dtype: "uint8" },
  { name: "cyrillic", make: () => cyrillicWords(4000), dtype: "uint8" },
  { name: "tokens", make: () => tokenLists(2000), dtype: "uint8" },
];
const FEW_WORDS: StringSet = { name: "words", make: () => words(1500), dtype: "uint8" };
const FEW_SAX: StringSet = {
  name: "sax-words",
  make: () => saxWords().slice(0, 150),
  dtype: "uint8",
};

interface Input {
  items: Symbols[];
  measure: string;
  dtype: StringSet["dtype"];
}

const CDIST: Peer<Input>[] = [
  { name: "rapidfuzz cdist, one list", python: "edit_distances.cdist" },
  { name: "rapidfuzz cdist, two lists", python: "edit_distances.cdist_of_copies" },
];

function matrix(measure: AnyMeasure<"symbols">, set: StringSet, peer?: Peer<Input>): Job {
  const { dtype } = set;
  return defineJob({
    name: `${measure.name}/matrix/${set.name}`,
    goal: set.goal,
    input: (): Input => ({ items: set.make(), measure: measure.name, dtype }),
    ours: ({ items }) =>
      pairwise(measure, items, { out: new ARRAYS[dtype](items.length ** 2), threads: 1 }),
    answer: ({ values }) => values,
    peers: peer ? [peer] : CDIST,
  });
}

const weighted = edit.weightedLevenshtein.with({ insertion: 2, deletion: 2, substitution: 3 });
const inFloats = (set: StringSet): StringSet => ({ ...set, dtype: "float64" });

export default [
  ...[edit.levenshtein, edit.indel, edit.osa].flatMap((measure) =>
    [WORDS, SAX, PROTEINS].map((set) => matrix(measure, set)),
  ),
  ...OTHERS.map((set) => matrix(edit.levenshtein, set)),
  ...[FEW_WORDS, FEW_SAX].flatMap((set) => [
    matrix(edit.damerau, set),
    matrix(edit.hamming, set),
    matrix(edit.jaroWinkler, inFloats(set)),
    matrix(weighted, { ...set, dtype: "uint16" }),
    matrix(edit.qgram, set, {
      name: "scikit-learn manhattan_distances",
      python: "edit_distances.qgram",
    }),
    matrix(edit.mreed, inFloats(set), {
      name: "rapidfuzz cdist + scikit-learn",
      python: "edit_distances.mreed",
    }),
  ]),
];
