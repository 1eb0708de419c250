import quickselect from "quickselect";

/** Slack, as a share of the size of the values at hand: about 90 roundings. */
const SLACK = 1e-14;
/** The default tolerance, as a share of the spread. */
const SHARE_OF_SPREAD = 0.25;
/** However far x lies from 0, its rounding adds no more slack than this share of the spread of y. */
const MAX_SLACK_FROM_X = 1e-4;

/** The options that say when a value matches a sample of y. */
export const toleranceOptions = {
  tolerance: {
    type: "number",
    min: 0,
    help: "How far a value may lie from y and match; a quarter of y's spread if neither tolerance is given",
  },
  relativeTolerance: {
    type: "number",
    min: 0,
    help: "Match values between y / (1 + this) and y · (1 + this)",
  },
} as const;

/** The tolerances that were in force. */
export interface Tolerances {
  /** The absolute tolerance, in the units of y. */
  readonly tolerance: number;
  /** The relative tolerance, ε. */
  readonly relativeTolerance: number;
}

/** The tolerances for one channel of y, given either, both or neither. */
export function tolerancesFor(y: Float64Array, given: Partial<Tolerances>): Tolerances {
  const { tolerance, relativeTolerance } = given;
  return {
    tolerance: tolerance ?? (relativeTolerance === undefined ? defaultTolerance(y) : 0),
    relativeTolerance: relativeTolerance ?? 0,
  };
}

const defaultTolerance = (y: Float64Array): number =>
  SHARE_OF_SPREAD * spreadOf(y) || 1e-9 * (Math.abs(y[0]) || 1);

/** The lower median. It reorders the values. */
export function median(values: Float64Array): number {
  const middle = (values.length - 1) >> 1;
  quickselect(values as unknown as number[], middle);
  return values[middle];
}

/** The median distance from the median, among the samples that differ from it, or 0. */
export function spreadOf(samples: Float64Array): number {
  const distances = samples.slice();
  const middle = median(distances);
  let count = 0;
  for (let i = 0; i < samples.length; i++) {
    const distance = Math.min(Math.abs(samples[i] - middle), Number.MAX_VALUE);
    if (distance > SLACK * Math.abs(middle)) distances[count++] = distance;
  }
  return count > 0 ? median(distances.subarray(0, count)) : 0;
}

/** The median of |y| or, where that is 0, a positive size well below that of any other sample. */
function typicalSize(y: Float64Array): number {
  const sizes = new Float64Array(y.length);
  let least = Infinity;
  for (let j = 0; j < y.length; j++) {
    sizes[j] = Math.abs(y[j]);
    if (sizes[j] > 0 && sizes[j] < least) least = sizes[j];
  }
  return median(sizes) || 1e-6 * Math.min(least, 1);
}

/**
 * The slack for the rounding of x, at the slope that maps its spread onto that of y. Without it,
 * a change of units such as 0.1 · x + 100 would lose matches that only just hold.
 */
export function slackFromX(x: Float64Array, y: Float64Array, tolerance: number): number {
  const isExactInBinary = x.every((value) => Number.isInteger(value * 1024));
  const spreadOfX = isExactInBinary ? 0 : spreadOf(x);
  if (spreadOfX === 0) return 0;
  // Not `spreadOf(y)`, which one wild sample decides if all the others are equal.
  const middle = median(y.slice());
  const spreadOfY = median(y.map((value) => Math.abs(value - middle))) + tolerance;
  return spreadOfY * Math.min((SLACK * typicalSize(x)) / spreadOfX, MAX_SLACK_FROM_X);
}

/**
 * For each sample of y, the values that match it, and the slack by which rounding may miss them.
 * Each has its own slack: one taken from the largest would let a wild sample match everything.
 */
export class Intervals {
  private readonly y: Float64Array;
  private readonly tolerance: number;
  private readonly ratio: number;
  private readonly leastSlack: number;

  constructor(y: Float64Array, { tolerance, relativeTolerance }: Tolerances, extraSlack = 0) {
    this.y = y;
    this.tolerance = tolerance;
    this.ratio = 1 + relativeTolerance;
    this.leastSlack = SLACK * tolerance + SLACK * typicalSize(y) + extraSlack;
  }

  /** The ends of every interval, each moved outwards by this share of its slack. */
  widened(share: number): Ends {
    const { y, tolerance, ratio, leastSlack } = this;
    const lows = new Float64Array(y.length);
    const highs = new Float64Array(y.length);
    for (let j = 0; j < y.length; j++) {
      const near = y[j] / ratio;
      const far = y[j] * ratio;
      const low = Math.min(near, far);
      const high = Math.max(near, far);
      lows[j] = low - tolerance - share * (leastSlack + SLACK * Math.abs(low));
      highs[j] = high + tolerance + share * (leastSlack + SLACK * Math.abs(high));
    }
    return { lows, highs };
  }
}

/** The ends of a list of intervals. */
export interface Ends {
  readonly lows: Float64Array;
  readonly highs: Float64Array;
}
