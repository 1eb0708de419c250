import type { Collector } from "@seqsim/core";
import { overLimit, type Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import { blame } from "../blame.js";
import type { Job, Steps, Work } from "../jobs/job.js";
import type { JobOptions } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { mayStall } from "../jobs/stall.js";
import { emptyProfile, merge, type MatrixProfile, type Study } from "./profile.js";
import { extentOfWindows, groupSize, lineupOf, WindowReader, type Windows } from "./windows.js";

/** Ways to ask for less than the whole profile. */
export interface Narrowing {
  /** Only these windows. The profile then lists them in this order. */
  readonly starts?: Int32Array;
  /** For each window listed, the worst value of a neighbour that is wanted. */
  readonly cutoffs?: Float64Array;
  /** A window's search may stop at any neighbour that is better than this. */
  readonly enough?: number;
  /** Searches only one tile near each window, for a quick neighbour that may not be the nearest. */
  readonly isNearby?: boolean;
}

interface TilesData extends Narrowing {
  windows: Windows;
  exclusion: number;
}

const MAX_UNITS = 2 ** 31 - 1;

const countRows = ({ starts, windows }: TilesData): number => starts?.length ?? windows.count;

/** One tile of windows is held at a time, and one window after another is searched for in it. */
class TileWork implements Work<MatrixProfile | undefined>, Collector {
  private readonly engine: Engine;
  private readonly data: TilesData;
  private readonly reader: WindowReader;
  private readonly profile: MatrixProfile;
  private tile: { first: number; searcher: Searcher } | undefined;
  /** The window being searched for: its place in the profile, and in the series. */
  private row = 0;
  private start = 0;

  constructor(engine: Engine, data: TilesData) {
    this.engine = engine;
    this.data = data;
    this.reader = new WindowReader(engine, data.windows);
    this.profile = emptyProfile(engine, countRows(data));
    if (data.cutoffs) this.profile.values.set(data.cutoffs);
  }

  get cutoff(): number {
    return this.profile.values[this.row];
  }

  offer(index: number, value: number): void {
    const { row, cutoff } = this;
    const { values, neighbors } = this.profile;
    const neighbor = this.tile!.first + index;
    if (Number.isNaN(value)) throw notANumber(this.engine);
    if (Math.abs(neighbor - this.start) <= this.data.exclusion) return;
    const winsTie = value === cutoff && (neighbors[row] < 0 || neighbor < neighbors[row]);
    if (!winsTie && this.engine.sign * value >= this.engine.sign * cutoff) return;
    values[row] = value;
    neighbors[row] = neighbor;
  }

  *run(from: number, to: number): Steps<undefined> {
    const { sign, worst } = this.engine;
    const { windows, exclusion, starts, enough = -worst, isNearby } = this.data;
    const rows = countRows(this.data);
    const size = groupSize(windows);
    for (let unit = from; unit < to; unit++) {
      this.row = unit % rows;
      this.start = starts?.[this.row] ?? this.row;
      if (sign * this.cutoff < sign * enough) continue;
      const tile = isNearby ? ((this.start + exclusion + 1) % windows.count) / size : unit / rows;
      const first = Math.floor(tile) * size;
      if (this.tile?.first !== first)
        yield* this.load(first, Math.min(size, windows.count - first));
      yield* this.tile!.searcher.search(this.reader.at(this.start), this);
    }
  }

  finish(): MatrixProfile {
    return this.profile;
  }

  private *load(first: number, size: number): Steps {
    const items = yield* this.reader.atEach(Array.from({ length: size }, (_, i) => first + i));
    this.tile = { first, searcher: new Searcher(this.engine, items) };
  }
}

/** A unit is one window against one tile. */
export const tilesJob: Job<TilesData, MatrixProfile | undefined> = {
  name: "profile-tiles",
  prepares: true,
  start: (engine, data) => new TileWork(engine, data),
};

export const countTiles = (windows: Windows): number =>
  Math.ceil(windows.count / groupSize(windows));

/** The profile under any measure, pair by pair, with only a tile of windows in memory at a time. */
export async function profileByTiles(
  { task, engine, windows, exclusion }: Study,
  options: JobOptions,
  narrowing: Narrowing = {},
): Promise<MatrixProfile> {
  if (windows.count * countTiles(windows) > MAX_UNITS) {
    throw overLimit(
      `${task}: ${windows.count} windows of length ${windows.length} are too many to compare ` +
        `pair by pair under ${engine.definition.name}. Cut or resample the series.`,
    );
  }
  const data = { ...narrowing, windows, exclusion };
  const units = countRows(data) * (narrowing.isNearby ? 1 : countTiles(windows));
  const profile = emptyProfile(engine, countRows(data));
  const queries = extentOfWindows(windows, countRows(data));
  const items = extentOfWindows(windows, windows.count);
  const plan = { engine, data, units, mayStall: () => mayStall(engine, queries, items) };
  await runJob(tilesJob, plan, options, ({ part }) =>
    merge(engine, profile, part, (neighbor) => neighbor),
  ).catch((error: unknown) => blame(error, lineupOf(engine, windows)));
  return profile;
}
