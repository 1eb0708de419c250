// The banded LCSS of two lists of intervals. Row i matches column j when |i − j| ≤ radius and
// their intervals meet in every channel.
//
// With L(i, j) the length for the first i rows and j columns, a row of the table is a word `level`
// whose bit j is 0 where L rises from column j to the next (Crochemore et al., 2001):
//
//   sum   = level + (level & matches)
//   level = sum | (level & ~matches)
//
// The columns are taken in blocks of 64, each against the rows whose band reaches it, so that
// `level` stays in a register. The carry out of a row's sum waits in a byte for the next block.

const BLOCK = 64;

let rows = 0;
let columns = 0;
let channels = 0;
let radius = 0;
// The ends of the intervals, as f64, one channel after another.
let rowLows: usize = 0;
let rowHighs: usize = 0;
let columnLows: usize = 0;
let columnHighs: usize = 0;
let carries: usize = 0;

export function setRows(
  count: i32,
  channelCount: i32,
  lows: usize,
  highs: usize,
  bytes: usize,
): void {
  rows = count;
  channels = channelCount;
  rowLows = lows;
  rowHighs = highs;
  carries = bytes;
}

/** Up to three values past the last end are read, and ignored. */
export function setColumns(count: i32, window: i32, lows: usize, highs: usize): void {
  columns = count;
  radius = window;
  columnLows = lows;
  columnHighs = highs;
}

/** Maps each sample through a line, and widens its row's interval to that value or starts it there. */
export function project(samples: usize, x: f64, y: f64, slope: f64, widen: bool): void {
  const lows = rowLows;
  const highs = rowHighs;
  const end = (<usize>(rows * channels)) << 3;
  const xs = f64x2.splat(x);
  const ys = f64x2.splat(y);
  const slopes = f64x2.splat(slope);
  for (let at: usize = 0; at < end; at += 16) {
    const value = f64x2.add(ys, f64x2.mul(slopes, f64x2.sub(v128.load(samples + at), xs)));
    v128.store(lows + at, widen ? f64x2.pmin(value, v128.load(lows + at)) : value);
    v128.store(highs + at, widen ? f64x2.pmax(value, v128.load(highs + at)) : value);
  }
}

class Match {
  /** A bit for each of `count` columns from `from` whose interval meets the row's. */
  @inline static mask(row: i32, from: i32, count: i32): u64 {
    const low = v128.load64_splat(rowLows + (row << 3));
    const high = v128.load64_splat(rowHighs + (row << 3));
    const lows = columnLows + (from << 3);
    const highs = columnHighs + (from << 3);
    let bits: u64 = 0;
    for (let at = ((count - 1) & ~3) << 3; at >= 0; at -= 32) {
      const first = v128.and(
        f64x2.le(v128.load(lows + at), high),
        f64x2.ge(v128.load(highs + at), low),
      );
      const second = v128.and(
        f64x2.le(v128.load(lows + at, 16), high),
        f64x2.ge(v128.load(highs + at, 16), low),
      );
      // A comparison fills its lane, so narrowing keeps it and four columns share one bitmask.
      bits = (bits << 4) | i32x4.bitmask(i16x8.narrow_i32x4_s(first, second));
    }
    return bits;
  }
}

/**
 * Runs one block of columns, and gives what it adds to the length. A `trace` receives three words
 * a row: its matches, where L rises along it, and where L rises from the row before.
 */
export function sweep(start: i32, trace: usize): i32 {
  const end = min(start + BLOCK, columns);
  const lastRow = min(rows, end + radius);
  let level: u64 = ~0;
  for (let row = max(0, start - radius); row < lastRow; row++) {
    const from = max(start, row - radius);
    const count = min(end, row + radius + 1) - from;
    let matches = (<u64>~0) >> (BLOCK - count);
    for (let channel = 0; channel < channels; channel++) {
      matches &= Match.mask(channel * rows + row, channel * columns + from, count);
    }
    matches <<= from - start;

    const taken = level & matches;
    const sum = level + taken + load<u8>(carries + row);
    const carried = taken | (level & ~sum);
    store<u8>(carries + row, carried >> 63);
    level = sum | (level & ~matches);

    if (trace) {
      store<u64>(trace + row * 24, matches);
      store<u64>(trace + row * 24, ~level, 8);
      store<u64>(trace + row * 24, carried, 16);
    }
  }
  return <i32>popcnt(~level);
}

/** The length of the LCSS or, once that is sure to be under `needed`, a bound that is under it too. */
export function count(needed: i32): i32 {
  memory.fill(carries, 0, rows);
  const reach = min(columns, rows + radius);
  let length = 0;
  for (let start = 0; start < reach; start += BLOCK) {
    if (length + reach - start < needed) return length + reach - start;
    length += sweep(start, 0);
  }
  return length;
}
