// The best path, in linear memory. A step back from a cell needs the two diagonals before it. To
// get them, save the table, sweep half way to the cell, trace that half, and restore the table.
// Each sweep covers only the cone of cells that lead to the path's current end, so all of them
// together take about twice the time of one value.
import { active } from "./active";
import { DIAGONALS_PER_CALL, openTable, table, tableBytes } from "./diagonals";
import { Series } from "./series";

const MAX_DEPTH = 32;

/** Where the next pair is written. */
let cursor: usize;

/** Writes the path's current end, and moves it one step back. Ties go to the diagonal, then up. */
function stepBack(): void {
  const i = table.lastRow;
  const j = table.lastColumn;
  const diagonal = active.cellAt(i, j, load<f64>(table.slot(i - j)), Infinity, Infinity);
  const up = active.cellAt(i, j, Infinity, load<f64>(table.slot(i - j - 1)), Infinity);
  const left = active.cellAt(i, j, Infinity, Infinity, load<f64>(table.slot(i - j + 1)));
  const isMatch = i == 0 || j == 0 ? i == j : diagonal <= min(up, left);
  const goesUp = j == 0 || (i > 0 && up <= left);
  if (isMatch || goesUp) table.lastRow--;
  if (isMatch || !goesUp) table.lastColumn--;

  if (active.hasGaps && (!isMatch || i == 0)) return;
  store<i32>(cursor, i - i32(active.hasGaps));
  store<i32>(cursor, j - i32(active.hasGaps), 4);
  cursor += 8;
}

/** Traces back past diagonal `from`, with the table swept up to the one before it. */
function trace(from: i32, stack: usize): void {
  for (let end: i32; (end = table.lastRow + table.lastColumn) >= from;) {
    if (end == from) return stepBack();
    const track = table.lastRow - table.lastColumn;
    const first = max(table.firstTrack, track - (end - from) - 1);
    const last = min(table.lastTrack, track + (end - from) + 1);
    for (let k = first; k <= last; k++)
      store<f64>(stack + 8 * (k - first), load<f64>(table.slot(k)));

    const middle = (from + end + 1) >> 1;
    for (let d = from; d < middle; d += DIAGONALS_PER_CALL) {
      active.sweepDiagonals(d, min(d + DIAGONALS_PER_CALL, middle));
    }
    trace(middle, stack + 8 * (last - first + 1));
    for (let k = first; k <= last; k++)
      store<f64>(table.slot(k), load<f64>(stack + 8 * (k - first)));
  }
}

/** The saved cones halve in width at each depth, and none is wider than the band. */
export function pathBytes(a: Series, b: Series): f64 {
  const cones = 32 * f64(a.length + b.length + MAX_DEPTH);
  return f64(tableBytes(a, b)) + min(cones, f64(tableBytes(a, b)) * MAX_DEPTH);
}

/** Writes the path's pairs (i, j) from last to first, and counts them. It needs `pathBytes`. */
export function findPath(a: Series, b: Series, pairs: usize, memory: usize): i32 {
  openTable(a, b, memory);
  table.firstLive = table.firstTrack;
  table.lastLive = table.lastTrack;
  cursor = pairs;
  trace(0, memory + tableBytes(a, b));
  return i32(cursor - pairs) / 8;
}
