import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import type { Rows } from "./rows.js";

const MAX_PIVOTS = 24;
// The inequality holds only up to rounding, perhaps that of 32-bit floats.
const MARGIN = 1e-6;

/**
 * Lower bounds from the triangle inequality: d(q, x) ≥ |d(q, p) − d(p, x)| for any pivot p.
 *
 * A pivot costs a comparison with every item, so each is added only once searches have spent as
 * much. A few queries pay little, and many get all the pivots.
 */
export class Pivots {
  /** The comparisons that searches have made and no pivot has been charged to. */
  credit = 0;
  private readonly engine: Engine;
  private readonly rows: Rows;
  private readonly pivots: { item: Prepared; distances: Float64Array }[] = [];
  /** From each item to its nearest pivot. */
  private readonly gaps: Float64Array;

  constructor(engine: Engine, rows: Rows) {
    this.engine = engine;
    this.rows = rows;
    this.gaps = new Float64Array(rows.items.length).fill(Infinity);
  }

  /** Raises each item's bound to what the pivots prove. */
  *raise(query: Prepared, bounds: Float64Array, from: number): Steps {
    const count = this.gaps.length;
    const most = Math.min(MAX_PIVOTS, Math.sqrt(count) - 1);
    if (this.credit > count && this.pivots.length < most) yield* this.addPivot();
    for (const { item, distances } of this.pivots) {
      raiseBounds(bounds, distances, this.engine.compute(query, item), from);
      yield;
    }
  }

  /** Adds the item that lies farthest from all pivots so far. */
  private *addPivot(): Steps {
    const { gaps, rows } = this;
    const item = rows.items[gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0)];
    const distances = new Float64Array(gaps.length);
    yield* rows.read(item, { cutoff: Infinity }, 0, gaps.length, (values, from, to) => {
      distances.set(values.subarray(from, to), from);
    });
    distances.forEach((distance, i) => (gaps[i] = Math.min(gaps[i], distance)));
    this.pivots.push({ item, distances });
    this.credit -= gaps.length;
  }
}

function raiseBounds(
  bounds: Float64Array,
  distances: Float64Array,
  toQuery: number,
  from: number,
): void {
  for (let i = from; i < bounds.length; i++) {
    // An infinite distance makes this NaN, which raises nothing.
    const bound = Math.abs(toQuery - distances[i]) - MARGIN * (toQuery + distances[i]);
    if (bound > bounds[i]) bounds[i] = bound;
  }
}
