import type { Prepared, Windowing } from "@seqsim/core";
import { badCall, checkSequence, normalizeInto, type Engine } from "@seqsim/core/engine";
import type { Lineup } from "../blame.js";
import type { Steps } from "../jobs/job.js";
import type { Extent } from "../jobs/stall.js";
import { windowingOf } from "./normalize.js";
import { channelCount, cut, type Track } from "./track.js";

/** The windows of one length in a track. It is plain data, for threads. */
export interface Windows {
  readonly track: Track;
  readonly length: number;
  readonly count: number;
}

const GROUP_SAMPLES = 2 ** 20;
const GROUP_WINDOWS = 1024;
const SLAB_SAMPLES = 2 ** 13;
const PAUSE_EVERY = 16;

const windowAt = (start: number): string => `the window at ${start}`;

export const defaultExclusion = (length: number): number => Math.ceil(length / 4);

export function windowsOf(task: string, engine: Engine, track: Track, length: number): Windows {
  if (length < channelCount(track)) {
    throw badCall(
      `${task}: a window of ${length} samples is too short for ${channelCount(track)} channels. ` +
        `Use ${channelCount(track)} samples or more.`,
    );
  }
  // Raw windows skip their own checks, and the measure may limit the size of a sample.
  if ("channels" in track && windowingOf(engine, length)?.normalize === false) {
    engine.prepare(cut(track, 0, track.length), "the series");
  }
  return { track, length, count: Math.max(0, track.length - length + 1) };
}

/** How many windows to hold at a time, once they are prepared. */
export function groupSize({ track, length }: Windows): number {
  return Math.min(Math.ceil(GROUP_SAMPLES / (length * channelCount(track))), GROUP_WINDOWS);
}

/** The extent of `count` windows, which are held a group at a time. */
export function extentOfWindows(windows: Windows, count: number): Extent {
  const longest = windows.length * channelCount(windows.track);
  return { count, longest, total: longest * Math.min(count, groupSize(windows)) };
}

/**
 * A stretch of a track in the form that the last stage takes, with no transform applied. Its samples
 * may be of any size, since its windows may yet be normalised.
 */
export const bareStretch = (engine: Engine, track: Track, from: number, to: number): Prepared =>
  checkSequence({ ...engine.definition, maxSample: undefined }, cut(track, from, to), "the series");

/** Makes windows ready for the last stage, and throws unless any two can be compared. */
export class WindowReader {
  private readonly engine: Engine;
  private readonly windows: Windows;
  private readonly windowing: Windowing | undefined;
  private model: { item: Prepared; place: string } | undefined;
  private isShapeChecked = false;
  private slab = new Float64Array(0);
  private used = 0;

  /** With a query, every window must be fit to compare with that. */
  constructor(engine: Engine, windows: Windows, query?: Prepared) {
    this.engine = engine;
    this.windows = windows;
    this.windowing = windowingOf(engine, windows.length);
    this.model = query === undefined ? undefined : { item: query, place: "the query" };
  }

  at(start: number): Prepared {
    const { engine, windowing } = this;
    const { track, length } = this.windows;
    if (this.isShapeChecked && windowing && "channels" in track) {
      // No transform can have spoilt a sample or changed the length, so nothing needs a check.
      const channels = track.channels.map((channel) => {
        const samples = channel.subarray(start, start + length);
        return windowing.normalize ? normalizeInto(samples, this.allocate(length)) : samples;
      });
      return engine.definition.channels ? channels : channels[0];
    }
    const place = (): string => windowAt(start);
    const item = engine.prepare(cut(track, start, start + length), place);
    this.model ??= { item, place: place() };
    engine.checkPair(this.model.item, item, this.model.place, place);
    this.isShapeChecked = true;
    return item;
  }

  *atEach(starts: Iterable<number>): Steps<Prepared[]> {
    const items: Prepared[] = [];
    for (const start of starts) if (items.push(this.at(start)) % PAUSE_EVERY === 0) yield;
    return items;
  }

  /** Lets later windows overwrite those read so far. */
  recycle(): void {
    this.used = 0;
  }

  /** A buffer of its own for each window would cost more than normalising it. */
  private allocate(length: number): Float64Array {
    if (this.used + length > this.slab.length) {
      const size = Math.min(Math.max(4 * this.slab.length, 32 * length), SLAB_SAMPLES);
      this.slab = new Float64Array(Math.max(length, size));
      this.used = 0;
    }
    return this.slab.subarray(this.used, (this.used += length));
  }
}

export function lineupOf(engine: Engine, windows: Windows): Lineup {
  const reader = new WindowReader(engine, windows);
  return { items: { length: windows.count, at: (start) => reader.at(start) }, place: windowAt };
}
