import type { Resolved, Settled } from "./options.js";

/** A typed array of values. A capability may return the narrowest one that holds its results. */
export type NumberArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

/** Gathers the results of a search, and says how good an item must be to matter. */
export interface Collector {
  /** Items worse than this need not be offered; equal ones must be. An offer may tighten it. */
  readonly cutoff: number;
  /** Of items with one value, only this many need be offered: those with the lowest indices. */
  readonly mostTies?: number;
  /** Takes an item, at most once. Its value is exact, or else worse than the cutoff. */
  offer(index: number, value: number): void;
}

/**
 * A set of items laid out once, to be compared with many queries.
 *
 * Values are bit for bit those of `compute(query, item)`, except that one worse than the cutoff
 * may be any value worse than the cutoff. A returned array is only read until the next call on the
 * batch, so it may be a reused buffer or a view of WebAssembly memory.
 */
export interface Batch<Item> {
  /** The query's value against each item, by the item's index. Only `from` ≤ index < `to` is read. */
  row(query: Item, cutoff: number, from: number, to: number): NumberArray;
  /** The query's values against the chosen items, in the order chosen. */
  pick?(query: Item, indices: Int32Array, cutoff: number): NumberArray;
  /** For each item, a cheap value that the true one cannot beat, even by rounding. */
  bounds?(query: Item): NumberArray;
  /**
   * A search of the measure's own: offers, in any order, every item from index `from` on that is
   * within the collector's cutoff. It may offer others too.
   */
  scan?(query: Item, collector: Collector, from: number): void;
}

/** A set of items laid out once, to be searched under several choices of options at a time. */
export interface GridBatch<Item> {
  /** As {@link Batch.scan} from index 0, with one collector for each grid point. */
  scan(query: Item, collectors: readonly Collector[]): void;
  /** May be called once, after the last scan, so that its memory can serve the next grid. */
  release?(): void;
}

/** How a long series is cut into windows. */
export interface Windowing {
  /** Samples in a window. */
  readonly length: number;
  /** Whether each window is z-normalised, as by `znorm`. */
  readonly normalize: boolean;
}

/** A matrix profile in the making. Diagonal d holds the pairs of windows that start d apart. */
export interface SelfJoin {
  /**
   * Takes in the diagonals `from` ≤ d < `to`. Sweeps come in rising order, with gaps. So that threads
   * agree, a pair's value owes nothing to earlier sweeps, and only a better one replaces theirs.
   * A long sweep may be a generator, whose every `yield` lets an abort through.
   */
  sweep(from: number, to: number): Iterable<void> | void;
  /** Each window's best value so far, to 1e-6, and the start of that neighbour, or −1. */
  profile(): { values: Float64Array; neighbors: Int32Array };
}

/** The best match of a query that ends at each position of a text. */
export interface Substrings {
  /** By end position, from 0 to the text's length in symbols, end excluded. */
  readonly values: NumberArray;
  /** Where the best match that ends at `end` starts. */
  startOf(end: number): number;
}

/**
 * What a measure may offer besides `compute`. Each is optional, and makes some task faster or
 * richer. `checkMeasure` in `@seqsim/core/testing` holds each to `compute`.
 */
export interface Capabilities<Item, Spec, Detail> {
  /** The value together with how it came about, such as a warping path. */
  align?(a: Item, b: Item, options: Resolved<Spec>): Detail;
  /** A cheap value that the true one cannot beat, even by rounding: a metric's lower bound. */
  bound?(a: Item, b: Item, options: Resolved<Spec>): number;
  /** The greatest distance that sequences of these lengths can have. `toSimilarity` needs it. */
  maximum?(lengthA: number, lengthB: number, options: Settled<Spec>): number;
  /** Many pairs at once, for one or more items. `undefined` leaves these to `compute`. */
  batch?(items: readonly Item[], options: Settled<Spec>): Batch<Item> | undefined;
  /** A whole grid of options at once. `undefined` leaves the points to be tried one by one. */
  grid?(items: readonly Item[], points: readonly Settled<Spec>[]): GridBatch<Item> | undefined;
  /**
   * A query against every window of a series: for each start, a value that the true one cannot
   * beat. The query is already normalised if the windows are to be.
   */
  windows?(
    query: Item,
    series: Item,
    windowing: Windowing,
    options: Settled<Spec>,
  ): Float64Array | undefined;
  /** Every window of a series against every other. */
  selfJoin?(series: Item, windowing: Windowing, options: Settled<Spec>): SelfJoin | undefined;
  /**
   * A query against stretches of any length. No best match may be over twice its length. A value
   * worse than the cutoff may be any such value, and its start is never asked for.
   */
  substrings?(
    query: Item,
    text: Item,
    options: Settled<Spec>,
    cutoff: number,
  ): Substrings | undefined;
}
