import type { Given, OptionSpec } from "@seqsim/core";
import { checkOption, unknownName } from "@seqsim/core/engine";
import type { SequenceSet } from "./types.js";

/** The options that settle how a file is read. The command line makes a flag of each. */
export const readingOptions = {
  format: {
    type: "choice",
    choices: ["table", "lines", "json", "fasta", "fastq", "ts", "arff"],
    help: "the kind of file; lines is one string per line",
  },
  layout: {
    type: "choice",
    choices: ["columns", "rows", "long"],
    help: "a series per column, per row, or in rows of id, time and value",
  },
  header: { type: "integer", min: 0, help: "the line that names the columns, or 0 for none" },
  label: {
    type: "text",
    help: "the column (name, or number from 1), JSON key or FASTA field of the labels, or none",
  },
  id: { type: "text", help: "the column or JSON key that names each sequence" },
  decimal: { type: "choice", choices: ["point", "comma"], help: "the decimal mark" },
  dates: {
    type: "choice",
    choices: ["day-first", "month-first"],
    help: "how to read a date such as 01/02/2024",
  },
  encoding: {
    type: "text",
    help: "the encoding of a file that is not UTF-8, such as windows-1252",
  },
  missing: {
    type: "choice",
    choices: ["error", "interpolate", "drop"],
    default: "error",
    help: "what to do with a gap inside a series",
  },
  from: { type: "text", help: "the first date or time to keep" },
  to: { type: "text", help: "the last date or time to keep; 2024-03 keeps all of March" },
} as const satisfies OptionSpec;

/** Samples from `start` up to but not including `end`, counted from 0. */
export interface SampleRange {
  /** The first sample; 0 if left out. */
  readonly start?: number;
  /** The sample after the last; the end of the sequence if left out. */
  readonly end?: number;
}

/** A file and a part of it, written `FILE[#NAME][@FROM:TO]`. */
export interface Address {
  /** The file's name, for messages and as a hint of its format. Nothing is opened. */
  readonly file: string;
  /** The column or record to keep, in any letter case. */
  readonly name?: string;
  /** The samples to keep. With a series per column, these are rows of the table. */
  readonly range?: SampleRange;
}

/** What {@link readSequences} takes: an address, the reading options, and two hints. */
export interface ReadOptions extends Partial<Address>, Given<typeof readingOptions> {
  /** The job needs labels, so a first column that could be labels is. */
  readonly labelled?: boolean;
  /**
   * The set that this file will be compared with, such as its training set. Its shape settles the
   * layout and whether there are labels, and this file may lack what `label` names.
   */
  readonly like?: SequenceSet;
}

/** The options as readers get them. */
export type Reading = ReadOptions & Address;

export function checkReadOptions(options: ReadOptions): Reading {
  const known = ["file", "name", "range", "labelled", "like", ...Object.keys(readingOptions)];
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger !== undefined) throw unknownName("readSequences", "option", stranger, known);

  const { file = "input", range } = options;
  for (const [name, option] of Object.entries(readingOptions)) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined) checkOption(file, name, option, value);
  }
  for (const bound of [range?.start, range?.end]) {
    checkOption(file, "each end of a range", { type: "integer", min: 0, help: "" }, bound ?? 0);
  }
  return { ...options, file };
}
