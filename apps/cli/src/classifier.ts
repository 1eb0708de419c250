import { readFileSync } from "node:fs";
import { pipe, type Candidate, type Grid, type Measure } from "@seqsim/core";
import type { Registry, Series } from "@seqsim/core";
import { badCall, badData, createStep, unknownName, withPlace } from "@seqsim/core/engine";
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
import { expectInput, type MeasureChoice } from "./measure-choice.js";
import { addressesOf, addressOf } from "./sequences.js";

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
  if (settings !== undefined) {
    if (choice.named || choice.transforms.length > 0 || (k ?? grid) !== undefined) {
      throw badCall(
        "--settings already holds the measure and its options. Leave out -m, -k, --transform and --grid.",
      );
    }
    return restore(settings, choice.registry, set);
  }
  if (choice.named) {
    const measure = choice.measureFor(set);
    return fitClassifier(measure, trainingOf(set), {
      ...job,
      k,
      grid: parseGrid(measure, grid ?? []),
    });
  }
  if (grid) throw badCall("--grid needs one measure. Name it with -m.");
  return fitEnsemble(candidatesFor(set, choice), trainingOf(set), { ...job, k });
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

function restore(path: string, registry: Registry, set: Sequences): Labeller {
  const [stored, training] = [readJson(path), trainingOf(set)];
  try {
    const classifier = restoreClassifier(stored, registry, training);
    // A measure on symbols would take whole numbers for tokens, and give an answer.
    for (const { measure } of classifier.voters) expectInput(measure, set);
    return classifier;
  } catch (error) {
    throw withPlace(error, `--settings ${path}`);
  }
}

/** Each entry is `option=value,value,…`. */
function parseGrid(measure: Measure, entries: readonly string[]): Grid {
  const names = Object.keys(measure.options);
  const grid: Record<string, unknown[]> = {};
  for (const entry of entries) {
    const [, word, texts] = /^-*([^=]+)=(.+)$/.exec(entry) ?? [];
    if (!word) throw badCall(`--grid takes OPTION=VALUES, such as lambda=0,1,2, not "${entry}".`);
    const isMeant = (option: string): boolean => wordsOf(option) === wordsOf(word);
    if (Object.keys(measure.fixed).some(isMeant)) {
      throw badCall(`--grid ${entry}: --${word} is also given. Leave out one.`);
    }
    const name = names.find(isMeant);
    if (!name) {
      const known = names.map((option) => wordsOf(option));
      throw unknownName("--grid", "option", word, known);
    }
    const parse = (text: string): unknown =>
      parseValue("--grid", name, measure.options[name], text.trim());
    grid[name] = [...(grid[name] ?? []), ...texts.split(",").map(parse)];
  }
  return grid;
}

/** The ready candidates for what the transforms make of the set, each behind those transforms. */
function candidatesFor(set: Sequences, choice: MeasureChoice): Candidate[][] {
  const transforms = choice.transformsFor(set);
  const steps = transforms.map(({ stages }) => createStep(stages[0]));
  const transformed = (sequence: unknown, index: number): unknown =>
    steps.reduce((input, step) => step(input, addressOf(set, index)), sequence);
  const seats: Candidate[][] =
    (transforms.at(-1)?.output ?? set.kind) === "series"
      ? seriesCandidates(set.sequences.map(transformed) as Series[])
      : stringCandidates().map((rivals) => rivals.map((measure) => ({ measure })));
  return seats.map((rivals) =>
    rivals.map(({ measure, grid }) => ({ measure: pipe(...transforms, measure), grid })),
  );
}
