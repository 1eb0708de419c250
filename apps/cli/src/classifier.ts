import { readFileSync } from "node:fs";
import { pipe, type Candidate, type Grid, type Measure } from "@seqsim/core";
import type { Sequence, Series } from "@seqsim/core";
import { badCall, badData, unknownName } from "@seqsim/core/engine";
import { stringCandidates } from "@seqsim/edit-distances";
import { seriesCandidates } from "@seqsim/elastic-distances";
import {
  fitClassifier,
  fitEnsemble,
  restoreClassifier,
  type Classifier,
  type Training,
} from "@seqsim/learn";
import type { JobOptions } from "@seqsim/search";
import type { Sequences } from "./command.js";
import { reasonOf } from "./errors.js";
import { parseValue, wordsOf } from "./flags.js";
import { addressesOf } from "./jobs.js";
import type { MeasureChoice } from "./measure-choice.js";

/** A classifier of the labels in files. One from stored settings has not seen its training set. */
export type Labeller = Classifier<Sequences["kind"], string> & {
  readonly trainPredictions?: readonly string[];
};

/** How `classify` is asked to get its classifier. */
export interface Request {
  readonly k?: number;
  readonly grid?: readonly string[];
  readonly settings?: string;
}

/** Restores a classifier, tunes the named measure, or lets several vote. */
export async function classifierFor(
  set: Sequences,
  choice: MeasureChoice,
  { k, grid, settings }: Request,
  job: JobOptions,
): Promise<Labeller> {
  const training = trainingOf(set);
  if (settings !== undefined) {
    if (choice.named || choice.transforms.length > 0 || (k ?? grid) !== undefined) {
      throw badCall(
        "--settings already holds the measure and its options. Leave out -m, -k, --transform and --grid.",
      );
    }
    return restoreClassifier(readJson(settings), choice.registry, training);
  }
  if (choice.named) {
    const measure = choice.measureFor(set);
    return fitClassifier(measure, training, { ...job, k, grid: parseGrid(measure, grid ?? []) });
  }
  if (grid) throw badCall("--grid needs one measure. Name it with -m.");
  return fitEnsemble(candidatesFor(set, choice), training, { ...job, k });
}

function trainingOf(set: Sequences): Training<Sequences["kind"], string> {
  const { file, sequences, labels } = set;
  if (labels) return { sequences, labels, names: addressesOf(set) };
  throw badData(
    `${file}: found no labels to learn from. Name the column or field that holds them with --label.`,
  );
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw badData(`--settings ${path}: ${reasonOf(error)}.`);
  }
}

/** Each entry is `option=value,value,…`. */
function parseGrid(measure: Measure, entries: readonly string[]): Grid {
  const names = Object.keys(measure.options);
  const pairs = entries.map((entry) => {
    const [, word, values] = /^-*([^=]+)=(.+)$/.exec(entry) ?? [];
    if (!word) throw badCall(`--grid takes OPTION=VALUES, such as lambda=0,1,2, not "${entry}".`);
    const name = names.find((known) => wordsOf(known) === wordsOf(word));
    if (!name && word in measure.fixed)
      throw badCall(`--grid ${entry}: --${word} is also given. Leave out one.`);
    if (!name)
      throw unknownName(
        "--grid",
        "option",
        word,
        names.map((known) => wordsOf(known)),
      );
    return [
      name,
      values
        .split(",")
        .map((text) => parseValue("--grid", name, measure.options[name], text.trim())),
    ] as const;
  });
  return Object.fromEntries(pairs);
}

/** The ready candidates for what the transforms make of the set, each behind those transforms. */
function candidatesFor(set: Sequences, choice: MeasureChoice): Candidate[][] {
  const transforms = choice.transformsFor(set);
  const transformed = (sequence: Sequence): Sequence =>
    transforms.reduce<Sequence>((input, step) => step(input), sequence);
  const seats: Candidate[][] =
    (transforms.at(-1)?.output ?? set.kind) === "series"
      ? seriesCandidates(set.sequences.map(transformed) as Series[])
      : stringCandidates().map((rivals) => rivals.map((measure) => ({ measure })));
  return seats.map((rivals) =>
    rivals.map(({ measure, grid }) => ({ measure: pipe(...transforms, measure), grid })),
  );
}
