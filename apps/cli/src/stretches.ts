import { znorm, type Measure } from "@seqsim/core";
import type { Sequences } from "./command.js";
import type { Flags } from "./flags.js";
import type { Report } from "./output/report.js";
import type { Heading } from "./plots/chart.js";
import type { Line } from "./plots/lines.js";
import type { Mark } from "./plots/stretches.js";
import { lengthIn, lineOf, titleOf } from "./sequences.js";
import { usageOf, valueNoun, type Usage } from "./usage.js";

const MOST_CLOSE_UPS = 4;

export const EXCLUSION = {
  exclusion: {
    type: "integer",
    min: 0,
    help: "Stretches start more than this far apart (default: a quarter of their length)",
  },
} as const satisfies Flags;

/** `--normalize` and `--no-normalize`, for a command whose default on numbers is given. */
export const normalizeFlag = (isDefault: boolean) =>
  ({
    type: "boolean",
    showsNegation: true,
    help: `Z-normalise each window (default on numbers: ${isDefault ? "on" : "off"})`,
  }) as const;

/** The measure, and whether each window is z-normalised before it. */
export const usageOnWindows = (measure: Measure, normalize: boolean): Usage => ({
  ...usageOf(measure),
  ...(measure.input === "series" && { normalize }),
});

/** Where a stretch lies in its file: positions as `@FROM:TO` counts them, and times if it has any. */
export function placeOf(
  set: Sequences,
  index: number,
  start: number,
  end: number,
): { start: number; end: number; from?: string; to?: string } {
  const last = Math.max(start, end - 1);
  return {
    start: set.rowAt(index, start),
    end: set.rowAt(index, last) + end - last,
    from: set.timeAt(index, start),
    to: set.timeAt(index, last),
  };
}

/** Marks stretches on their sequence. Those of a series are also drawn close up, after `first`. */
export function plotStretches(
  heading: Heading,
  where: { measure: Measure; normalize: boolean; set: Sequences; index: number },
  marks: readonly Mark[],
  first: readonly Line[] = [],
): Report["plot"] {
  const { measure, normalize, set, index } = where;
  return (plots) => {
    if (set.kind === "symbols")
      return plots.places(
        heading,
        titleOf(set, index),
        lengthIn(set, index),
        marks,
        valueNoun(measure),
      );
    const line = lineOf(set, index);
    const closeUps = marks.slice(0, MOST_CLOSE_UPS).map(({ key, start, end }) => ({
      name: key,
      values: (line.values as Float64Array).subarray(start, end),
    }));
    const lines = [...first, ...closeUps].map(({ name, values }) => ({
      name,
      values: normalize ? znorm(values) : values,
    }));
    return plots.stretches(heading, line, marks, {
      lines,
      valueTitle: normalize ? "Z-normalised value" : "Value",
    });
  };
}
