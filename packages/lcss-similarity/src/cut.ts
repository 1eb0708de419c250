import type { Point } from "@seqsim/geometry";
import type { Cell } from "./cell.js";
import { valueAt } from "./line.js";
import type { Problem } from "./problem.js";
import type { RowSet } from "./rows.js";

/** A cut is the best among the ends at this many samples of x. More save no runs. */
const CANDIDATES = 4;

/**
 * Gives a function that finds where to split a cell: an interval's end that it has lines well over
 * and well under. It finds none only if every line in the cell has the same matches.
 */
export function createCutter(problem: Problem): (cell: Cell, live: RowSet) => Point | undefined {
  const { x, reach, radius, near, cut, sure, rows } = problem;
  const stride = strideThrough(x.length);
  let row = 0;

  return ({ corners }, live) => {
    const best = { x: 0, y: 0 };
    let bestDepth = 0;
    let candidates = 0;
    for (let seen = 0; seen < x.length && candidates < CANDIDATES; seen++) {
      const i = (row += row + stride < x.length ? stride : stride - x.length);
      if (!rows.has(live, i)) continue;
      let low = Infinity;
      let high = -Infinity;
      for (const corner of corners) {
        const value = valueAt(corner, x[i]);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      problem.steps += (corners.length + 2 * radius) / 4; // Four of either take about a step.
      let isCrossed = false;
      for (let j = Math.max(0, i - radius); j <= i + radius && j < reach; j++) {
        if (high < near.lows[j] || low > near.highs[j]) continue;
        const lowDepth = low < sure.lows[j] ? depthOf(cut.lows[j], low, high) : 0;
        const highDepth = high > sure.highs[j] ? depthOf(cut.highs[j], low, high) : 0;
        const depth = Math.max(lowDepth, highDepth);
        isCrossed ||= depth > 0;
        if (depth <= bestDepth) continue;
        bestDepth = depth;
        best.x = x[i];
        best.y = depth === lowDepth ? cut.lows[j] : cut.highs[j];
      }
      if (isCrossed) candidates++;
    }
    return candidates > 0 ? best : undefined;
  };
}

const depthOf = (end: number, low: number, high: number): number => Math.min(end - low, high - end);

/** A step that visits every index below `length` once, and spreads any few visits evenly. */
function strideThrough(length: number): number {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  let stride = Math.round(length * 0.618);
  while (gcd(length, stride) !== 1) stride++;
  return stride;
}
