import type { Point } from "@seqsim/geometry";
import FlatQueue from "flatqueue";
import { cellsOf, split, type Cell } from "./cell.js";
import { valueAt } from "./line.js";
import type { Problem, Verdict } from "./problem.js";

/** The best cut is chosen among this many samples of x. */
const CANDIDATES = 8;
/** A corner is tried after this many splits, to find good lines early. */
const SPLITS_PER_TRY = 8;

/** When the search may stop. */
export interface Goal {
  /** How many matches the answer may fall short of the best by. */
  readonly gap: number;
  /** An answer with fewer matches is of no interest. */
  readonly needed: number;
  readonly maxRuns: number;
}

/**
 * Finds the best line by branch and bound. Over a cell of lines each x spans an interval, and the
 * LCSS of those intervals bounds every line in the cell. The cell with the best bound is split
 * at an interval's end, so the cells close in on the faces of the paper's arrangement, whatever
 * the scale of the numbers. A cell that no end crosses has the same matches throughout.
 */
export function branchAndBound(problem: Problem, { gap, needed, maxRuns }: Goal): Verdict {
  const queue = new FlatQueue<Cell>();
  let splits = 0;
  let dropped = 0;
  const consider = (cell: Cell): void => {
    const worthKeeping = problem.matches + gap + 1;
    const bound = problem.bound(cell.corners, Math.max(worthKeeping, needed));
    // Among equal bounds the newest cell comes first, so that the search dives to a face.
    if (bound >= worthKeeping) queue.push(cell, -bound - splits / (splits + maxRuns));
    else dropped = Math.max(dropped, bound);
  };
  const bestBound = (): number => Math.floor(-(queue.peekValue() ?? 0));
  const isOpen = (bound: number): boolean => bound > problem.matches + gap && bound >= needed;

  const cells = cellsOf(problem.family);
  problem.tryLine(cells[0].corners[0]);
  cells.forEach(consider);
  while (isOpen(bestBound()) && problem.runs + 3 <= maxRuns) {
    const bound = bestBound();
    const cell = queue.pop()!;
    const point = chooseCut(problem, cell, splits++);
    if (!point || splits % SPLITS_PER_TRY === 0) problem.tryLine(cell.corners[0]);
    if (point) split(cell, point).forEach(consider);
    else dropped = Math.max(dropped, bound);
  }
  const upperBound = Math.max(problem.matches, dropped, bestBound());
  return { upperBound, finished: !isOpen(upperBound) };
}

/** An interval's end that the cell has lines well over and well under, if there is one. */
function chooseCut(problem: Problem, { corners }: Cell, turn: number): Point | undefined {
  const { x, reach, radius, near, cut, sure } = problem;
  const stride = strideThrough(x.length);
  let bestX = 0;
  let bestY = 0;
  let bestDepth = 0;
  let candidates = 0;
  let i = (turn * 7919) % x.length;
  for (let seen = 0; seen < x.length && candidates < CANDIDATES; seen++) {
    i = (i + stride) % x.length;
    let low = Infinity;
    let high = -Infinity;
    for (const corner of corners) {
      const value = valueAt(corner, x[i]);
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    let isCrossed = false;
    for (let j = Math.max(0, i - radius); j <= i + radius && j < reach; j++) {
      if (high < near.lows[j] || low > near.highs[j]) continue;
      for (let side = 0; side < 2; side++) {
        if (side === 0 ? low >= sure.lows[j] : high <= sure.highs[j]) continue;
        isCrossed = true;
        const end = side === 0 ? cut.lows[j] : cut.highs[j];
        const depth = Math.min(end - low, high - end);
        if (depth <= bestDepth) continue;
        bestDepth = depth;
        bestX = x[i];
        bestY = end;
      }
    }
    if (isCrossed) candidates++;
  }
  return candidates > 0 ? { x: bestX, y: bestY } : undefined;
}

/** A step that visits every index below `length` once, and spreads any few visits evenly. */
function strideThrough(length: number): number {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  let stride = Math.round(length * 0.618);
  while (gcd(length, stride) !== 1) stride++;
  return stride;
}
