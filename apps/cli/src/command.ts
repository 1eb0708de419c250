import type { SequenceSet } from "@seqsim/formats";
import type { Flags, FlagValues } from "./flags.js";
import type { Inputs } from "./inputs.js";
import type { MeasureChoice, SeriesDefault } from "./measure-choice.js";
import type { Report } from "./output/report.js";

/** What a command is run with. */
export interface Call<Spec> {
  readonly operands: readonly string[];
  /** The command's own flags. */
  readonly flags: FlagValues<Spec>;
  /** What `-m`, `--transform`, `--plugin` and the measure's flags ask for. */
  readonly choice: MeasureChoice;
  /** A command refuses `plot` before any work if it has nothing to draw. */
  readonly output: { readonly plot?: string };
  /** Loads the readers, set up by the reading flags. */
  readonly inputs: () => Promise<Inputs>;
}

/** A command. The flags for reading, for the measure and for output follow from what it declares. */
export interface Command<Spec extends Flags = Flags> {
  /** Help by usage: `<name>` is needed and `[name]` is not. */
  readonly operands: Readonly<Record<string, string>>;
  readonly flags: Spec;
  /** Whether it reads files of sequences. */
  readonly reads?: boolean | "without --text";
  /** For a command that takes `-m`: what it uses on numbers without it. */
  readonly seriesDefault?: SeriesDefault;
  /** For a command that takes `--plot`: what the picture shows. */
  readonly plots?: string;
  /** Whole command lines, for `--help`. Tests run them. */
  readonly examples: readonly string[];
  run(call: Call<Spec>): Report | Promise<Report>;
}

/** Infers the types of a command's flags. */
export const defineCommand = <const Spec extends Flags>(command: Command<Spec>): Command => command;

/** What commands need of a set of sequences. `--text` makes one without loading the readers. */
export type Sequences = Pick<
  SequenceSet,
  "file" | "kind" | "sequences" | "names" | "labels" | "chosen" | "rowAt" | "timeAt"
>;

/** A string from the command line, as a set of one. */
export const literal = (text: string): Sequences => ({
  file: "the argument",
  kind: "symbols",
  sequences: [text],
  names: [text],
  rowAt: (_, position) => position,
  timeAt: () => undefined,
});
