import { cellsOf, split, type Cell } from "./cell.js";
import { clamp } from "./family.js";
import { valueAt, type Line } from "./line.js";
import type { Problem } from "./problem.js";
import type { Pair } from "./rows.js";
import { median } from "./tolerance.js";

/** Far more cuts than it takes to find an extreme slope among a million pairs. */
const MAX_CUTS = 100;

/** A line and the pairs that it matches. */
export interface Fit {
  readonly line: Line;
  readonly pairs: Pair[];
}

/**
 * Solvers find lines that graze the ends of intervals. This gives one with as many matches, from
 * the middle of the lines that match the same pairs.
 */
export function middleFit(problem: Problem): Fit {
  let fit = { line: problem.best, pairs: problem.pairsUnder(problem.best) };
  // The pairs of a grazing line may slip in time for no reason. A second round starts without them.
  for (let round = 0; round < 2; round++) {
    const line = middleLine(problem, fit.pairs);
    const pairs = line && problem.pairsUnder(line);
    if (pairs?.length !== problem.matches) break;
    fit = { line: line!, pairs };
  }
  return fit;
}

/** The middle slope of the lines that match these pairs, and the middle height at that slope. */
function middleLine(problem: Problem, pairs: readonly Pair[]): Line | undefined {
  const { x, exact, family } = problem;
  const [least, most] = [-1, 1].map((sign) => {
    const extremes = cellsOf(family).map((cell) => extremeSlope(problem, cell, pairs, sign));
    return sign * Math.max(...extremes);
  });
  if (pairs.length === 0 || most === -Infinity) return undefined;

  // Twelve digits drop the trace of the slack, so that an exact fit reads 2 and not 1.999…
  const middle = (least + most) / 2;
  const slope = clamp(Number(middle.toPrecision(12)), family.minSlope, family.maxSlope);
  if (family.pivot) return { ...family.pivot, slope };

  const base = { x: median(Float64Array.from(pairs, ([i]) => x[i])), y: 0, slope };
  let low = -Infinity;
  let high = Infinity;
  for (const [i, j] of pairs) {
    low = Math.max(low, exact.lows[j] - valueAt(base, x[i]));
    high = Math.min(high, exact.highs[j] - valueAt(base, x[i]));
  }
  return { ...base, y: (low + high) / 2 };
}

/**
 * The greatest `sign` · slope among the lines of a cell that match all the pairs, or −Infinity.
 * It cuts the cell only at the pair that its best corner misses by most, so the cell stays small.
 */
function extremeSlope(
  { x, cut, sure }: Problem,
  cell: Cell,
  pairs: readonly Pair[],
  sign: number,
): number {
  for (let cuts = 0; cell.corners.length > 0; cuts++) {
    const corner = cell.corners.reduce((a, b) => (sign * b.slope > sign * a.slope ? b : a));
    let worst: Pair | undefined;
    let worstMiss = 0;
    for (const pair of pairs) {
      const value = valueAt(corner, x[pair[0]]);
      const miss = Math.max(sure.lows[pair[1]] - value, value - sure.highs[pair[1]]);
      if (miss <= worstMiss) continue;
      worst = pair;
      worstMiss = miss;
    }
    if (!worst || cuts === MAX_CUTS) return sign * corner.slope;

    const [i, j] = worst;
    const isUnder = valueAt(corner, x[i]) < sure.lows[j];
    const [under, over] = split(cell, { x: x[i], y: isUnder ? cut.lows[j] : cut.highs[j] });
    cell = isUnder ? over : under;
  }
  return -Infinity;
}
