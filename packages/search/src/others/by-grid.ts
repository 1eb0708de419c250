import type { Collector, GridBatch, OptionValues, Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import type { Job } from "../jobs/job.js";

interface GridData {
  items: readonly Prepared[];
  points: readonly OptionValues[];
  k: number;
  /** The calling thread has made its own already. */
  grid?: GridBatch<Prepared>;
}

/** The k nearest others of a range of items: by point, then item, then rank. */
interface GridPart {
  indices: Int32Array;
  values: Float64Array;
}

const NOBODY = 2 ** 31 - 1;

/**
 * Keeps the k best offers in order, in k cells of a part. A grid needs a collector for each item
 * and point, so this one is moved along and allocates nothing.
 */
class Ranking implements Collector {
  // A field that starts as a float is stored in place. One that starts undefined is boxed.
  cutoff = Infinity;
  readonly mostTies: number;
  private readonly engine: Engine;
  private readonly k: number;
  private readonly part: GridPart;
  private first = 0;
  private excluded = -1;

  constructor(engine: Engine, k: number, part: GridPart) {
    // One of them may be the item that is left out.
    this.mostTies = k + 1;
    this.engine = engine;
    this.k = k;
    this.part = part;
  }

  moveTo(first: number, excluded: number): void {
    this.cutoff = this.engine.worst;
    this.first = first;
    this.excluded = excluded;
  }

  offer(index: number, value: number): void {
    const { indices, values } = this.part;
    const last = this.first + this.k - 1;
    if ((value === this.cutoff && index > indices[last]) || index === this.excluded) return;
    if (Number.isNaN(value)) throw notANumber(this.engine);
    const { sign } = this.engine;
    for (let at = last; at >= this.first; at--) {
      if (value === values[at] ? index > indices[at] : sign * value > sign * values[at]) break;
      if (at < last) {
        indices[at + 1] = indices[at];
        values[at + 1] = values[at];
      }
      indices[at] = index;
      values[at] = value;
    }
    this.cutoff = values[last];
  }
}

/** A unit is an item, searched under every point at once. */
export const gridJob: Job<GridData, GridPart> = {
  name: "grid",
  start: (engine, { items, points, k, grid = engine.ownGrid(items, points)! }) => ({
    *run(from, to) {
      const cells = points.length * (to - from) * k;
      const part = {
        indices: new Int32Array(cells).fill(NOBODY),
        values: new Float64Array(cells).fill(engine.worst),
      };
      const rankings = points.map(() => new Ranking(engine, k, part));
      for (let item = from; item < to; item++) {
        for (let at = 0; at < rankings.length; at++) {
          rankings[at].moveTo((at * (to - from) + item - from) * k, item);
        }
        grid.scan(items[item], rankings);
        yield;
      }
      return part;
    },
  }),
};
