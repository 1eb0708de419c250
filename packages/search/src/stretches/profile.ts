import type { AnyMeasure } from "@seqsim/core";
import { badCall, type Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { checkInteger, checkJobOptions, type JobOptions } from "../jobs/options.js";
import { wantedBy } from "../nearest/neighbors.js";
import { windowEngine } from "./normalize.js";
import { trackOf } from "./track.js";
import { defaultExclusion, windowsOf, type Windows } from "./windows.js";

/** What {@link matrixProfile} takes. */
export interface ProfileOptions extends JobOptions {
  /** The length of a window, in samples or symbols. */
  readonly length: number;
  /** A neighbour starts more than this far away. By default, a quarter of `length`, rounded up. */
  readonly exclusion?: number;
  /** Whether to z-normalise each window. By default, true for series, except in `discords`. */
  readonly normalize?: boolean;
}

/** What {@link motifs} and {@link discords} take. */
export interface StretchOptions extends ProfileOptions {
  /** How many, 1 by default. There are fewer if no more fit without overlap. */
  readonly k?: number;
}

/** Each window's nearest neighbour in its own series, by the window's start. */
export interface MatrixProfile {
  /** `measure(window, neighbour)`. With no neighbour, `Infinity`, or `-Infinity` for a similarity. */
  readonly values: Float64Array;
  /** The start of the neighbour, or −1 if no window is far enough away. */
  readonly neighbors: Int32Array;
}

/** A window and its nearest neighbour. In a string, positions count code points. */
export interface Stretch {
  /** Where the window starts. */
  start: number;
  /** Where its nearest neighbour starts. */
  neighbor: number;
  /** `measure(window, neighbour)`. */
  value: number;
}

/** A task on the windows of one series, with its arguments checked and its defaults filled in. */
export interface Study {
  readonly task: string;
  readonly engine: Engine;
  readonly windows: Windows;
  readonly exclusion: number;
  readonly k: number;
}

/** Checks a call. `k` is an option only where it has a default. */
export function studyOf(
  task: string,
  measure: AnyMeasure,
  series: unknown,
  options: StretchOptions,
  defaults: { normalize: boolean; k?: number },
): Study {
  checkJobOptions(task, options, ["length", "exclusion", ...Object.keys(defaults)]);
  const engine = windowEngine(task, measure, options.normalize, defaults.normalize);
  const { k } = wantedBy(task, { k: options.k ?? defaults.k });
  const { length } = options;
  if (length === undefined) throw badCall(`${task}: needs a length, but got none.`, TypeError);
  checkInteger(task, "length", length, 1);
  checkInteger(task, "exclusion", options.exclusion, 0);
  const { exclusion = defaultExclusion(length) } = options;
  const track = trackOf(task, measure.input, series, "the series");
  const windows = windowsOf(task, engine, track, length);
  if (windows.count > exclusion + 1) return { task, engine, windows, exclusion, k };
  throw badCall(
    `${task}: two windows of length ${length} that start more than ${exclusion} apart need a ` +
      `series of ${length + exclusion + 1}, but it has ${track.length}. Use a shorter length.`,
  );
}

export const emptyProfile = (engine: Engine, count: number): MatrixProfile => ({
  values: new Float64Array(count).fill(engine.worst),
  neighbors: new Int32Array(count).fill(-1),
});

/** Takes into `whole` what is better in one thread's `part`. In a tie, the lower `rank` wins. */
export function merge(
  engine: Engine,
  whole: MatrixProfile,
  part: MatrixProfile | undefined,
  rank: (neighbor: number, index: number) => number,
): void {
  const { sign } = engine;
  if (part?.values.includes(NaN)) throw notANumber(engine);
  part?.neighbors.forEach((neighbor, i) => {
    const value = part.values[i];
    const rival = whole.neighbors[i];
    const wins =
      value === whole.values[i]
        ? rival < 0 || rank(neighbor, i) < rank(rival, i)
        : sign * value < sign * whole.values[i];
    if (neighbor < 0 || !wins) return;
    whole.values[i] = value;
    whole.neighbors[i] = neighbor;
  });
}
