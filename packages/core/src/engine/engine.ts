import type { Batch, GridBatch } from "../capabilities.js";
import { Comparer } from "../comparer.js";
import type { OptionValues } from "../options.js";
import { fromStage } from "../recipe.js";
import { expectMeasure } from "../recognize.js";
import type { Prepared } from "../sequences.js";
import { fixOptions, optionsOf } from "../stages.js";
import type { AnyMeasure, Measure, Stage, Transform } from "../types.js";

/** Sequences for one side of a job, and how to name one of them in an error. */
export interface Side {
  /** The raw sequences. */
  readonly sequences: readonly unknown[];
  /** For example `(i) => "query " + i`. */
  readonly place: (index: number) => string;
}

/** A measure as a task sees it. A task that works through this works with every measure. */
export class Engine extends Comparer {
  /** The transforms, each on its own. */
  readonly transforms: readonly Transform[];
  private readonly lastStage: Stage;
  private lastMeasure: Measure | undefined;

  /** Throws on behalf of `task` unless it is handed a measure. */
  constructor(task: string, measure: AnyMeasure) {
    const { stages } = expectMeasure(task, measure);
    super(stages);
    this.transforms = stages.slice(0, -1).map(fromStage) as Transform[];
    this.lastStage = stages[stages.length - 1];
  }

  /** The last stage as a measure of its own, which takes prepared sequences. */
  get last(): Measure {
    return (this.lastMeasure ??= fromStage(this.lastStage) as Measure);
  }

  /** Prepares every sequence of a job, and throws unless any two of them can be compared. */
  prepareAll(...sides: readonly Side[]): Prepared[][] {
    const prepare = this.preparer();
    return sides.map((side) => {
      const items = new Array<Prepared>(side.sequences.length);
      for (let index = 0; index < items.length; index++) items[index] = prepare(side, index);
      return items;
    });
  }

  /** As {@link prepareAll}, for one sequence at a time. */
  preparer(): (side: Side, index: number) => Prepared {
    let first: { item: Prepared; place: string } | undefined;
    return ({ sequences, place }, index) => {
      const here = (): string => place(index);
      const item = this.prepare(sequences[index], here);
      first ??= { item, place: here() };
      this.checkPair(first.item, item, first.place, here);
      return item;
    };
  }

  /** As `Comparer.compute`. An error carries the two sequences as `pair`, for a task to name them. */
  override compute(a: Prepared, b: Prepared, cutoff?: number): number {
    try {
      return super.compute(a, b, cutoff);
    } catch (error) {
      if (error instanceof Error) {
        Reflect.defineProperty(error, "pair", {
          value: [a, b],
          configurable: true,
          writable: true,
        });
      }
      throw error;
    }
  }

  /** The measure's own batch, or `undefined` where it has none for these items. */
  ownBatch(items: readonly Prepared[]): Batch<Prepared> | undefined {
    return items.length > 0 ? this.definition.batch?.(items, this.options.settled) : undefined;
  }

  /** The measure's own search over several choices of the last stage's free options, if any. */
  ownGrid(
    items: readonly Prepared[],
    points: readonly OptionValues[],
  ): GridBatch<Prepared> | undefined {
    const settled = points.map((point) => optionsOf(fixOptions(this.last, point)[0]).settled);
    return items.length > 0 ? this.definition.grid?.(items, settled) : undefined;
  }
}
