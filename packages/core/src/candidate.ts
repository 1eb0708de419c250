import type { AnyMeasure } from "./types.js";

/**
 * Values for tuning to try, by option name, in place of those that the options declare: a list, or
 * a function of the training set as the option's stage receives it.
 */
export type Grid = Readonly<
  Record<string, readonly unknown[] | ((training: readonly never[]) => readonly unknown[])>
>;

/** A measure that is put up for a classifier's vote, and how to tune it first. */
export interface Candidate {
  /** The measure. Its free options are tuned. */
  readonly measure: AnyMeasure;
  /** Replaces the declared grids of the options that it names. */
  readonly grid?: Grid;
}
