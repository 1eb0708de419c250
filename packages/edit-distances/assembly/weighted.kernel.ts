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

class Row {
  /** The costs of putting each lane's symbol in place of the row's, whose line this is. */
  @inline static substitution(column: usize, line: usize, symbol: v128): v128 {
    const first = v128.load64_zero(line + load<u32>(column, OFFSETS));
    const both = v128.load64_lane(line + load<u32>(column, OFFSETS + 4), first, 1);
    return v128.andnot(both, i64x2.eq(symbol, v128.load32x2_u(column, SYMBOLS)));
  }

  @inline static cell(substituted: v128, deleted: v128, left: v128, column: usize): v128 {
    const inserted = f64x2.add(left, v128.load(column, INSERTIONS));
    return f64x2.pmin(inserted, f64x2.pmin(substituted, deleted));
  }

  /**
   * Takes the columns `from` to `to` down by one row or by two, whose codes start at `codes`. Each
   * cell waits for the one to its left, so a second row costs little more.
   */
  @inline static fill(codes: usize, table: usize, from: i32, to: i32, isDouble: bool): void {
    const codeA = load<i32>(codes);
    const codeB = isDouble ? load<i32>(codes, 4) : codeA;
    const lineA = lineAt(min(codeA, listed));
    const lineB = lineAt(min(codeB, listed));
    const symbolA = i64x2.splat(codeA);
    const symbolB = i64x2.splat(codeB);
    const deletionA = v128.load64_splat(lineA + ((listed + 1) << 3));
    const deletionB = v128.load64_splat(lineB + ((listed + 1) << 3));
    let column = table + from * COLUMN_BYTES;
    let diagonal = v128.load(column, VALUES);
    let leftA = f64x2.add(diagonal, deletionA);
    let leftB = f64x2.add(leftA, deletionB);
    v128.store(column, isDouble ? leftB : leftA, VALUES);
    for (const last = table + to * COLUMN_BYTES; column < last;) {
      column += COLUMN_BYTES;
      const above = v128.load(column, VALUES);
      const substitutedA = f64x2.add(diagonal, Row.substitution(column, lineA, symbolA));
      const cellA = Row.cell(substitutedA, f64x2.add(above, deletionA), leftA, column);
      if (isDouble) {
        const substitutedB = f64x2.add(leftA, Row.substitution(column, lineB, symbolB));
        leftB = Row.cell(substitutedB, f64x2.add(cellA, deletionB), leftB, column);
      }
      v128.store(column, isDouble ? leftB : cellA, VALUES);
      leftA = cellA;
      diagonal = above;
    }
  }
}

// Exported only so that it is not inlined: V8 optimises a function for its next call.
export function fillRows(codes: usize, table: usize, from: i32, to: i32, isDouble: bool): void {
  if (isDouble) Row.fill(codes, table, from, to, true);
  else Row.fill(codes, table, from, to, false);
}

/**
 * Fills the rows up to `rows` and the columns up to n, on the diagonals `lowest` ≤ j − i ≤ `highest`.
 * Two rows share their columns, so each may stray a cell outside, where it holds some script's cost.
 */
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
  for (let i = 0; i < rows; i += 2) {
    const from = max(i + lowest, 0);
    for (let j = max(from - 2, 0); j < from; j++) v128.store(table + j * COLUMN_BYTES, far, VALUES);
    fillRows(a + (i << 2), table, from, min(i + 2 + highest, n), i + 1 < rows);
  }
}
