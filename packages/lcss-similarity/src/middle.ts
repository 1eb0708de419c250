import type { Pair } from "./rows.js";
import { cellsOf, split, type Cell } from "./cell.js";
import { clamp } from "./family.js";
import { valueAt, type Line } from "./line.js";
import type { Problem } from "./problem.js";
import { median } from "./tolerance.js";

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
  const slopes = cellsOf(family)
    .flatMap(
      (cell) => pairs.reduce((part, pair) => keepMatching(problem, part, pair), cell).corners,
    )
    .map((corner) => corner.slope);
  if (pairs.length === 0 || slopes.length === 0) return undefined;

  // Twelve digits drop the trace of the slack, so that an exact fit reads 2 and not 1.999…
  const middle =
    (slopes.reduce((a, b) => Math.min(a, b)) + slopes.reduce((a, b) => Math.max(a, b))) / 2;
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

/** The lines of a cell that match a pair. */
function keepMatching({ x, cut, sure }: Problem, cell: Cell, [i, j]: Pair): Cell {
  if (cell.corners.some((line) => valueAt(line, x[i]) < sure.lows[j])) {
    cell = split(cell, { x: x[i], y: cut.lows[j] })[1];
  }
  if (cell.corners.some((line) => valueAt(line, x[i]) > sure.highs[j])) {
    cell = split(cell, { x: x[i], y: cut.highs[j] })[0];
  }
  return cell;
}
