import type { SelfJoin, Windowing } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { blame } from "../blame.js";
import type { Job, Plan } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { phase } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { mayStall } from "../jobs/stall.js";
import { windowingOf } from "./normalize.js";
import { emptyProfile, merge, type MatrixProfile, type Study } from "./profile.js";
import { bareStretch, extentOfWindows, lineupOf, WindowReader, type Windows } from "./windows.js";

interface JoinData {
  windows: Windows;
  windowing: Windowing;
  exclusion: number;
  join?: SelfJoin;
}

function startJoin(engine: Engine, { track }: Windows, windowing: Windowing): SelfJoin | undefined {
  const { definition, options } = engine;
  return definition.selfJoin?.(
    bareStretch(engine, track, 0, track.length),
    windowing,
    options.settled,
  );
}

/** The diagonals in a unit of `joinJob`: so few that a sweep takes a moment. */
const diagonalsPerUnit = (count: number): number => Math.min(Math.ceil(2 ** 26 / count), 512);

/** A unit is a band of diagonals. */
export const joinJob: Job<JoinData, MatrixProfile | undefined> = {
  name: "profile-join",
  start(engine, { windows, windowing, exclusion, join = startJoin(engine, windows, windowing)! }) {
    const size = diagonalsPerUnit(windows.count);
    return {
      *run(from, to) {
        for (let unit = from; unit < to; unit++) {
          const first = exclusion + 1 + unit * size;
          yield* join.sweep(first, Math.min(first + size, windows.count)) ?? [];
          yield;
        }
        return undefined;
      },
      finish: () => join.profile(),
    };
  },
};

/** Each window's value against its neighbour, from the measure itself. A unit is a window. */
export const neighborValuesJob: Job<{ windows: Windows; neighbors: Int32Array }, Float64Array> = {
  name: "profile-values",
  prepares: true,
  start(engine, { windows, neighbors }) {
    const reader = new WindowReader(engine, windows);
    return {
      *run(from, to) {
        const values = new Float64Array(to - from).fill(engine.worst);
        for (let start = from; start < to; start++) {
          if (neighbors[start] < 0) continue;
          values[start - from] = engine.compute(reader.at(start), reader.at(neighbors[start]));
          reader.recycle();
        }
        yield;
        return values;
      },
    };
  },
};

/** The profile by the measure's own self-join, or `undefined` if it has none for these windows. */
export async function profileByJoin(
  { engine, windows, exclusion }: Study,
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
    data: { windows, windowing, exclusion },
    local: { join },
    units: Math.ceil(diagonals / size),
    workBefore: (unit) => diagonals ** 2 - Math.max(0, diagonals - unit * size) ** 2,
  };
  // A join keeps the earlier sweep's neighbour in a tie, so the threads must be merged likewise.
  const diagonalOf = (neighbor: number, start: number): number => Math.abs(neighbor - start);
  await runJob(joinJob, sweeps, phase(options, 0, 0.95), ({ part }) =>
    merge(engine, profile, part, diagonalOf),
  );

  const values = {
    engine,
    data: { windows, neighbors: profile.neighbors },
    units: windows.count,
    mayStall: () =>
      mayStall(engine, extentOfWindows(windows, windows.count), extentOfWindows(windows, 1)),
  };
  await runJob(neighborValuesJob, values, phase(options, 0.95, 1), ({ from, part }) =>
    profile.values.set(part, from),
  ).catch((error: unknown) => blame(error, lineupOf(engine, windows)));
  return profile;
}
