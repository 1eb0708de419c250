// A filter on symbol counts, 128 items to an operation. "Has a second e" is a feature, and each
// feature has a row with a bit per item. Every feature of the query that an item lacks costs an
// edit. Features share 256 rows, which can only hide a lack, so no close item is lost.

import { setBit } from "./bits";
import { lengthOf, startOf } from "./items";
import { markRows, resetMasks, setTopRow, sweepStripe } from "./stripe";

const FEATURE_ROWS = 256;

// For each low byte of a code: a stamp that names a sequence, plus how often it came up there.
// Each stamp is past all the entries before it, so the table never needs clearing.
const seen = memory.data(8 * 256, 8);
let stamp: u64 = 0;

/** Writes the offset of the row for each symbol's feature. */
export function listFeatures(codes: usize, length: i32, rowBytes: i32, features: usize): void {
  const unseen = stamp;
  stamp += length;
  for (let i = 0; i < length << 2; i += 4) {
    const symbol = <i32>load<u8>(codes + i);
    const count = max(load<u64>(symbol << 3, seen), unseen);
    store<u64>(symbol << 3, count + 1, seen);
    // A step of 27 keeps the repeats of 26 letters apart.
    store<i32>(
      features + i,
      ((27 * <i32>(count - unseen) + symbol) & (FEATURE_ROWS - 1)) * rowBytes,
    );
  }
}

/** Marks the features of the items at the positions `from` to `to` of `order`. */
export function fillSieve(
  rows: usize,
  rowBytes: i32,
  order: usize,
  from: i32,
  to: i32,
  starts: usize,
  features: usize,
): void {
  for (let position = from; position < to; position++) {
    const index = load<i32>(order + (position << 2));
    const length = lengthOf(starts, index);
    listFeatures(startOf(starts, index), length, rowBytes, features);
    for (let i = 0; i < length << 2; i += 4) setBit(rows + load<u32>(features + i), position);
  }
}

function listBits(bits: u64, first: i32, from: i32, to: i32, out: usize): usize {
  for (; bits != 0; bits &= bits - 1) {
    const position = first + <i32>ctz(bits);
    store<i32>(out, position);
    if (position >= from && position < to) out += 4;
  }
  return out;
}

/**
 * Lists the positions from `from` to `to` whose items lack at most `lacks` (0 to 7) of the features, and
 * gives the end of the list. It may write one entry past that.
 */
export function sift(
  rows: usize,
  from: i32,
  to: i32,
  features: usize,
  length: i32,
  lacks: i32,
  out: usize,
): usize {
  // Each item has a counter of three bits, one in each vector, that starts at `lacks` and counts
  // down. The item is out once its counter borrows.
  for (let first = from & ~127; first < to; first += 128) {
    const column = rows + (first >> 3);
    let ones = i32x4.splat(-(lacks & 1));
    let twos = i32x4.splat(-((lacks >> 1) & 1));
    let fours = i32x4.splat(-(lacks >> 2));
    let alive = i32x4.splat(-1);
    for (let at = features, end = features + (length << 2); at < end; at += 4) {
      const lacking = v128.not(v128.load(column + load<u32>(at)));
      const fromTwos = v128.andnot(lacking, ones);
      const fromFours = v128.andnot(fromTwos, twos);
      alive = v128.andnot(alive, v128.andnot(fromFours, fours));
      ones = v128.xor(ones, lacking);
      twos = v128.xor(twos, fromTwos);
      fours = v128.xor(fours, fromFours);
    }
    if (!v128.any_true(alive)) continue;
    out = listBits(i64x2.extract_lane(alive, 0), first, from, to, out);
    out = listBits(i64x2.extract_lane(alive, 1), first + 64, from, to, out);
  }
  return out;
}

/**
 * Turns the positions in a list into indices, and writes each item's distance from a query that
 * fits in one stripe. The stripe's masks must be all zeros, and are left so.
 */
export function measureSurvivors(
  query: usize,
  length: i32,
  list: usize,
  count: i32,
  order: usize,
  starts: usize,
  out: usize,
): void {
  // A loop of its own lets the cache misses overlap. It stores each first code only to fetch it.
  for (let at = 0; at < count << 2; at += 4) {
    const index = load<i32>(order + (load<u32>(list + at) << 2));
    store<i32>(list + at, index);
    store<i32>(out + at, load<i32>(startOf(starts, index)));
  }
  markRows(query, length);
  for (let at = 0; at < count << 2; at += 4) {
    const index = load<i32>(list + at);
    const columns = lengthOf(starts, index);
    setTopRow(0, columns, 1);
    store<i32>(out + at, columns + sweepStripe(startOf(starts, index), 0, columns, length));
  }
  resetMasks(query, length, i64x2(0, 0));
}
