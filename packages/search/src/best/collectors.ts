import type { Collector } from "@seqsim/core";
import { badMeasure, type Engine } from "@seqsim/core/engine";
import TinyQueue from "tinyqueue";

/** An item's place in its set, and its value against a query. */
export interface Hit {
  readonly index: number;
  readonly value: number;
}

/** Which items a search keeps. */
export interface Wanted {
  /** How many, or `Infinity`. */
  readonly k: number;
  /** Nothing worse than this. */
  readonly cutoff?: number;
  /** Also all that tie with the k-th. */
  readonly ties?: boolean;
}

export const notANumber = ({ definition }: Engine): Error =>
  badMeasure(`${definition.name}: one of its capabilities gave NaN, not a number.`);

/** Keeps the k best offers, in whatever order they come. The lowest index wins a tie. */
export class Best implements Collector {
  cutoff: number;
  private readonly engine: Engine;
  private readonly k: number;
  private readonly excluded: number;
  /** The worst is on top. */
  private readonly kept: TinyQueue<Hit>;
  /** Those that lost only by their index, if ties are wanted. */
  private readonly tied: Hit[] | undefined;
  private readonly compare: (a: Hit, b: Hit) => number;

  /** Offers of the index `excluded` are ignored. */
  constructor(engine: Engine, { k, cutoff = engine.worst, ties }: Wanted, excluded = -1) {
    const { sign } = engine;
    this.engine = engine;
    this.k = k;
    this.cutoff = cutoff;
    this.excluded = excluded;
    this.tied = ties ? [] : undefined;
    this.compare = (a, b) => sign * (a.value - b.value) || a.index - b.index;
    this.kept = new TinyQueue<Hit>([], (a, b) => this.compare(b, a));
  }

  offer(index: number, value: number): void {
    const { engine, kept, tied } = this;
    if (engine.sign * value > engine.sign * this.cutoff || index === this.excluded) return;
    if (Number.isNaN(value)) throw notANumber(engine);
    if (kept.length === this.k && value === this.cutoff && index > kept.peek()!.index) {
      tied?.push({ index, value });
      return;
    }
    kept.push({ index, value });
    const dropped = kept.length > this.k ? kept.pop() : undefined;
    if (kept.length === this.k) this.cutoff = kept.peek()!.value;
    if (!tied || !dropped) return;
    if (dropped.value === this.cutoff) tied.push(dropped);
    else tied.length = 0;
  }

  /** What was kept, best first. */
  hits(): Hit[] {
    return this.kept.data.concat(this.tied ?? []).sort(this.compare);
  }
}

/** A view of a collector for a set whose item 0 has the index `offset`. */
export function shifted(collector: Collector, offset: number): Collector {
  if (offset === 0) return collector;
  return {
    get cutoff() {
      return collector.cutoff;
    },
    offer: (index, value) => collector.offer(index + offset, value),
  };
}
