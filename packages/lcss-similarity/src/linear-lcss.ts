import { defineSimilarity, windowRadius, type Alignment, type Resolved } from "@seqsim/core";
import { overLimit } from "@seqsim/core/engine";
import { matchesNeeded, type Pair } from "./rows.js";
import { familyOptions } from "./family.js";
import { valueAt } from "./line.js";
import { middleFit } from "./middle.js";
import { Problem, type Verdict } from "./problem.js";
import { solve, solverOptions } from "./solvers.js";
import { source } from "./source.js";
import { toleranceOptions, tolerancesFor, type Tolerances } from "./tolerance.js";

/** The line f(x) = slope · x + intercept. */
export interface LinearTransform {
  /** Negative for a mirror image. */
  readonly slope: number;
  /** f(0). It loses digits when the samples lie far from 0. */
  readonly intercept: number;
  /** A point on the line. The pairs hold for f(x) = through.y + slope · (x − through.x). */
  readonly through: { readonly x: number; readonly y: number };
}

/** What `linearLcss.align` gives. */
export interface LinearLcssAlignment extends Alignment, Tolerances {
  /** The matched samples, in order: first the position in x, whatever the direction. */
  readonly pairs: Pair[];
  /** The number of pairs. */
  readonly matches: number;
  /** No line of the family has more matches. */
  readonly upperBound: number;
  /** Whether `matches` is known to be the most: whether it equals `upperBound`. */
  readonly proven: boolean;
  /** The line that maps one series onto the other. */
  readonly transform: LinearTransform;
  /** Which series the transform maps onto which. The tolerances apply to the second. */
  readonly direction: "x-onto-y" | "y-onto-x";
  /** What the best flat line scores. A fit that does no better says nothing about shape. */
  readonly flat: { readonly value: number; readonly matches: number };
  /** The window in force, as a radius in samples. */
  readonly window: number;
  /** The LCSS runs that the solver made. */
  readonly runs: number;
}

const linearLcssOptions = {
  ...toleranceOptions,
  window: {
    type: "window",
    default: (x: Float64Array, y: Float64Array) =>
      Math.min(5, Math.round(Math.max(x.length, y.length) / 20)),
    help: "How far apart matched samples may be; by default a sample in 20, and 5 at most",
  },
  ...familyOptions,
  direction: {
    type: "choice",
    choices: ["x-onto-y", "y-onto-x", "better", "worse"],
    default: "x-onto-y",
    help: "Which series is mapped onto which, or the better or the worse of the two",
  },
  ...solverOptions,
} as const;

type Options = Resolved<typeof linearLcssOptions>;
type Direction = LinearLcssAlignment["direction"];

interface Solved extends Verdict {
  readonly problem: Problem;
  readonly tolerances: Tolerances;
}

function solveOneWay(
  x: Float64Array,
  y: Float64Array,
  direction: Direction,
  options: Options,
  needed: number,
): Solved {
  const [from, onto] = direction === "x-onto-y" ? [x, y] : [y, x];
  const tolerances = tolerancesFor(onto, options);
  const radius = windowRadius(options.window, Math.max(x.length, y.length));
  const problem = new Problem(from, onto, radius, { ...options, ...tolerances });
  return { problem, tolerances, ...solve(problem, options, needed) };
}

const directionsOf = ({ direction }: Options): Direction[] =>
  direction === "better" || direction === "worse" ? ["x-onto-y", "y-onto-x"] : [direction];

/** The count that stands for both directions. */
const combine = (counts: number[], { direction }: Options): number =>
  direction === "worse" ? Math.min(...counts) : Math.max(...counts);

function compute(x: Float64Array, y: Float64Array, options: Options, cutoff: number): number {
  const longer = Math.max(x.length, y.length);
  const needed = matchesNeeded(cutoff, longer);
  const counts = directionsOf(options).map((direction) => {
    const { problem, upperBound, finished } = solveOneWay(x, y, direction, options, needed);
    if (finished) return problem.matches;
    throw overLimit(
      `linear-lcss: after ${problem.runs} LCSS runs, the best line is only known to have from ` +
        `${problem.matches} to ${upperBound} matches. Raise maxRuns or the tolerance, narrow the ` +
        `window, use the solver "approximate", or call align to get the best line so far.`,
    );
  });
  return combine(counts, options) / longer;
}

function alignOneWay(
  x: Float64Array,
  y: Float64Array,
  direction: Direction,
  options: Options,
): LinearLcssAlignment {
  const longer = Math.max(x.length, y.length);
  const { problem, tolerances, upperBound } = solveOneWay(x, y, direction, options, 0);
  const { matches, radius, runs } = problem;
  const flatMatches = problem.matchesUnder(problem.flat);
  const { line, pairs } = middleFit(problem);
  return {
    value: matches / longer,
    pairs: direction === "x-onto-y" ? pairs : pairs.map(([j, i]) => [i, j]),
    matches,
    upperBound,
    proven: matches === upperBound,
    transform: {
      slope: line.slope,
      intercept: valueAt(line, 0),
      through: { x: line.x, y: line.y },
    },
    direction,
    flat: { value: flatMatches / longer, matches: flatMatches },
    ...tolerances,
    window: radius,
    runs,
  };
}

function align(x: Float64Array, y: Float64Array, options: Options): LinearLcssAlignment {
  const fits = directionsOf(options).map((direction) => alignOneWay(x, y, direction, options));
  const matches = combine(
    fits.map((fit) => fit.matches),
    options,
  );
  const upperBound = combine(
    fits.map((fit) => fit.upperBound),
    options,
  );
  return {
    ...fits.find((fit) => fit.matches === matches)!,
    upperBound,
    proven: matches === upperBound,
    runs: fits.reduce((sum, fit) => sum + fit.runs, 0),
  };
}

/**
 * Whether two series have the same shape up to scale, shift, outliers and small slips in time:
 * the best {@link lcss} of f(x) and y over all lines f, from 0 to 1. `align` gives the line.
 *
 * ```text
 * result = max over slope, intercept of lcss(x, y, { slope, intercept })
 * ```
 *
 * The default solver is exact. It takes some thousands of LCSS runs of O(n · window) each on real
 * series; its worst case is the paper's O(n³ · window³), and `maxRuns` cuts that short. A constant
 * y scores 1 against any x of its length, so compare the value with `flat.value` from `align`.
 *
 * @throws RangeError with the code `SEQSIM_OVER_LIMIT` if the solver cannot finish in `maxRuns`.
 * @see Bollobás, Das, Gunopulos and Mannila, "Time-Series Similarity Problems and Well-Separated
 * Geometric Sets".
 * @example
 * ```ts
 * const x = [1, 2, 3, 4, 5];
 * const y = [12, 14, 99, 18, 20];
 * linearLcss(x, y, { tolerance: 0.1 }); // 0.8
 * linearLcss.align(x, y, { tolerance: 0.1 }).transform; // { slope: 2, intercept: 10 }
 * ```
 */
export const linearLcss = /* @__PURE__ */ defineSimilarity({
  name: "linear-lcss",
  description: "LCSS under the best scale and shift, which it finds",
  input: "series",
  options: linearLcssOptions,
  traits: ({ direction }) => ({ symmetric: direction === "better" || direction === "worse" }),
  source,
  compute,
  align,
});
