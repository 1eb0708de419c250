import type { InputKind } from "@seqsim/core";

/** A kind of file. `table` covers CSV, TSV, UCR and one number per line. */
export type Format = "table" | "lines" | "json" | "fasta" | "fastq" | "ts" | "arff";

/** How a table holds its series: one per column, one per row, or in rows of id, time and value. */
export type Layout = "columns" | "rows" | "long";

/** A sequence as it is read: a series, its channels if it has several, a string, or tokens. */
export type ReadSequence = Float64Array | readonly Float64Array[] | string | readonly string[];

/** What the series of one table share, so that {@link commonRows} can line them up. */
export interface Axis {
  /** The same for sets that come from the same rows of the same file. */
  readonly id: string;
  /** Where a sample lies: its row, or its time in a long table. */
  at(index: number, position: number): number;
}

/** The sequences of a file, ready for any measure or task, and how they were read. */
export interface SequenceSet {
  /** The file's name, as it was given. */
  readonly file: string;
  /** The kind of file. */
  readonly format: Format;
  /** How the series lay, if they came from a table. */
  readonly layout?: Layout;
  /** Numbers or symbols. */
  readonly kind: InputKind;
  /** At least one sequence. A series is never empty and holds finite numbers only. */
  readonly sequences: readonly ReadSequence[];
  /** A name for each: from the file, or else its number from 0. A word is its own name. */
  readonly names: readonly string[];
  /** A label for each, if the file has labels. */
  readonly labels?: readonly string[];
  /** If a name chose one sequence: its index among all those of the file. */
  readonly chosen?: number;
  /** What was recognised, such as `{ delimiter: "semicolon", time: "date" }`. */
  readonly details: Readonly<Record<string, string>>;
  /** What the user should be told, a sentence each. */
  readonly notices: readonly string[];
  /** Present if the series lie side by side in a table. */
  readonly axis?: Axis;
  /** The position that a sample of sequence `index` has in the file, as `@FROM:TO` counts. */
  rowAt(index: number, position: number): number;
  /** The date or time of a sample, such as `2018-04-11` or `1959Q1`, if the file has one. */
  timeAt(index: number, position: number): string | undefined;
}
