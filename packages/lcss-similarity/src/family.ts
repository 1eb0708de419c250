import { badCall, overLimit } from "@seqsim/core/engine";
import type { Point } from "@seqsim/geometry";
import { median, type Ends } from "./tolerance.js";

/** Values of x this close, as a share of their size, differ only by rounding. */
const ROUNDING = 4 * Number.EPSILON;
/** Slopes within this factor of 1 leave room for exact products. */
const MAX_SLOPE = 1e280;

/** The options that say which lines may be fitted. */
export const familyOptions = {
  family: {
    type: "choice",
    choices: ["linear", "increasing", "scale", "shift"],
    default: "linear",
    help: "The lines to try: a·x + b, the same with a ≥ 0, a·x, or x + b",
  },
  minSlope: { type: "number", help: "The least slope to try" },
  maxSlope: { type: "number", help: "The greatest slope to try" },
} as const;

const SLOPES = {
  linear: [-Infinity, Infinity],
  increasing: [0, Infinity],
  scale: [-Infinity, Infinity],
  shift: [1, 1],
};

export interface FamilyOptions {
  readonly family: keyof typeof SLOPES;
  readonly minSlope?: number;
  readonly maxSlope?: number;
}

/** A bounded set of lines that holds a best one. */
export interface Family {
  readonly minSlope: number;
  readonly maxSlope: number;
  /** A point that every line passes through, if there is one. */
  readonly pivot: Point | undefined;
  /** The corners of a box around every interval. A line that misses it matches nothing. */
  readonly box: { left: number; right: number; bottom: number; top: number };
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function familyFor(x: Float64Array, ends: Ends, options: FamilyOptions): Family {
  const [least, most] = allowedSlopes(options);
  const pivot = options.family === "scale" ? { x: 0, y: 0 } : undefined;
  const xs = (pivot ? Float64Array.from([pivot.x, ...x]) : x.slice()).sort();
  const box = {
    left: xs[0],
    right: xs[xs.length - 1],
    bottom: ends.lows.reduce((a, b) => Math.min(a, b), pivot?.y ?? Infinity),
    top: ends.highs.reduce((a, b) => Math.max(a, b), pivot?.y ?? -Infinity),
  };

  // A steeper line meets the box at one value of x at most, as a line of any slope can.
  const steepest = (2 * (box.top - box.bottom)) / smallestGap(xs);
  const width = box.right - box.left;
  if (!(steepest < MAX_SLOPE && width / MAX_SLOPE < box.top - box.bottom && width < MAX_SLOPE)) {
    throw overLimit(
      `linear-lcss: a line from values of ${box.left} to ${box.right} onto values of ` +
        `${box.bottom} to ${box.top} is beyond 64-bit floats. Scale the series nearer to 1.`,
    );
  }
  return {
    minSlope: clamp(-steepest, least, most),
    maxSlope: clamp(steepest, least, most),
    pivot,
    box,
  };
}

function allowedSlopes({
  family,
  minSlope = -Infinity,
  maxSlope = Infinity,
}: FamilyOptions): number[] {
  const least = Math.max(SLOPES[family][0], minSlope);
  const most = Math.min(SLOPES[family][1], maxSlope);
  if (least <= most) return [least, most];
  throw badCall(
    `linear-lcss: no line of the ${family} family has a slope from ${minSlope} to ${maxSlope}. ` +
      `Change family, minSlope or maxSlope.`,
  );
}

/** The least step between sorted values that is more than rounding, or Infinity. */
function smallestGap(sorted: Float64Array): number {
  const typical = median(sorted.map(Math.abs));
  let smallest = Infinity;
  let previous = sorted[0];
  for (const value of sorted) {
    if (value - previous <= ROUNDING * Math.max(Math.abs(value), typical)) continue;
    smallest = Math.min(smallest, value - previous);
    previous = value;
  }
  return smallest;
}
