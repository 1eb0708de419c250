// One pair, within a band (Ukkonen 1985). A cell is live if its value, plus the gap between the
// lengths that are left, is within the bound. Each stripe sweeps only the columns that live cells
// can reach. Every value is the cost of some script, and is exact on a best script within the bound.

import { markRows, resetMasks, rowBits, rowsOfFirstStripe, setTopRow } from "./stripe";
import { slopeAt, STRIPE_ROWS, sweepStripe, sweepWord } from "./stripe";

const FIRST_SLACK = 64;

// The columns at the two ends of the last row swept, and the values there.
let left = 0;
let leftValue = 0;
let right = 0;
let rightValue = 0;

/**
 * Drops dead cells from both ends of a row, but for one that a transposition may need. Each column
 * from `goal`, which is on the last cell's diagonal, costs `toll`. Tells whether any cell lives.
 */
function narrow(goal: i32, toll: i32, bound: i32): bool {
  let column = left;
  let value = leftValue;
  for (; value + toll * abs(goal - column) > bound; value += slopeAt(column++)) {
    if (column == right) return false;
    left = column;
    leftValue = value;
  }
  column = right;
  value = rightValue;
  for (; value + toll * abs(goal - column) > bound; value -= slopeAt(--column)) {
    right = column;
    rightValue = value;
  }
  return true;
}

/** Moves both ends a stripe down, and the right one on to column `farthest`. Masks must be reset. */
function advance(pattern: usize, height: i32, text: usize, farthest: i32): void {
  const to = max(right, farthest);
  setTopRow(right, to, 1);
  markRows(pattern, height);
  rightValue += to - right + sweepStripe(text, left, to, height);
  right = to;
  leftValue += height;
}

/** Sweeps the first `rows` of the m rows, and gives how many were done when the band died out. */
function sweepBand(a: usize, m: i32, b: usize, n: i32, rows: i32, bound: i32): i32 {
  left = leftValue = right = rightValue = 0;
  resetMasks(b, n, i64x2(0, 0));
  let row = 0;
  for (let height = rowsOfFirstStripe(rows); ; height = STRIPE_ROWS) {
    // Going right of the goal's diagonal costs 1 a column, and 1 more to come back.
    const farthest = (bound - rightValue + right + row + n - m) / 2 + height + 1;
    advance(a + (row << 2), height, b, min(farthest, n));
    row += height;
    if (row == rows || !narrow(row + n - m, 1, bound)) break;
    resetMasks(a + ((row - height) << 2), height, i64x2(0, 0));
  }
  return row;
}

/** Tries ever wider bands, so that time follows the distance. The first sequence is the longer. */
function widenBand(a: usize, m: i32, b: usize, n: i32, cutoff: i32): i32 {
  const gap = m - n;
  if (n == 0 || gap > cutoff) return gap;
  const limit = min(cutoff, Recurrence.substitutes ? m : m + n);
  let slack = n > 4 * STRIPE_ROWS ? FIRST_SLACK : limit;
  for (let bound = -1; bound < limit;) {
    bound = min(gap + slack, limit);
    const rows = sweepBand(a, m, b, n, m, bound);
    if (rows == m && right == n && rightValue <= bound) return rightValue;
    // The sooner the band died, the more it grows.
    slack = <i32>min(<i64>slack * min(m / rows + 1, 8), limit);
  }
  return limit + 1;
}

/** The distance, or any value above the cutoff. */
export function distance(a: usize, m: i32, b: usize, n: i32, cutoff: i32): i32 {
  for (; min(m, n) > 0 && load<u32>(a) == load<u32>(b); m--, n--) {
    a += 4;
    b += 4;
  }
  while (min(m, n) > 0 && load<u32>(a + (m << 2) - 4) == load<u32>(b + (n << 2) - 4)) {
    m--;
    n--;
  }
  const swap = m < n;
  return widenBand(swap ? b : a, max(m, n), swap ? a : b, min(m, n), cutoff);
}

/** Writes row `rows` of the table as n + 1 floats. The distance must be within the bound. */
export function tableRow(
  a: usize,
  m: i32,
  b: usize,
  n: i32,
  rows: i32,
  bound: i32,
  out: usize,
): void {
  sweepBand(a, m, b, n, rows, bound);
  for (let column = 0, value = leftValue; column <= n; column++) {
    const isInBand = column >= left && column <= right;
    store<f64>(out + (column << 3), isInBand ? <f64>value : Infinity);
    if (isInBand && column < right) value += slopeAt(column);
  }
}

/**
 * For each end in the text, writes the least distance from the pattern to a stretch that ends
 * there, or any value above the bound. Not for Indel, whose bit vectors cannot hold a level row.
 */
export function bestEndings(a: usize, m: i32, b: usize, n: i32, bound: i32, out: usize): void {
  // A match may start anywhere, so the top row is all 0. Padding that matches anything repeats it.
  if (m > 0 && m <= 64) {
    store<i32>(out, m);
    resetMasks(b, n, v128.not(rowBits(m)));
    markRows(a, m);
    sweepWord(b, n, m, out);
    return;
  }
  left = leftValue = rightValue = 0;
  setTopRow(0, (right = n), 0);
  let lives = true;
  for (let row = 0, height = rowsOfFirstStripe(m); row < m && lives; height = STRIPE_ROWS) {
    const farthest = min(right + max(bound - rightValue, 0) + height + 1, n);
    resetMasks(b + (left << 2), farthest - left, v128.not(rowBits(height)));
    advance(a + (row << 2), height, b, farthest);
    lives = narrow(0, 0, bound);
    row += height;
  }
  for (let end = 0; end <= n; end++) store<i32>(out + (end << 2), bound + 1);
  for (let end = left, value = leftValue; lives && end <= right; end++) {
    store<i32>(out + (end << 2), value);
    if (end < right) value += slopeAt(end);
  }
}
