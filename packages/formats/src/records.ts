import type { SeriesContent } from "./content.js";
import { checkLimit, faultAt } from "./faults.js";
import { limits } from "./limits.js";
import { numbered } from "./names.js";

/** Short series share arrays of this length. An array of its own costs as much as 30 samples. */
const SLAB_LENGTH = 1 << 13;

/** What is kept for each series, by its place among the four. */
const [SLAB, START, LENGTH, PLACE, FIELDS] = [0, 1, 2, 3, 4];

/** One series as a file gives it. */
interface Item {
  readonly channels: readonly Float64Array[];
  /** The number of its line or record. */
  readonly place: number;
  readonly name?: string;
  readonly label?: string;
}

/** The series of a file that gives them one after another, packed so that millions fit. */
export class Records {
  count = 0;
  readonly #slabs: (readonly Float64Array[])[] = [];
  readonly #fields: Uint32Array;
  readonly #file: string;
  readonly #noun: string;
  #used = SLAB_LENGTH;
  #names?: string[];
  #labels?: string[];
  readonly #classes = new Map<string, string>();

  /** @param most - No fewer than the series to come. */
  constructor(most: number, file: string, noun: "line" | "record" = "line") {
    this.#fields = new Uint32Array(FIELDS * Math.min(most, limits.series));
    this.#file = file;
    this.#noun = noun;
  }

  /** Long channels are kept as they are, so the caller must not write to them again. */
  add({ channels, place, name, label }: Item): void {
    checkLimit(this.#file, "series", this.count + 1);
    this.#checkChannels(channels, place);
    const { length } = channels[0];
    const start = this.#store(channels);
    this.#fields.set([this.#slabs.length - 1, start, length, place], FIELDS * this.count);
    // Sized up front, since a growing array of millions takes more than twice the room.
    const most = this.#fields.length / FIELDS;
    if (name !== undefined) (this.#names ??= new Array<string>(most))[this.count] = name;
    if (label !== undefined) {
      if (!this.#classes.has(label)) this.#classes.set(label, label);
      (this.#labels ??= new Array<string>(most))[this.count] = this.#classes.get(label)!;
    }
    this.count++;
  }

  channelsAt(index: number): Float64Array[] {
    const at = FIELDS * index;
    const [start, length] = [this.#fields[at + START], this.#fields[at + LENGTH]];
    return this.#slabs[this.#fields[at + SLAB]].map((slab) => slab.subarray(start, start + length));
  }

  /** The number of a series' line or record. */
  placeOf(index: number): number {
    return this.#fields[FIELDS * index + PLACE];
  }

  toContent(): SeriesContent {
    for (const list of [this.#names, this.#labels]) if (list) list.length = this.count;
    return {
      kind: "series",
      names: this.#names ?? numbered(this.count),
      labels: this.#labels,
      channelsAt: (index) => this.channelsAt(index),
      locate: (index, channel, position) =>
        placeOfSample(`${this.#noun} ${this.placeOf(index)}`, channel, position),
    };
  }

  /** Puts the samples in the last slab, and tells where they start. A long series is its own slab. */
  #store(channels: readonly Float64Array[]): number {
    const { length } = channels[0];
    const isLong = length > SLAB_LENGTH / 32;
    if (isLong || this.#used + length >= SLAB_LENGTH) {
      this.#slabs.push(
        channels.map((samples) => (isLong ? samples : new Float64Array(SLAB_LENGTH))),
      );
      this.#used = isLong ? SLAB_LENGTH : 0;
    }
    if (isLong) return 0;
    this.#slabs.at(-1)!.forEach((slab, channel) => slab.set(channels[channel], this.#used));
    this.#used += length;
    return this.#used - length;
  }

  /** Refuses channels that differ in length, or in number from those of the first series. */
  #checkChannels(channels: readonly Float64Array[], place: number): void {
    const refuse = (cause: string): Error => faultAt(this.#file, `${this.#noun} ${place}`, cause);
    const { length: usual } = this.#slabs.at(0) ?? channels;
    if (channels.length === 0) throw refuse("there are no values.");
    if (channels.length !== usual)
      throw refuse(
        `the number of channels is ${channels.length}, but ${usual} in the first series.`,
      );
    const odd = channels.findIndex((channel) => channel.length !== channels[0].length);
    if (odd < 0) return;
    throw refuse(
      `channel ${odd + 1} has ${channels[odd].length} values, but the first has ${channels[0].length}.`,
    );
  }
}

/** Names a sample of a series that stands in one place, such as a line. */
export const placeOfSample = (place: string, channel: number, position: number): string =>
  `${place}, ${channel > 0 ? `channel ${channel + 1}, ` : ""}value ${position + 1}`;
