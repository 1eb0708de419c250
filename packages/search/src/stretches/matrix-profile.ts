import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { badCall, overLimit, type Engine } from "@seqsim/core/engine";
import type { Plan } from "../jobs/job.js";
import { checkInteger, checkJobOptions, type JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { windowEngine, windowingOf } from "./normalize.js";
import { phase } from "../jobs/phase.js";
import { diagonalsPerUnit, emptyProfile, joinJob, startJoin } from "./profile-jobs.js";
import { neighborValuesJob, tilesJob, type JoinData } from "./profile-jobs.js";
import { trackOf } from "./track.js";
import { defaultExclusion, groupSize, windowsOf, type Windows } from "./windows.js";

/** What {@link matrixProfile} takes. */
export interface ProfileOptions extends JobOptions {
  /** The length of a window, in samples or symbols. */
  readonly length: number;
  /** A neighbour starts more than this far away. By default, a quarter of `length`, rounded up. */
  readonly exclusion?: number;
  /** Whether to z-normalise each window. By default, true for series, except in `discords`. */
  readonly normalize?: boolean;
}

/** Each window's nearest neighbour in its own series, by the window's start. */
export interface MatrixProfile {
  /** `measure(window, neighbour)`. With no neighbour, `Infinity`, or `-Infinity` for a similarity. */
  readonly values: Float64Array;
  /** The start of the neighbour, or −1 if no window is far enough away. */
  readonly neighbors: Int32Array;
}

export const PROFILE_OPTIONS = ["length", "exclusion", "normalize"];

const MAX_UNITS = 2 ** 31 - 1;

/** Takes into `whole` what is better in `part`. Of equal values, the lower `rank` wins. */
function merge(
  sign: number,
  whole: MatrixProfile,
  part: MatrixProfile | undefined,
  rank: (neighbor: number, start: number) => number,
): void {
  part?.neighbors.forEach((neighbor, start) => {
    const [value, rival] = [part.values[start], whole.neighbors[start]];
    const wins =
      value === whole.values[start]
        ? rival < 0 || rank(neighbor, start) < rank(rival, start)
        : sign * value < sign * whole.values[start];
    if (neighbor < 0 || !wins) return;
    whole.values[start] = value;
    whole.neighbors[start] = neighbor;
  });
}

async function profileByJoin(
  engine: Engine,
  windows: Windows,
  exclusion: number,
  options: JobOptions,
): Promise<MatrixProfile | undefined> {
  const windowing = windowingOf(engine, windows.length);
  const join = windowing && startJoin(engine, windows, windowing);
  if (!join) return undefined;

  const profile = emptyProfile(engine, windows.count);
  const diagonals = windows.count - exclusion - 1;
  const size = diagonalsPerUnit(windows.count);
  const sweeps: Plan<JoinData> = {
    engine,
    data: { windows, exclusion, windowing },
    local: { join },
    units: Math.ceil(diagonals / size),
    workBefore: (unit) => diagonals ** 2 - Math.max(0, diagonals - unit * size) ** 2,
  };
  // A join keeps the earlier sweep's neighbour in a tie, so the threads must be merged likewise.
  const diagonalOf = (neighbor: number, start: number): number => Math.abs(neighbor - start);
  await runJob(joinJob, sweeps, phase(options, 0, 0.95), ({ part }) =>
    merge(engine.sign, profile, part, diagonalOf),
  );

  const values = { engine, data: { windows, neighbors: profile.neighbors }, units: windows.count };
  await runJob(neighborValuesJob, values, phase(options, 0.95, 1), ({ from, part }) =>
    profile.values.set(part, from),
  );
  return profile;
}

async function profileByTiles(
  task: string,
  engine: Engine,
  windows: Windows,
  exclusion: number,
  options: JobOptions,
): Promise<MatrixProfile> {
  const units = windows.count * Math.ceil(windows.count / groupSize(windows));
  if (units > MAX_UNITS) {
    throw overLimit(
      `${task}: ${windows.count} windows of length ${windows.length} are too many to compare ` +
        `pair by pair under ${engine.definition.name}. Cut or resample the series.`,
    );
  }
  const profile = emptyProfile(engine, windows.count);
  await runJob(tilesJob, { engine, data: { windows, exclusion }, units }, options, ({ part }) =>
    merge(engine.sign, profile, part, (neighbor) => neighbor),
  );
  return profile;
}

/** The profile on behalf of a task, which has checked the names of its options. */
export async function profileFor(
  task: string,
  measure: AnyMeasure,
  series: unknown,
  options: ProfileOptions,
  normalizesByDefault: boolean,
): Promise<MatrixProfile> {
  const engine = windowEngine(task, measure, options.normalize, normalizesByDefault);
  const { length } = options;
  if (length === undefined) throw badCall(`${task}: needs a length, but got none.`, TypeError);
  checkInteger(task, "length", length, 1);
  checkInteger(task, "exclusion", options.exclusion, 0);
  const { exclusion = defaultExclusion(length) } = options;
  const track = trackOf(task, measure.input, series, "the series");
  const windows = windowsOf(task, track, length);
  if (windows.count <= exclusion + 1) {
    throw badCall(
      `${task}: two windows of length ${length} that start more than ${exclusion} apart need a ` +
        `series of ${length + exclusion + 1}, but it has ${track.length}. Use a shorter length.`,
    );
  }
  return (
    (await profileByJoin(engine, windows, exclusion, options)) ??
    profileByTiles(task, engine, windows, exclusion, options)
  );
}

/**
 * For each window of a series or text, its nearest neighbour among the windows that start more than
 * `exclusion` away. Time grows with the square of the series' length, and memory in proportion.
 *
 * @throws RangeError if no two windows are far enough apart.
 * @see Yeh et al., "Matrix Profile I: All Pairs Similarity Joins for Time Series".
 * @example
 * ```ts
 * const series = [0, 1, 5, 0, 1, 2];
 * const profile = await matrixProfile(euclidean, series, { length: 2, normalize: false });
 * profile.neighbors; // [3, 4, 4, 0, 0]
 * profile.values; // [0, 3, 4.472, 0, 1.414]
 * ```
 */
export async function matrixProfile<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  series: Input<NoInfer<Kind>>,
  options: ProfileOptions,
): Promise<MatrixProfile> {
  checkJobOptions("matrixProfile", options, PROFILE_OPTIONS);
  return profileFor("matrixProfile", measure, series, options, true);
}
