import type { AnyMeasure, Input, InputKind, Prepared, Registry, Sequence } from "@seqsim/core";
import { Engine, expectMeasure, type Side } from "@seqsim/core/engine";
import { createIndex, nearest, type Index, type JobOptions, type Neighbor } from "@seqsim/search";
import {
  checkJobOptions,
  checkNames,
  copyOf,
  partOf,
  prepareSides,
  sideOf,
} from "@seqsim/search/tasks";
import { readSettings, toSettings, type Model, type Settings } from "./settings.js";
import { checkTraining, namesOf, type Training } from "./training.js";
import { vote, voteOnEach } from "./vote.js";

/** What {@link Classifier.predict} takes. */
export interface PredictOptions extends JobOptions {
  /** What errors call the sequences, in place of "query 3". */
  readonly names?: readonly string[];
}

/**
 * Labels sequences by their nearest training sequences. Under each measure, the label that most of
 * the `k` nearest have wins, and the nearest settles a tie. Then the measures vote by their weights.
 */
export interface Classifier<
  Kind extends InputKind = InputKind,
  Label = string | number,
> extends Model {
  /** The label of each sequence. */
  predict(sequences: readonly Input<Kind>[], options?: PredictOptions): Promise<Label[]>;
  /** The label of one sequence, at once, from an index that the first call builds. */
  predictOne(sequence: Input<Kind>): Label;
  /** All but the training set, as plain JSON for {@link restoreClassifier}. */
  readonly settings: Settings;
}

/** The training set under one measure, transformed once for all queries. */
class Examples {
  private readonly engine: Engine;
  private readonly names: readonly string[];
  private readonly items: readonly Prepared[];
  private index: Index<InputKind, Prepared> | undefined;

  constructor(engine: Engine, sequences: readonly unknown[], names: readonly string[]) {
    this.engine = engine;
    this.names = names;
    [this.items] = engine.prepareAll({ sequences, place: (i) => names[i] });
  }

  async nearestToEach(queries: Side, k: number, job: JobOptions): Promise<Neighbor<unknown>[][]> {
    const [prepared] = await prepareSides(this.engine, [queries], job.signal);
    const queryNames = prepared.map((_, i) => queries.place(i));
    const options = { ...job, k, queryNames, itemNames: this.names };
    return nearest(this.engine.last, prepared as Sequence[], this.items, options);
  }

  nearestTo(query: unknown, k: number): Neighbor<unknown>[] {
    this.index ??= createIndex(this.engine.last, this.items, { itemNames: this.names });
    return this.index.nearest(this.engine.prepare(query, "the query"), { k });
  }
}

/** Puts a model together with a training set. */
export function classifierOf<Kind extends InputKind, Label>(
  task: string,
  model: Model,
  training: Training<Kind, Label>,
): Classifier<Kind, Label> {
  const { k, voters } = model;
  checkTraining(task, training, k, 0);
  const labels = [...training.labels];
  const kept = training.sequences.map(copyOf);
  const names = namesOf(training);
  const weights = voters.map((voter) => voter.weight);
  const examplesByVoter = voters.map(
    ({ measure }) => new Examples(new Engine(task, measure), kept, names),
  );
  const labelOf = (neighbors: readonly Neighbor<unknown>[]): Label =>
    vote(neighbors.map(({ index }) => labels[index]));

  return {
    ...model,
    settings: toSettings(model),
    async predict(sequences, options = {}) {
      checkJobOptions("predict", options, ["names"]);
      const queries = sideOf("predict", "query", sequences, options.names);
      const predictions: Label[][] = [];
      for (const [i, examples] of examplesByVoter.entries()) {
        const found = await examples.nearestToEach(queries, k, partOf(options, i, voters.length));
        predictions.push(found.map(labelOf));
      }
      return voteOnEach(predictions, weights);
    },
    predictOne(sequence) {
      const ballots = examplesByVoter.map((examples) => labelOf(examples.nearestTo(sequence, k)));
      return vote(ballots, weights);
    },
  };
}

/** What {@link createClassifier} takes. */
export interface ClassifierOptions {
  /** How many neighbours vote, 1 by default. */
  readonly k?: number;
}

/**
 * A nearest-neighbour classifier under a measure as it stands. It tunes nothing and compares
 * nothing until asked, so it suits a large training set. {@link fitClassifier} tunes first.
 *
 * @example
 * ```ts
 * const classifier = createClassifier(levenshtein, {
 *   sequences: ["colour", "flavour", "color", "flavor"],
 *   labels: ["UK", "UK", "US", "US"],
 * });
 * await classifier.predict(["favour", "favor"]); // ["UK", "US"]
 * classifier.predictOne("colours"); // "UK"
 * ```
 */
export function createClassifier<Kind extends InputKind, Label>(
  measure: AnyMeasure<Kind>,
  training: Training<NoInfer<Kind>, Label>,
  options: ClassifierOptions = {},
): Classifier<Kind, Label> {
  const task = "createClassifier";
  const voters = [{ measure: expectMeasure(task, measure), weight: 1 }];
  checkNames(task, options, ["k"]);
  return classifierOf(task, { k: options.k ?? 1, voters }, training);
}

/**
 * Builds a classifier from stored {@link Settings} with no tuning. The registry supplies the measures
 * that they name. The training set may have changed since, but should be in the same units.
 *
 * @throws RangeError if the settings are damaged or of a later version, naming the field.
 * @example
 * ```ts
 * const training = { sequences: ["colour", "color"], labels: ["UK", "US"] };
 * const stored = JSON.stringify(createClassifier(levenshtein, training).settings);
 * const registry = createRegistry().use(editDistances);
 * restoreClassifier(JSON.parse(stored), registry, training).predictOne("colours"); // "UK"
 * ```
 */
export function restoreClassifier<Label>(
  settings: unknown,
  registry: Registry,
  training: Training<InputKind, Label>,
): Classifier<InputKind, Label> {
  return classifierOf("restoreClassifier", readSettings(settings, registry), training);
}
