import type { Collector } from "../capabilities.js";
import type { Engine } from "../engine/engine.js";
import { badMeasure } from "../errors.js";
import type { Prepared } from "../sequences.js";

/** One set of sequences under one choice of options, with the values that `compute` gives. */
export class Trial {
  readonly engine: Engine;
  readonly items: readonly Prepared[];
  readonly values: readonly (readonly number[])[];

  constructor(engine: Engine, items: readonly Prepared[]) {
    this.engine = engine;
    this.items = items;
    this.values = items.map((a) => items.map((b) => engine.compute(a, b)));
  }

  /** Throws, showing the options and the items at `indices`, unless the rule holds. */
  expect(holds: boolean, rule: () => string, ...indices: number[]): void {
    if (holds) return;
    const show = (value: unknown): string =>
      JSON.stringify(value, (_, part: unknown) =>
        part instanceof Float64Array ? [...part] : part,
      );
    const inputs = indices.map((index, n) => `\n  ${"abc"[n]} = ${show(this.items[index])}`);
    const { name } = this.engine.definition;
    throw badMeasure(
      `${name}: ${rule()}${inputs.join("")}\n  options = ${show(this.engine.options.settled)}`,
    );
  }

  /** Whether `value` is worse than `other`. */
  isWorse(value: number, other: number): boolean {
    return this.engine.sign * value > this.engine.sign * other;
  }

  /** Expects the true value, or one beyond the cutoff if the true one is beyond it too. */
  expectValue(what: string, found: number | undefined, i: number, j: number, cutoff: number): void {
    const truth = this.values[i][j];
    const holds = this.isWorse(truth, cutoff)
      ? found === undefined || this.isWorse(found, cutoff)
      : found === truth;
    this.expect(
      holds,
      () => `${what} gave ${found} under cutoff ${cutoff}, but compute gives ${truth}.`,
      i,
      j,
    );
  }

  /** Cutoffs that matter for a query: none, and some of its own values. */
  cutoffsFor(i: number): number[] {
    const ranked = this.values[i].toSorted((a, b) => this.engine.sign * (a - b));
    const ranks = [0, 1, ranked.length >> 1].filter((rank) => rank < ranked.length);
    return [this.engine.worst, ...ranks.map((rank) => ranked[rank])];
  }

  /**
   * A collector for query `i`, and the check to run once it has been filled.
   * If it `tightens`, it keeps only the best of the other items, as leave-one-out does.
   */
  collect(
    what: string,
    i: number,
    from: number,
    cutoff: number,
    tightens: boolean,
  ): Collector & { verify(): void } {
    const offered = new Map<number, number>();
    const collector = {
      cutoff,
      offer: (j: number, value: number): void => {
        const isNew = j >= from && j < this.items.length && !offered.has(j);
        this.expect(
          isNew,
          () => `${what} from ${from} offered item ${j} twice or out of range.`,
          i,
        );
        this.expectValue(what, value, i, j, collector.cutoff);
        offered.set(j, value);
        if (tightens && j !== i && this.isWorse(collector.cutoff, value)) collector.cutoff = value;
      },
      verify: (): void => {
        for (let j = from; j < this.items.length; j++)
          this.expectValue(what, offered.get(j), i, j, collector.cutoff);
      },
    };
    return collector;
  }
}

export const isClose = (a: number, b: number, tolerance = 1e-9): boolean =>
  a === b || Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));
