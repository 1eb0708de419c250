// Damerau's distance in three rows, from one sequence to four others at once, each in a 32-bit lane.
// With unit costs, a transposition need only be tried across deletions or across insertions, never
// both (Zhao and Sahni 2019).

export { widen } from "./text";

const FAR = 1 << 29;

// `table` has a column for each j from −1 to n + 1, made of these vectors. The lanes past the end
// of a shorter sequence hold old data, which no cell before them reads.
const SYMBOLS = 0;
/** Where a transposition across deletions may start: the value before it, less its row. */
const OVER_DELETIONS = 16;
/** Three rows, taken in turn. */
const ROWS = 32;
const COLUMN_BYTES = 80;

function columnAt(table: usize, j: i32): usize {
  return table + (j + 1) * COLUMN_BYTES;
}

function rowAt(i: i32): usize {
  return ROWS + (((i + 3) % 3) << 4);
}

export function loadLane(table: usize, lane: i32, codes: usize, length: i32): void {
  for (let j = 0; j < length; j++) {
    store<i32>(columnAt(table, j + 1) + (lane << 2), load<i32>(codes + (j << 2)), SYMBOLS);
  }
}

export function fillRow(a: usize, i: i32, table: usize, from: i32, to: i32): void {
  const row = rowAt(i);
  const above = rowAt(i - 1);
  const twoAbove = rowAt(i - 2);
  const far = i32x4.splat(FAR);
  const one = i32x4.splat(1);
  const rowNumber = i32x4.splat(i);
  const symbol = v128.load32_splat(a + (i << 2) - 4);
  const symbolAbove = i32x4.splat(i > 1 ? load<i32>(a + (i << 2) - 8) : -1);
  let column = columnAt(table, from - 1);
  let matchedLeft = i32x4.eq(symbol, v128.load(column, SYMBOLS));
  let left = from > 1 ? far : rowNumber;
  let overInsertions = far;
  v128.store(column + row, left);

  for (const last = columnAt(table, to); column < last; column += COLUMN_BYTES) {
    const next = column + COLUMN_BYTES;
    const other = v128.load(next, SYMBOLS);
    const overDeletions = v128.load(next, OVER_DELETIONS);
    // A lane that compares equal holds −1. Each way to the cell costs 1 more than `best`.
    const matched = i32x4.eq(symbol, other);
    let best = i32x4.min_s(i32x4.add(v128.load(column + above), matched), v128.load(next + above));
    best = i32x4.min_s(best, v128.bitselect(i32x4.add(overDeletions, rowNumber), far, matchedLeft));
    best = i32x4.min_s(best, v128.bitselect(overInsertions, far, i32x4.eq(symbolAbove, other)));
    left = i32x4.add(i32x4.min_s(best, left), one);
    v128.store(next + row, left);

    const before = i32x4.sub(v128.load(column - COLUMN_BYTES + above), i32x4.add(rowNumber, one));
    v128.store(next, v128.bitselect(before, overDeletions, matched), OVER_DELETIONS);
    overInsertions = v128.bitselect(
      v128.load(column + twoAbove),
      i32x4.add(overInsertions, one),
      matched,
    );
    matchedLeft = matched;
  }
  v128.store(column + COLUMN_BYTES + row, far);
}

/** Fills the rows up to `rows` and the columns up to n, on the diagonals `lowest` ≤ j − i ≤ `highest`. */
export function fillTable(
  a: usize,
  rows: i32,
  table: usize,
  n: i32,
  lowest: i32,
  highest: i32,
): void {
  const far = i32x4.splat(FAR);
  for (let j = -1; j <= n; j++) {
    const column = columnAt(table, j);
    if (j <= 0) v128.store(column, i32x4.splat(-1), SYMBOLS);
    v128.store(column, far, OVER_DELETIONS);
    v128.store(column + rowAt(0), j < 0 ? far : i32x4.splat(j));
    v128.store(column + rowAt(1), far);
    v128.store(column + rowAt(2), far);
  }
  for (let i = 1; i <= rows; i++) fillRow(a, i, table, max(i + lowest, 1), min(i + highest, n));
}

/** A cell of the last row filled. */
export function cellAt(table: usize, lane: i32, i: i32, j: i32): i32 {
  return load<i32>(columnAt(table, j) + rowAt(i) + (lane << 2));
}
