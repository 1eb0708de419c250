import type { Prepared } from "@seqsim/core";
import { badCall, checkSequence, type Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import { channelCount, cut, type Track } from "./track.js";

/** The windows of one length in a track. It is plain data, for threads. */
export interface Windows {
  readonly track: Track;
  readonly length: number;
  readonly count: number;
}

const GROUP_SAMPLES = 2 ** 20;
const GROUP_WINDOWS = 1024;
const PAUSE_EVERY = 16;

export const defaultExclusion = (length: number): number => Math.ceil(length / 4);

export function windowsOf(task: string, track: Track, length: number): Windows {
  if (length < channelCount(track)) {
    throw badCall(
      `${task}: a window of ${length} samples is too short for ${channelCount(track)} channels. ` +
        `Use ${channelCount(track)} samples or more.`,
    );
  }
  return { track, length, count: Math.max(0, track.length - length + 1) };
}

/** How many windows to hold at a time, once they are prepared. */
export function groupSize({ track, length }: Windows): number {
  return Math.min(Math.ceil(GROUP_SAMPLES / (length * channelCount(track))), GROUP_WINDOWS);
}

/** A stretch of a track in the form that the last stage takes, with no transform applied. */
export const bareStretch = (engine: Engine, track: Track, from: number, to: number): Prepared =>
  checkSequence(engine.definition, cut(track, from, to), "the series");

/** Makes windows ready for the last stage, and throws unless any two can be compared. */
export class WindowReader {
  private readonly engine: Engine;
  private readonly windows: Windows;
  private model: { item: Prepared; place: string } | undefined;

  /** With a query, every window must be fit to compare with that. */
  constructor(engine: Engine, windows: Windows, query?: Prepared) {
    this.engine = engine;
    this.windows = windows;
    this.model = query === undefined ? undefined : { item: query, place: "the query" };
  }

  at(start: number): Prepared {
    const { track, length } = this.windows;
    const place = (): string => `the window at ${start}`;
    const item = this.engine.prepare(cut(track, start, start + length), place);
    this.model ??= { item, place: place() };
    this.engine.checkPair(this.model.item, item, this.model.place, place);
    return item;
  }

  *atEach(starts: Iterable<number>): Steps<Prepared[]> {
    const items: Prepared[] = [];
    for (const start of starts) if (items.push(this.at(start)) % PAUSE_EVERY === 0) yield;
    return items;
  }
}
