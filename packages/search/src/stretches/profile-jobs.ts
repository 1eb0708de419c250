import type { Collector, SelfJoin, Windowing } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import type { Job, Steps, Work } from "../jobs/job.js";
import type { MatrixProfile } from "./matrix-profile.js";
import { bareStretch, groupSize, WindowReader, type Windows } from "./windows.js";

export const emptyProfile = (engine: Engine, count: number): MatrixProfile => ({
  values: new Float64Array(count).fill(engine.worst),
  neighbors: new Int32Array(count).fill(-1),
});

interface TilesData {
  windows: Windows;
  exclusion: number;
}

/** One tile of windows is held at a time, and every window in turn is searched for in it. */
class TileWork implements Work<MatrixProfile | undefined>, Collector {
  private readonly engine: Engine;
  private readonly data: TilesData;
  private readonly reader: WindowReader;
  private readonly profile: MatrixProfile;
  private tile: { first: number; searcher: Searcher } | undefined;
  private row = 0;

  constructor(engine: Engine, data: TilesData) {
    this.engine = engine;
    this.data = data;
    this.reader = new WindowReader(engine, data.windows);
    this.profile = emptyProfile(engine, data.windows.count);
  }

  get cutoff(): number {
    return this.profile.values[this.row];
  }

  offer(index: number, value: number): void {
    const { row, cutoff } = this;
    const { values, neighbors } = this.profile;
    const start = this.tile!.first + index;
    if (Number.isNaN(value)) throw notANumber(this.engine);
    if (Math.abs(start - row) <= this.data.exclusion) return;
    const winsTie = value === cutoff && (neighbors[row] < 0 || start < neighbors[row]);
    if (!winsTie && this.engine.sign * value >= this.engine.sign * cutoff) return;
    values[row] = value;
    neighbors[row] = start;
  }

  *run(from: number, to: number): Steps<undefined> {
    const { count } = this.data.windows;
    const size = groupSize(this.data.windows);
    for (let unit = from; unit < to; unit++) {
      const first = Math.floor(unit / count) * size;
      if (this.tile?.first !== first) {
        const starts = Array.from({ length: Math.min(size, count - first) }, (_, i) => first + i);
        this.tile = {
          first,
          searcher: new Searcher(this.engine, yield* this.reader.atEach(starts)),
        };
      }
      this.row = unit % count;
      yield* this.tile.searcher.search(this.reader.at(this.row), this);
    }
  }

  finish(): MatrixProfile {
    return this.profile;
  }
}

/** The profile under any measure. A unit is one window against one tile. */
export const tilesJob: Job<TilesData, MatrixProfile | undefined> = {
  name: "profile-tiles",
  prepares: true,
  start: (engine, data) => new TileWork(engine, data),
};

export function startJoin(
  engine: Engine,
  { track }: Windows,
  windowing: Windowing,
): SelfJoin | undefined {
  const series = bareStretch(engine, track, 0, track.length);
  return engine.definition.selfJoin?.(series, windowing, engine.options.settled);
}

export interface JoinData extends TilesData {
  windowing: Windowing;
  join?: SelfJoin;
}

/** The diagonals in a unit of `joinJob`: so few that a sweep takes a moment. */
export const diagonalsPerUnit = (count: number): number =>
  Math.min(Math.ceil(2 ** 27 / count), 256);

/** The profile by the measure's own self-join. A unit is a band of diagonals. */
export const joinJob: Job<JoinData, MatrixProfile | undefined> = {
  name: "profile-join",
  start(engine, { windows, exclusion, windowing, join = startJoin(engine, windows, windowing)! }) {
    const size = diagonalsPerUnit(windows.count);
    return {
      *run(from, to) {
        for (let unit = from; unit < to; unit++) {
          const first = exclusion + 1 + unit * size;
          join.sweep(first, Math.min(first + size, windows.count));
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
          yield;
        }
        return values;
      },
    };
  },
};
