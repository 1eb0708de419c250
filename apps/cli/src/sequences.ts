import { basename } from "node:path";
import type { Measure, Sequence } from "@seqsim/core";
import { badCall, Engine, lengthOf } from "@seqsim/core/engine";
import type { Sequences } from "./command.js";
import { formatCount, listSome, shorten } from "./output/style.js";
import type { Line } from "./plots/lines.js";

/** The channels of a series, be it one or several. */
export const channelsOf = (series: unknown): readonly Float64Array[] =>
  series instanceof Float64Array ? [series] : (series as Float64Array[]);

/** The samples in each channel of a sequence, or its symbols. */
export const lengthIn = (set: Sequences, index: number): number => lengthOf(set.sequences[index]);

/** A sequence's name. Its file speaks for a series that is alone in it, or has only a number. */
export function titleOf({ file, names, kind, chosen }: Sequences, index = 0): string {
  const [name, baseName] = [names[index], basename(file)];
  if (kind === "symbols") return name;
  if (names.length === 1 && chosen === undefined) return baseName;
  return /^\d+$/.test(name) ? `${baseName}#${name}` : name;
}

/** How errors name a sequence: as it would be addressed. */
export const addressOf = ({ file, names }: Sequences, index: number): string =>
  `${file}#${names[index]}`;

export const addressesOf = (set: Sequences): string[] =>
  set.names.map((_, index) => addressOf(set, index));

/** A series of a set, to draw: its first channel, as the file has it or as `measure` transforms it. */
export function lineOf(set: Sequences, index: number, measure?: Measure): Line {
  const steps = measure ? new Engine("plot", measure).transforms : [];
  const numeric = steps.filter(({ output }) => output === "series");
  const series = numeric.reduce<Sequence>((input, step) => step(input), set.sequences[index]);
  const channels = channelsOf(series);
  const name = titleOf(set, index) + (channels.length > 1 ? ", channel 0" : "");
  // After a change of length, the positions are no longer the file's.
  if (channels[0].length !== lengthIn(set, index)) return { name, values: channels[0] };
  return {
    name,
    values: channels[0],
    positionAt: (position) => set.timeAt(index, position) ?? set.rowAt(index, position),
  };
}

/** Refuses a set that is more than one sequence, for a command that takes just one. */
export function expectOne<Set extends Sequences>(set: Set): Set {
  const { file, names } = set;
  if (names.length === 1) return set;
  throw badCall(
    `${file} holds ${formatCount(names.length)} sequences (${listSome(names, 5)}), but one is ` +
      `needed. Choose it by name, as in '${file}#${shorten(names[0], 40)}'.`,
  );
}
