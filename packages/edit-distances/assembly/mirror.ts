// The upper half of a symmetric table, in 16 bits and in strips of 8 columns. A row is then written
// a vector at a time, and eight columns in turn are read from the same few cache lines.
//
//   strip s    columns 8s to 8s + 7 of rows 0 to 8s + 7, at 16 bytes a row

function stripOf(table: usize, column: i32): usize {
  const strip = column >> 3;
  return table + 64 * strip * (strip + 1);
}

/** Keeps a row's values from the diagonal on, and fills in those before it from the earlier rows. */
export function mirrorRow(table: usize, row: i32, count: i32, values: usize): void {
  for (let column = row & ~7; column < count; column += 8) {
    const at = values + (column << 2);
    const narrow = i16x8.narrow_i32x4_u(v128.load(at), v128.load(at, 16));
    v128.store(stripOf(table, column) + (row << 4), narrow);
  }
  let cell = stripOf(table, row) + ((row & 7) << 1);
  for (let at = values, end = values + (row << 2); at < end; at += 4, cell += 16) {
    store<i32>(at, load<u16>(cell));
  }
}
