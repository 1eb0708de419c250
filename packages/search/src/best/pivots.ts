import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import type { Rows } from "./rows.js";

const MAX_PIVOTS = 24;
/** So many pivots look at every item. The others see only what these let through. */
const FIRST_PIVOTS = 4;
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

  /** Raises each item's bound to what the first few pivots prove. */
  *raise(query: Prepared, bounds: Float64Array, from: number): Steps {
    const count = this.gaps.length;
    const most = Math.min(MAX_PIVOTS, Math.sqrt(count) - 1);
    if (this.credit > count && this.pivots.length < most) yield* this.addPivot();
    for (const { item, distances } of this.pivots.slice(0, FIRST_PIVOTS)) {
      raiseAll(bounds, distances, this.engine.compute(query, item), from);
      yield;
    }
  }

  /** Raises the candidates' bounds by the other pivots, and drops those that pass the cutoff. */
  *sift(query: Prepared, bounds: Float64Array, candidates: number[], cutoff: number): Steps {
    for (const { item, distances } of this.pivots.slice(FIRST_PIVOTS)) {
      // Asking a pivot costs a comparison too.
      if (candidates.length <= 2) return;
      raiseAndDrop(bounds, distances, this.engine.compute(query, item), candidates, cutoff);
      yield;
    }
  }

  /** Adds the item that lies farthest from all pivots so far. */
  private *addPivot(): Steps {
    const { gaps, rows } = this;
    const item = rows.items[gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0)];
    const distances = new Float64Array(gaps.length);
    yield* rows.pace(item, 0, gaps.length, (from, to) => {
      distances.set(rows.row(item, Infinity, from, to).subarray(from, to), from);
    });
    distances.forEach((distance, i) => (gaps[i] = Math.min(gaps[i], distance)));
    this.pivots.push({ item, distances });
    this.credit -= gaps.length;
  }
}

/** An infinite distance makes this NaN, which raises no bound. */
const boundFrom = (toQuery: number, toItem: number): number =>
  Math.abs(toQuery - toItem) - MARGIN * (toQuery + toItem);

function raiseAll(
  bounds: Float64Array,
  distances: Float64Array,
  toQuery: number,
  from: number,
): void {
  for (let i = from; i < bounds.length; i++) {
    const bound = boundFrom(toQuery, distances[i]);
    if (bound > bounds[i]) bounds[i] = bound;
  }
}

function raiseAndDrop(
  bounds: Float64Array,
  distances: Float64Array,
  toQuery: number,
  candidates: number[],
  cutoff: number,
): void {
  let kept = 0;
  for (let at = 0; at < candidates.length; at++) {
    const i = candidates[at];
    const bound = boundFrom(toQuery, distances[i]);
    if (bound > bounds[i]) bounds[i] = bound;
    if (bounds[i] <= cutoff) candidates[kept++] = i;
  }
  candidates.length = kept;
}
