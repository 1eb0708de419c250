import { badData, badMeasure, describeValue } from "./errors.js";
import { checkSequence, lengthOf, nameOf, type Place, type Prepared } from "./sequences.js";
import { optionsOf, type StageOptions } from "./stages.js";
import { createStep, type Step } from "./transform.js";
import type { MeasureDefinition, Stage, Traits } from "./types.js";

/** A measure with all its options chosen: the one path from raw sequences to a value. */
export class Comparer {
  /** The last stage. */
  readonly definition: MeasureDefinition;
  /** 1 for a metric and −1 for a similarity, so that a lower `sign * value` is always closer. */
  readonly sign: 1 | -1;
  /** The value of a pair beyond the cutoff, and the cutoff that keeps every pair. */
  readonly worst: number;
  /** The last stage's options. */
  readonly options: StageOptions;
  private readonly steps: readonly Step[];

  constructor(stages: readonly Stage[]) {
    const last = stages[stages.length - 1];
    this.definition = last.definition as MeasureDefinition;
    this.sign = last.kind === "metric" ? 1 : -1;
    this.worst = this.sign * Infinity;
    this.options = optionsOf(last);
    this.steps = stages.slice(0, -1).map(createStep);
  }

  /** What holds under the options in force. */
  get traits(): Traits {
    const { traits } = this.definition;
    const declared = typeof traits === "function" ? traits(this.options.settled) : traits;
    return { symmetric: declared?.symmetric ?? false, triangle: declared?.triangle ?? false };
  }

  /** Checks a sequence, transforms it, and puts it in the form that the last stage takes. */
  prepare(sequence: unknown, place: Place): Prepared {
    for (let i = 0; i < this.steps.length; i++) sequence = this.steps[i](sequence, place);
    return checkSequence(this.definition, sequence, place);
  }

  /** Throws unless the measure can compare these two prepared sequences. */
  checkPair(a: Prepared, b: Prepared, placeA: Place, placeB: Place): void {
    const { name, channels, equalLengths } = this.definition;
    if (channels && a.length !== b.length) {
      throw badData(
        `${name}: the channels differ: ${nameOf(placeA)} has ${a.length} and ${nameOf(placeB)} has ${b.length}.`,
      );
    }
    if (equalLengths && lengthOf(a) !== lengthOf(b)) {
      throw badData(
        `${name}: the lengths differ: ${nameOf(placeA)} has ${lengthOf(a)} and ${nameOf(placeB)} ` +
          `has ${lengthOf(b)}. Cut or resample them to one length, or use another measure.`,
      );
    }
  }

  /** The value for a prepared pair, or `worst` beyond the cutoff. */
  compute(a: Prepared, b: Prepared, cutoff: number = this.worst): number {
    const value = this.definition.compute(a, b, this.options.resolve(a, b), cutoff);
    if (typeof value !== "number" || Number.isNaN(value)) {
      throw badMeasure(
        `${this.definition.name}: compute gave ${describeValue(value)}, not a number.`,
      );
    }
    return this.sign * value > this.sign * cutoff ? this.worst : value;
  }
}
