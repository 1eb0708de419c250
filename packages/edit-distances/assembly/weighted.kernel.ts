// Levenshtein with a matrix of costs, from one sequence to two others at once, each in a lane.
// The matrix holds floats by [from][to]. The codes below `listed` have a line of their own, all
// others share line `listed`, and the last line stands for no symbol.

export { widen } from "./text";

// `table` has a column for each j from 0 to n, with these fields for both lanes. The lane past the
// end of the shorter sequence holds zeros or an old column, which no cell before it reads.
const VALUES = 0;
const INSERTIONS = 16;
const SYMBOLS = 32;
/** Where in a line of the matrix the symbol's cost is. */
const OFFSETS = 40;
const COLUMN_BYTES = 48;

let costs: usize = 0;
let listed = 0;

export function useCosts(matrix: usize, symbols: i32): void {
  costs = matrix;
  listed = symbols;
}

function lineAt(index: i32): usize {
  return costs + ((index * (listed + 2)) << 3);
}

export function loadLane(table: usize, lane: i32, codes: usize, length: i32): void {
  for (let j = 0; j < length; j++) {
    const column = table + (j + 1) * COLUMN_BYTES;
    const code = load<i32>(codes + (j << 2));
    const offset = min(code, listed) << 3;
    store<f64>(column + (lane << 3), load<f64>(lineAt(listed + 1) + offset), INSERTIONS);
    store<i32>(column + (lane << 2), code, SYMBOLS);
    store<i32>(column + (lane << 2), offset, OFFSETS);
  }
}

/** Turns the columns `from` to `to` of one row into those of the next, whose symbol is `code`. */
export function fillRow(code: i32, table: usize, from: i32, to: i32): void {
  const line = lineAt(min(code, listed));
  const symbol = i64x2.splat(code);
  const deletion = v128.load64_splat(line + ((listed + 1) << 3));
  let column = table + from * COLUMN_BYTES;
  let diagonal = v128.load(column, VALUES);
  let left = f64x2.add(diagonal, deletion);
  v128.store(column, left, VALUES);
  for (const last = table + to * COLUMN_BYTES; column < last;) {
    column += COLUMN_BYTES;
    const first = v128.load64_zero(line + load<u32>(column, OFFSETS));
    const both = v128.load64_lane(line + load<u32>(column, OFFSETS + 4), first, 1);
    const substitution = v128.andnot(both, i64x2.eq(symbol, v128.load32x2_u(column, SYMBOLS)));
    const above = v128.load(column, VALUES);
    const best = f64x2.pmin(f64x2.add(diagonal, substitution), f64x2.add(above, deletion));
    left = f64x2.pmin(f64x2.add(left, v128.load(column, INSERTIONS)), best);
    v128.store(column, left, VALUES);
    diagonal = above;
  }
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
  const far = f64x2.splat(Infinity);
  let total = f64x2.splat(0);
  v128.store(table, total, VALUES);
  for (let j = 1; j <= n; j++) {
    const column = table + j * COLUMN_BYTES;
    total = f64x2.add(total, v128.load(column, INSERTIONS));
    v128.store(column, j <= highest ? total : far, VALUES);
  }
  for (let i = 0; i < rows; i++) {
    const from = max(i + lowest, 0);
    if (from > 0) v128.store(table + (from - 1) * COLUMN_BYTES, far, VALUES);
    fillRow(load<i32>(a + (i << 2)), table, from, min(i + 1 + highest, n));
  }
}
