import type { Batch, NumberArray, Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import { extentOf, sizeOf } from "../jobs/stall.js";
import { Stride } from "../jobs/stride.js";

const STEP_MS = 25;
// Enough to hide the cost of a pause, and no more: the next pairs may be far slower than the last.
const MAX_PAIRS_PER_STEP = 256;
/** Pairs of samples or symbols in such a step, so that short sequences set no pace for long ones. */
const MAX_CELLS_PER_STEP = 2 ** 24;
/** Enough pairs to fill a kernel's lanes. */
export const LANES = 8;
/** Pairs of samples or symbols. A batch takes a WebAssembly memory, which costs about as much. */
const TINY = 2 ** 17;
/** A batch does this many in well under a millisecond. */
const QUICK_CELLS = 2 ** 18;
const QUICK_ROWS_PER_STEP = 64;

type Visit = (from: number, to: number) => void;

/** The total size of some sequences, counted no further than matters. */
function totalOf(sequences: readonly Prepared[]): number {
  let total = 0;
  for (let i = 0; i < sequences.length && total < TINY; i++) total += sizeOf(sequences[i]) + 1;
  return total;
}

/** A query's values against a set: by the measure's batch if it has one, else pair by pair. */
export class Rows {
  readonly items: readonly Prepared[];
  /** Whether the whole job costs less than laying the items out would. */
  readonly isTiny: boolean;
  /** The measure's own batch. */
  readonly batch: Batch<Prepared> | undefined;
  private readonly engine: Engine;
  private readonly stride: Stride;
  private longest: number | undefined;
  private quickRows = 0;
  private values: Float64Array | undefined;

  /** `queries` are all that will be asked, if that is known. */
  constructor(engine: Engine, items: readonly Prepared[], queries?: readonly Prepared[]) {
    this.engine = engine;
    this.items = items;
    this.isTiny = queries !== undefined && totalOf(queries) * totalOf(items) < TINY;
    this.batch = this.isTiny ? undefined : engine.ownBatch(items);
    this.stride = this.batch
      ? new Stride(STEP_MS, LANES)
      : new Stride(STEP_MS, 1, MAX_PAIRS_PER_STEP);
  }

  /** As `Batch.row`. */
  row(query: Prepared, cutoff: number, from: number, to: number): NumberArray {
    if (this.batch) return this.batch.row(query, cutoff, from, to);
    const { engine, items } = this;
    const values = (this.values ??= new Float64Array(items.length));
    for (let i = from; i < to; i++) values[i] = engine.compute(query, items[i], cutoff);
    return values;
  }

  /** Visits the items `from` ≤ index < `to` in stretches, with pauses between. */
  pace(query: Prepared, from: number, to: number, visit: Visit): Iterable<void> {
    const cellsPerPair = sizeOf(query) * (this.longest ??= extentOf(this.items).longest);
    if (!this.batch)
      return this.inStretches(from, to, MAX_CELLS_PER_STEP / (cellsPerPair || 1), visit);
    const cells = (to - from) * (this.engine.definition.equalLengths ? this.longest : cellsPerPair);
    if (cells > QUICK_CELLS) return this.inStretches(from, to, to, visit);
    // Timing a quick row, and pausing after it, would cost as much as the row.
    visit(from, to);
    return ++this.quickRows % QUICK_ROWS_PER_STEP === 0 ? [undefined] : [];
  }

  private *inStretches(from: number, to: number, most: number, visit: Visit): Steps {
    while (from < to) {
      const end = Math.min(from + Math.min(this.stride.size, Math.ceil(most)), to);
      this.stride.begin();
      visit(from, end);
      this.stride.end(end - from);
      from = end;
      yield;
    }
  }
}
