import type { AnyMeasure, Grid, InputKind, Measure, OptionValues } from "@seqsim/core";
import type { Prepared, Sequence, Transform } from "@seqsim/core";
import { checkChannels, checkSequence, createStep, Engine } from "@seqsim/core/engine";
import { expectMeasure } from "@seqsim/core/engine";
import { nearestOthers, type JobOptions, type NeighborTable } from "@seqsim/search";
import { checkJobOptions, mapInTurns, partOf } from "@seqsim/search/tasks";
import { checkGrid, pointsOf } from "./grid.js";
import { checkTraining, namesOf, type Training } from "./training.js";
import { countErrors, vote } from "./vote.js";

/** What {@link tune} and {@link fitClassifier} take. */
export interface TuneOptions extends JobOptions {
  /** How many neighbours vote, 1 by default. */
  readonly k?: number;
  /** Values to try in place of the declared grids, for the options that it names. */
  readonly grid?: Grid;
}

/** One grid point, and how it did. */
export interface Trial {
  /** The value of each option that has a grid. */
  readonly options: OptionValues;
  /** The training sequences whose nearest others voted for a wrong label. */
  readonly trainErrors: number;
}

/** The best grid point, and what else was tried. */
export interface Tuning<Kind extends InputKind = InputKind, Label = string | number> extends Trial {
  /** The measure with these options fixed. */
  readonly measure: Measure<Kind>;
  /** Under them, the label that each training sequence gets from the others. */
  readonly trainPredictions: readonly Label[];
  /** Every grid point, in the order tried. */
  readonly trials: readonly Trial[];
}

/** The sequences in the form that a stage's own functions receive. */
function asReceived(
  stage: Measure | Transform,
  sequences: readonly unknown[],
  names: readonly string[],
): Prepared[] {
  const [{ definition }] = stage.stages;
  const isPerChannel =
    stage.kind === "transform" &&
    stage.input === "series" &&
    stage.output === "series" &&
    !definition.channels;
  return isPerChannel
    ? sequences.flatMap((sequence, i) => checkChannels(stage.name, sequence, names[i]))
    : sequences.map((sequence, i) => checkSequence(definition, sequence, names[i]));
}

/** Visits every grid point in order, with each training sequence's nearest others under it. */
function searchGrid(
  { transforms, last }: Engine,
  training: Training<InputKind, unknown>,
  { k, grid = {}, ...wholeJob }: TuneOptions,
  visit: (point: OptionValues, table: NeighborTable) => void,
): Promise<void> {
  const names = namesOf(training);

  // Depth first, so that a transform's output serves every choice in the stages after it.
  async function fromStage(
    depth: number,
    sequences: readonly unknown[],
    chosen: OptionValues,
    job: JobOptions,
  ): Promise<void> {
    const stage = transforms.at(depth) ?? last;
    const points = pointsOf(stage, grid, () => asReceived(stage, sequences, names));
    if (stage.kind !== "transform") {
      const options = { ...job, k, points, itemNames: names };
      const tables = await nearestOthers(stage, sequences as Sequence[], options);
      return points.forEach((point, i) => visit(Object.assign({}, chosen, point), tables[i]));
    }
    for (const [i, point] of points.entries()) {
      const step = createStep(stage.with(point).stages[0]);
      const output = await mapInTurns(
        sequences,
        (input, item) => step(input, names[item]),
        job.signal,
      );
      await fromStage(depth + 1, output, { ...chosen, ...point }, partOf(job, i, points.length));
    }
  }
  return fromStage(0, training.sequences, {}, wholeJob);
}

function predictFrom<Label>({ k, indices }: NeighborTable, labels: readonly Label[]): Label[] {
  if (k === 1) return labels.map((_, item) => labels[indices[item]]);
  return labels.map((_, item) =>
    vote(Array.from(indices.subarray(item * k, (item + 1) * k), (other) => labels[other])),
  );
}

/** {@link tune}, with errors in the name of `task`. */
export async function tuneFor<Kind extends InputKind, Label>(
  task: string,
  anyMeasure: AnyMeasure<Kind>,
  training: Training<Kind, Label>,
  options: TuneOptions,
): Promise<Tuning<Kind, Label>> {
  const measure = expectMeasure(task, anyMeasure);
  checkJobOptions(task, options, ["k", "grid"]);
  const { k = 1, grid = {} } = options;
  checkTraining(task, training, k, 1);
  checkGrid(task, measure, grid);

  const trials: Trial[] = [];
  let best: (Trial & { trainPredictions: Label[] }) | undefined;
  await searchGrid(new Engine(task, measure), training, options, (point, table) => {
    const trainPredictions = predictFrom(table, training.labels);
    const trial = { options: point, trainErrors: countErrors(trainPredictions, training.labels) };
    trials.push(trial);
    if (!best || trial.trainErrors < best.trainErrors) best = { ...trial, trainPredictions };
  });
  return { ...best!, measure: measure.with(best!.options) as Measure<Kind>, trials };
}

/**
 * Chooses a measure's free options by leave-one-out: each training sequence is classified by its `k`
 * nearest others, and the grid point with the fewest errors wins.
 *
 * The whole grid is tried, nested in stage order and then in the order that the options are
 * declared, and the first best point wins. An option with no grid keeps its default. Each sequence
 * is transformed once for each choice of the transforms' options.
 *
 * @throws RangeError if there are `k` training sequences or fewer, or a stage has over 10,000 points.
 * @example
 * ```ts
 * const training = {
 *   sequences: [[0, 5, 0, 0], [0, 0, 5, 0], [0, 2, 2, 0], [0, 2, 3, 0]],
 *   labels: ["spike", "spike", "hump", "hump"],
 * };
 * const tuning = await tune(dtw, training, { grid: { window: [0, 1, 2] } });
 * tuning.options; // { window: 1 }
 * tuning.trials.map((trial) => trial.trainErrors); // [2, 0, 0]
 * ```
 */
export function tune<Kind extends InputKind, Label>(
  measure: AnyMeasure<Kind>,
  training: Training<NoInfer<Kind>, Label>,
  options: TuneOptions = {},
): Promise<Tuning<Kind, Label>> {
  return tuneFor("tune", measure, training, options);
}
