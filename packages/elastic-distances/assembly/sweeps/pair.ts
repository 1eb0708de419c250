// The value of one pair. Tracks whose cells are past the cutoff are dropped from both sides of the
// band, which leaves a value within the cutoff exact.
import { active } from "./active";
import { DIAGONALS_PER_CALL, openTable, reverse, table } from "./diagonals";
import { margin, Series } from "./series";

/** Whether no path through the latest cell of a track can end within the limit. */
function isDead(track: i32, limit: f64): bool {
  const stepsBack = abs(table.lastRow - table.lastColumn - track);
  return load<f64>(table.slot(track)) + active.toll * stepsBack > limit;
}

/** Drops dead tracks from both sides, and tells whether any are left. */
function trim(nextDiagonal: i32, limit: f64): bool {
  // A track that has left the table keeps its last cell, which is of no more use.
  let first = max(table.firstLive, nextDiagonal - 2 * table.lastColumn - 1);
  let last = min(table.lastLive, 2 * table.lastRow - nextDiagonal + 1);
  while (first <= last && isDead(first, limit)) store<f64>(table.slot(first++), Infinity);
  while (first < last && isDead(last, limit)) store<f64>(table.slot(last--), Infinity);
  table.firstLive = first;
  table.lastLive = last;
  return first <= last;
}

/** The value of a pair, or any greater than the cutoff. It needs `tableBytes` of memory. */
export function comparePair(a: Series, b: Series, cutoff: f64, memory: usize): f64 {
  openTable(a, b, memory);
  const limit = active.toLimit(cutoff) * margin(a, b);
  const diagonals = a.length + b.length - 1;
  for (let d = 0; d < diagonals; d += DIAGONALS_PER_CALL) {
    if (!trim(d, limit)) return Infinity;
    active.sweepDiagonals(d, min(d + DIAGONALS_PER_CALL, diagonals));
  }
  reverse(b);
  return active.toValue(load<f64>(table.slot(a.length - b.length)), a, b);
}
