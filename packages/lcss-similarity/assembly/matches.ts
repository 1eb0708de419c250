// Two ways to find, as a bit each, the columns whose interval meets a given one: comparing with
// each of a few, or looking it up in an index of a whole block.

export const BLOCK = 64;

// A block's index has two halves, one for its low ends and one for its high ends, negated.
// A half holds the sorted ends, the first of every later group of 8, and for each count from
// 0 to 64 the bits of that many first columns. NaN, which no comparison counts, fills the gaps.
const PIVOTS = BLOCK * 8;
const PREFIXES = PIVOTS + 8 * 8;
const HALF = PREFIXES + (BLOCK + 2) * 8;
export const INDEX_BYTES = 2 * HALF;

export class Matches {
  /** It reads up to three ends past `count`, and the caller drops their bits. */
  @inline static scan(low: f64, high: f64, lows: usize, highs: usize, count: i32): u64 {
    let bits: u64 = 0;
    for (let at = ((count - 1) & ~3) << 3; at >= 0; at -= 32) {
      const first = Matches.meet(low, high, lows + at, highs + at);
      const second = Matches.meet(low, high, lows + at + 16, highs + at + 16);
      // A comparison fills its lane, so narrowing keeps it and four columns share one bitmask.
      bits = (bits << 4) | i32x4.bitmask(i16x8.narrow_i32x4_s(first, second));
    }
    return bits;
  }

  @inline static lookUp(low: f64, high: f64, index: usize): u64 {
    return Matches.atMost(high, index) & Matches.atMost(-low, index + HALF);
  }

  @inline private static meet(low: f64, high: f64, lows: usize, highs: usize): v128 {
    return v128.and(
      f64x2.le(v128.load(lows), f64x2.splat(high)),
      f64x2.ge(v128.load(highs), f64x2.splat(low)),
    );
  }

  @inline private static atMost(limit: f64, half: usize): u64 {
    const skipped = Matches.countOfEight(limit, half + PIVOTS) << 3;
    const count = skipped + Matches.countOfEight(limit, half + (skipped << 3));
    return load<u64>(half + (count << 3), PREFIXES);
  }

  /** How many of eight values are at most `limit`. A true comparison is −1. */
  @inline private static countOfEight(limit: f64, values: usize): i32 {
    const limits = f64x2.splat(limit);
    const sum = i32x4.add(
      i32x4.add(f64x2.le(v128.load(values), limits), f64x2.le(v128.load(values, 16), limits)),
      i32x4.add(f64x2.le(v128.load(values, 32), limits), f64x2.le(v128.load(values, 48), limits)),
    );
    return -(i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 2));
  }
}

export function indexBlock(lows: usize, highs: usize, count: i32, index: usize): void {
  indexHalf(lows, 1, count, index);
  indexHalf(highs, -1, count, index + HALF);
}

function indexHalf(ends: usize, sign: f64, count: i32, half: usize): void {
  // An insertion sort, which carries each column's bit along in the place of its prefix.
  for (let column = 0; column < BLOCK; column++) {
    const end = column < count ? sign * load<f64>(ends + (column << 3)) : NaN;
    let at = half + (column << 3);
    for (; at > half && load<f64>(at - 8) > end; at -= 8) {
      store<f64>(at, load<f64>(at - 8));
      store<u64>(at, load<u64>(at, PREFIXES), PREFIXES + 8);
    }
    store<f64>(at, end);
    store<u64>(at, (<u64>1) << column, PREFIXES + 8);
  }
  store<u64>(half, 0, PREFIXES);
  for (let at = half; at < half + BLOCK * 8; at += 8) {
    store<u64>(at, load<u64>(at, PREFIXES) | load<u64>(at, PREFIXES + 8), PREFIXES + 8);
  }
  for (let group = 1; group <= 8; group++) {
    store<f64>(half + (group << 3), group < 8 ? load<f64>(half + (group << 6)) : NaN, PIVOTS - 8);
  }
}
