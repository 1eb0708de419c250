// Damerau's distance in three rows. With unit costs, a transposition need only be tried across
// deletions or across insertions, never both (Zhao and Sahni 2019).

const FAR = 1 << 29;

/** Fills the columns `from` to `to` of row i. Each row also has a column −1. */
export function fillRow(
  a: usize,
  i: i32,
  b: usize,
  from: i32,
  to: i32,
  row: usize,
  above: usize,
  twoAbove: usize,
  overDeletions: usize,
): void {
  const symbol = load<i32>(a + (i << 2) - 4);
  const symbolAbove = i > 1 ? load<i32>(a + (i << 2) - 8) : -1;
  let otherLeft = from > 1 ? load<i32>(b + (from << 2) - 8) : -1;
  let left = from > 1 ? FAR : i;
  // Where a transposition may start, these keep the value before it, less its row or column.
  let overInsertions = FAR;
  store<i32>(row + (from << 2) - 4, left);
  for (let j = from; j <= to; j++) {
    const at = <usize>(j << 2);
    const other = load<i32>(b + at - 4);
    const isMatch = symbol == other;
    const deleting = load<i32>(overDeletions + at);
    let best = min(load<i32>(above + at - 4) + <i32>!isMatch, load<i32>(above + at) + 1);
    best = min(best, select(deleting + i, FAR, symbol == otherLeft));
    best = min(best, select(overInsertions + j, FAR, symbolAbove == other));
    store<i32>(row + at, (left = min(best, left + 1)));
    store<i32>(overDeletions + at, select(load<i32>(above + at - 8) - i, deleting, isMatch));
    overInsertions = select(load<i32>(twoAbove + at - 4) - j, overInsertions, isMatch);
    otherLeft = other;
  }
  store<i32>(row + (to << 2), FAR, 4);
}

/**
 * Gives the last value in row `rows` of the m by n table, and writes the row as floats unless `out`
 * is 0. The distance must be within the bound. `spare` holds 16 · (n + 3) bytes.
 */
export function tableRow(
  a: usize,
  m: i32,
  b: usize,
  n: i32,
  rows: i32,
  bound: i32,
  spare: usize,
  out: usize,
): i32 {
  const rowBytes = (n + 3) << 2;
  let row = spare + 4;
  let above = row + rowBytes;
  let twoAbove = above + rowBytes;
  const overDeletions = twoAbove + rowBytes;
  for (let at = spare, end = spare + 4 * rowBytes; at < end; at += 16)
    v128.store(at, i32x4.splat(FAR));
  for (let j = 0; j <= n; j++) store<i32>(row + (j << 2), j);

  // The diagonals that a script within the bound can touch, and one more where transpositions start.
  const lowest = (n - m - bound) / 2 - 1;
  const highest = (n - m + bound) / 2 + 1;
  for (let i = 1; i <= rows; i++) {
    const free = twoAbove;
    twoAbove = above;
    above = row;
    row = free;
    fillRow(a, i, b, max(i + lowest, 1), min(i + highest, n), row, above, twoAbove, overDeletions);
  }
  for (let j = 0; out != 0 && j <= n; j++) {
    const isInBand = j >= rows + lowest && j <= rows + highest;
    store<f64>(out + (j << 3), isInBand ? <f64>load<i32>(row + (j << 2)) : Infinity);
  }
  return load<i32>(row + (n << 2));
}
