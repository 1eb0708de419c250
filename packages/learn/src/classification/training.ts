import type { Input, InputKind } from "@seqsim/core";
import { badCall, badData, describeValue } from "@seqsim/core/engine";
import { checkInteger } from "@seqsim/search/tasks";

/** Sequences whose classes are known. */
export interface Training<Kind extends InputKind = InputKind, Label = string | number> {
  /** The examples. */
  readonly sequences: readonly Input<Kind>[];
  /** The class of each. Labels are compared with `===`. */
  readonly labels: readonly Label[];
  /** What errors call the examples, in place of "training sequence 3". */
  readonly names?: readonly string[];
}

export const namesOf = ({ sequences, names }: Training<InputKind, unknown>): readonly string[] =>
  sequences.map((_, index) => names?.[index] ?? `training sequence ${index}`);

/** Throws unless every sequence has a label, and there are `k` neighbours and `spare` more. */
export function checkTraining(
  task: string,
  training: Training<InputKind, unknown>,
  k: number,
  spare: 0 | 1,
): void {
  const { sequences, labels } = (training ?? {}) as { sequences?: unknown; labels?: unknown };
  if (!Array.isArray(sequences) || !Array.isArray(labels)) {
    throw badCall(
      `${task}: the training set must be { sequences, labels }, two arrays.`,
      TypeError,
    );
  }
  if (labels.length !== sequences.length) {
    throw badData(
      `${task}: there are ${sequences.length} training sequences but ${labels.length} labels.`,
    );
  }
  const unlabelled = labels.findIndex(
    (label) => label === undefined || label === null || Number.isNaN(label),
  );
  if (unlabelled >= 0) {
    throw badData(
      `${task}: the label of ${namesOf(training)[unlabelled]} is ` +
        `${describeValue(labels[unlabelled])}. Label it, or leave it out.`,
    );
  }
  checkInteger(task, "k", k, 1);
  if (sequences.length < k + spare) {
    throw badData(
      `${task}: ${spare ? "leave-one-out with " : ""}k = ${k} needs ${k + spare} or more training ` +
        `sequences, not ${sequences.length}. Add examples${k > 1 ? ", or lower k" : ""}.`,
    );
  }
}
