import type { Collector, NumberArray, Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import { Best } from "./collectors.js";
import { Pivots } from "./pivots.js";
import { LANES, Rows } from "./rows.js";

/** Searches one set for many queries, by the best means that the measure offers. */
export class Searcher {
  private readonly engine: Engine;
  private readonly rows: Rows;
  private readonly pivots: Pivots | undefined;
  private bounds: Float64Array | undefined;

  /** `queries` are all that will be asked, if that is known. */
  constructor(engine: Engine, items: readonly Prepared[], queries?: readonly Prepared[]) {
    const { symmetric, triangle } = engine.traits;
    this.engine = engine;
    this.rows = new Rows(engine, items, queries);
    const { batch, isTiny } = this.rows;
    const hasPivots = !batch && !isTiny && symmetric && triangle && engine.sign === 1;
    this.pivots = hasPivots ? new Pivots(engine, this.rows) : undefined;
  }

  /** Offers the collector every item from index `from` on that is within its cutoff. */
  *search(query: Prepared, collector: Collector, from = 0): Steps {
    const { batch, items } = this.rows;
    if (from >= items.length) return;
    if (batch?.scan) {
      batch.scan(query, collector, from);
      yield;
    } else if (batch?.bounds) {
      // Copied, because the next call on the batch may overwrite them.
      yield* this.searchByBounds(query, collector, new Float64Array(batch.bounds(query)), from);
    } else if (batch) {
      yield* this.searchRows(query, collector, from);
    } else if (this.pivots || this.engine.definition.bound) {
      yield* this.searchByBounds(query, collector, yield* this.pairBounds(query, from), from);
    } else {
      yield* this.rows.pace(query, from, items.length, (start, end) => {
        for (let i = start; i < end; i++) {
          collector.offer(i, this.engine.compute(query, items[i], collector.cutoff));
        }
      });
    }
  }

  private *searchRows(query: Prepared, collector: Collector, from: number): Steps {
    const { rows, engine } = this;
    const visit = (start: number, end: number): void =>
      offerRow(rows.row(query, collector.cutoff, start, end), start, end, collector, engine.sign);
    // Stretches start short, so that the cutoff is tight by the time that they are long.
    for (let size = LANES; from < rows.items.length; size *= 2) {
      const to = Math.min(from + size, rows.items.length);
      yield* rows.pace(query, from, to, visit);
      from = to;
    }
  }

  private *pairBounds(query: Prepared, from: number): Steps<Float64Array> {
    const { definition, options, worst } = this.engine;
    const { items } = this.rows;
    const bounds = (this.bounds ??= new Float64Array(items.length)).fill(-worst);
    for (let i = from; definition.bound && i < items.length; i++) {
      bounds[i] = definition.bound(query, items[i], options.resolve(query, items[i]));
      if (i % 256 === 0) yield;
    }
    if (this.pivots) yield* this.pivots.raise(query, bounds, from);
    return bounds;
  }

  /** Tries the most promising few to get a cutoff, then the rest that can still meet it. */
  private *searchByBounds(
    query: Prepared,
    collector: Collector,
    bounds: Float64Array,
    from: number,
  ): Steps {
    const { engine } = this;
    const { sign } = engine;
    const promising = new Best(engine, { k: LANES, cutoff: collector.cutoff });
    offerRow(bounds, from, bounds.length, promising, sign);
    const first = promising.hits().map((hit) => hit.index);
    yield* this.tryInOrder(query, collector, first, bounds);

    for (const index of first) bounds[index] = NaN;
    const rest = indicesWithin(bounds, from, collector.cutoff, sign);
    if (this.pivots) yield* this.pivots.sift(query, bounds, rest, collector.cutoff);
    rest.sort((a, b) => sign * (bounds[a] - bounds[b]));
    yield* this.tryInOrder(query, collector, rest, bounds);
  }

  /** Tries candidates, which are sorted by their bounds, until a bound is past the cutoff. */
  private *tryInOrder(
    query: Prepared,
    collector: Collector,
    candidates: readonly number[],
    bounds: Float64Array,
  ): Steps {
    const { engine, pivots } = this;
    const { batch, items } = this.rows;
    const canWin = (index: number): boolean =>
      engine.sign * bounds[index] <= engine.sign * collector.cutoff;

    for (let at = 0; at < candidates.length && canWin(candidates[at]);) {
      if (batch?.pick) {
        const chosen = Int32Array.from(candidates.slice(at, (at += LANES)).filter(canWin));
        const values = batch.pick(query, chosen, collector.cutoff);
        chosen.forEach((index, lane) => collector.offer(index, values[lane]));
      } else {
        const index = candidates[at++];
        collector.offer(index, engine.compute(query, items[index], collector.cutoff));
        if (pivots) pivots.credit++;
      }
      yield;
    }
  }
}

function offerRow(
  values: NumberArray,
  from: number,
  to: number,
  collector: Collector,
  sign: number,
): void {
  let limit = sign * collector.cutoff;
  for (let i = from; i < to; i++) {
    // NaN passes this test, for the collector to refuse.
    if (sign * values[i] > limit) continue;
    collector.offer(i, values[i]);
    limit = sign * collector.cutoff;
  }
}

/** Those whose bounds are within the cutoff. NaN marks an item that is done with. */
function indicesWithin(bounds: Float64Array, from: number, cutoff: number, sign: number): number[] {
  const indices: number[] = [];
  for (let i = from; i < bounds.length; i++) if (sign * bounds[i] <= sign * cutoff) indices.push(i);
  return indices;
}
