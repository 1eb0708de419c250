/** Symbols taken at a time. Words are padded to a multiple of it, with symbol 0. */
export const STEP = 4;

function gapOf(row: usize, symbol: usize): f64 {
  return load<f64>(row + 8 * symbol);
}

/**
 * The distances of `count` words from a query. `rows` holds, for each symbol of the query, the
 * address of its squared gaps to every symbol. A word is left once its sum is past `most`.
 */
export function compareWords(
  rows: usize,
  words: usize,
  segments: usize,
  count: i32,
  frameWidth: f64,
  most: f64,
  values: usize,
): void {
  for (; count > 0; count--, words += segments, values += 8) {
    let sum = 0.0;
    for (let i: usize = 0; i < segments && sum <= most; i += <usize>STEP) {
      const at = words + i;
      const row = rows + 4 * i;
      const first = gapOf(load<u32>(row), load<u8>(at)) + gapOf(load<u32>(row, 4), load<u8>(at, 1));
      const second =
        gapOf(load<u32>(row, 8), load<u8>(at, 2)) + gapOf(load<u32>(row, 12), load<u8>(at, 3));
      sum += first + second;
    }
    store<f64>(values, sqrt(frameWidth * sum));
  }
}
