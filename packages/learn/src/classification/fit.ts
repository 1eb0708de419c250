import type { AnyMeasure, Candidate, InputKind, Sequence } from "@seqsim/core";
import { badCall, describeValue, expectMeasure, isMeasure } from "@seqsim/core/engine";
import { checkJobOptions, partOf } from "@seqsim/search/tasks";
import { classifierOf, type Classifier } from "./classifier.js";
import { checkGrid } from "./grid.js";
import { checkTraining, type Training } from "./training.js";
import { tuneFor, type TuneOptions, type Tuning } from "./tune.js";
import { countErrors, voteOnEach } from "./vote.js";

/** A {@link Classifier} together with the report of how it was tuned. */
export interface FittedClassifier<
  Kind extends InputKind = InputKind,
  Label = string | number,
> extends Classifier<Kind, Label> {
  readonly trainErrors: number;
  readonly trainTotal: number;
  /** The label that each training sequence gets from the others. */
  readonly trainPredictions: readonly Label[];
  /** For each voter, what was tried and chosen. */
  readonly tunings: readonly Tuning<Kind, Label>[];
}

/**
 * Measures for a vote, each bare or with a grid. An inner list holds rivals for one seat: only the
 * first of them with the fewest errors gets to vote.
 */
export type Candidates = readonly (AnyMeasure | Candidate | readonly (AnyMeasure | Candidate)[])[];

function weightsOf(tunings: readonly { trainErrors: number }[], total: number): number[] {
  const accuracies = tunings.map(({ trainErrors }) => (total - trainErrors) / total);
  // With one example of each class, leave-one-out is always wrong and tells nothing.
  const isEven = accuracies.length === 1 || accuracies.every((accuracy) => accuracy === 0);
  return accuracies.map((accuracy) => (isEven ? 1 : accuracy ** 4));
}

function fromTunings<Kind extends InputKind, Label>(
  task: string,
  tunings: readonly Tuning<Kind, Label>[],
  training: Training<Kind, Label>,
  k = 1,
): FittedClassifier<Kind, Label> {
  const trainTotal = training.labels.length;
  const weights = weightsOf(tunings, trainTotal);
  const voters = tunings.map(({ measure, trainErrors }, i) => ({
    measure,
    weight: weights[i],
    trainErrors,
  }));
  const trainPredictions = voteOnEach(
    tunings.map((tuning) => tuning.trainPredictions),
    weights,
  );
  const trainErrors = countErrors(trainPredictions, training.labels);
  const classifier = classifierOf(task, { k, voters, trainErrors, trainTotal }, training);
  return { ...classifier, trainErrors, trainTotal, trainPredictions, tunings };
}

/**
 * Tunes a measure's free options on the training set, as {@link tune} does, and gives a
 * nearest-neighbour classifier under the best of them.
 *
 * @example
 * ```ts
 * const training = {
 *   sequences: [[0, 5, 0, 0], [0, 0, 5, 0], [0, 2, 2, 0], [0, 2, 3, 0]],
 *   labels: ["spike", "spike", "hump", "hump"],
 * };
 * const classifier = await fitClassifier(dtw, training);
 * classifier.trainErrors; // 0
 * await classifier.predict([[0, 0, 6, 0], [0, 3, 2, 0]]); // ["spike", "hump"]
 * ```
 */
export async function fitClassifier<Kind extends InputKind, Label>(
  measure: AnyMeasure<Kind>,
  training: Training<NoInfer<Kind>, Label>,
  options: TuneOptions = {},
): Promise<FittedClassifier<Kind, Label>> {
  const task = "fitClassifier";
  return fromTunings(task, [await tuneFor(task, measure, training, options)], training, options.k);
}

function checkList(task: string, list: unknown): unknown[] {
  if (Array.isArray(list) && list.length > 0) return list;
  const found = Array.isArray(list) ? "an empty one" : describeValue(list);
  throw badCall(`${task}: needs a list of measures, not ${found}.`, TypeError);
}

function checkCandidate(task: string, entry: unknown): Candidate {
  const { measure: given = entry, grid = {} } = (entry ?? {}) as Partial<Candidate>;
  const measure = expectMeasure(task, given);
  checkGrid(task, measure, grid);
  return { measure, grid };
}

/**
 * Tunes several measures on the training set and lets them vote, each with the weight of its
 * leave-one-out accuracy to the fourth power. This is `-m auto` on the command line.
 *
 * `candidates` is a list, or a function that makes one for the training sequences, such as
 * `seriesCandidates` from `@seqsim/elastic-distances`.
 *
 * @example
 * ```ts
 * const training = {
 *   sequences: ["colour", "colours", "color", "colr"],
 *   labels: ["UK", "UK", "US", "US"],
 * };
 * const classifier = await fitEnsemble([levenshtein, mreed], training);
 * classifier.voters.map((voter) => voter.measure.name); // ["levenshtein", "mreed"]
 * classifier.predictOne("coloured"); // "UK"
 * ```
 */
export async function fitEnsemble<Example extends Sequence, Label>(
  candidates: Candidates | ((sequences: readonly Example[]) => Candidates),
  training: Training<InputKind, Label> & { readonly sequences: readonly Example[] },
  options: Omit<TuneOptions, "grid"> = {},
): Promise<FittedClassifier<InputKind, Label>> {
  const task = "fitEnsemble";
  checkJobOptions(task, options, ["k"]);
  const { k = 1 } = options;
  checkTraining(task, training, k, 1);
  const isMaker = typeof candidates === "function" && !isMeasure(candidates);
  const seats = checkList(task, isMaker ? candidates(training.sequences) : candidates).map((seat) =>
    checkList(task, [seat].flat()).map((entry) => checkCandidate(task, entry)),
  );

  const tunings: Tuning<InputKind, Label>[] = [];
  for (const [seat, rivals] of seats.entries()) {
    for (const [rival, { measure, grid }] of rivals.entries()) {
      const job = partOf(partOf(options, seat, seats.length), rival, rivals.length);
      const tuning = await tuneFor(task, measure, training, { ...job, k, grid });
      if (rival === 0 || tuning.trainErrors < tunings[seat].trainErrors) tunings[seat] = tuning;
    }
  }
  return fromTunings(task, tunings, training, k);
}
