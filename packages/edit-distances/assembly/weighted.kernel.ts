// Levenshtein with a table of costs, as floats by [from][to]. The codes below `listed` have a line
// of their own, all others share line `listed`, and the last line stands for no symbol.

let costs: usize = 0;
let listed = 0;

export function useCosts(table: usize, symbols: i32): void {
  costs = table;
  listed = symbols;
}

function lineOf(index: i32): usize {
  return costs + ((index * (listed + 2)) << 3);
}

// Floats stay in the first lane of a vector, whose pmin is one instruction, unlike the scalar min.
function costAt(line: usize, offset: usize): v128 {
  return v128.load64_zero(line + offset);
}

/** Turns the columns `from` to `to` of one row into the next row's, for the symbol `code`. */
export function fillRow(code: i32, b: usize, from: i32, to: i32, row: usize): void {
  const others = listed;
  const line = lineOf(min(code, others));
  const insertions = lineOf(others + 1);
  const deletion = costAt(line, (others + 1) << 3);
  let diagonal = v128.load64_zero(row + (from << 3));
  let left = f64x2.add(diagonal, deletion);
  v128.store64_lane(row + (from << 3), left, 0);
  for (let j = from; j < to; j++) {
    const other = load<i32>(b + (j << 2));
    const column = <usize>(min(other, others) << 3);
    // Nothing for nothing is free, and so stands in for a match.
    const substitution = select(insertions + ((others + 1) << 3), line + column, other == code);
    const above = v128.load64_zero(row + (j << 3), 8);
    const best = f64x2.pmin(
      f64x2.add(diagonal, costAt(substitution, 0)),
      f64x2.add(above, deletion),
    );
    left = f64x2.pmin(f64x2.add(left, costAt(insertions, column)), best);
    v128.store64_lane(row + (j << 3), left, 0, 8);
    diagonal = above;
  }
}

/**
 * Writes row `rows` of the m by n table at `row`, and gives its last value. Only scripts that stray
 * at most `slack` diagonals from those of the two corners count.
 */
export function tableRow(
  a: usize,
  m: i32,
  b: usize,
  n: i32,
  rows: i32,
  slack: i32,
  row: usize,
): f64 {
  const lowest = min(n - m, 0) - slack;
  const highest = max(n - m, 0) + slack;
  let total: f64 = 0;
  store<f64>(row, total);
  for (let j = 0; j < n; j++) {
    total += load<f64>(lineOf(listed + 1) + (min(load<i32>(b + (j << 2)), listed) << 3));
    store<f64>(row + (j << 3), j < highest ? total : Infinity, 8);
  }
  for (let i = 0; i < rows; i++) {
    const from = max(i + lowest, 0);
    if (from > 0) store<f64>(row + (from << 3) - 8, Infinity);
    fillRow(load<i32>(a + (i << 2)), b, from, min(i + 1 + highest, n), row);
  }
  return load<f64>(row + (n << 3));
}
