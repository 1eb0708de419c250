// Gaps between counts of q-grams, for a query against many items, and MREED's weighted sums.
// Arrays by item are padded to whole vectors.

/** Adds min(count in the item, `count`) to each item's total, from a byte for every item. */
export function shareCommon(counts: usize, count: i32, from: i32, to: i32, shared: usize): void {
  const most = i8x16.splat(<i8>min(count, 255));
  for (let index = from & ~15; index < to; index += 16) {
    const least = i8x16.min_u(v128.load(counts + index), most);
    const at = shared + (index << 1);
    v128.store(at, i16x8.add(v128.load(at), i16x8.extend_low_i8x16_u(least)));
    v128.store(at, i16x8.add(v128.load(at, 16), i16x8.extend_high_i8x16_u(least)), 16);
  }
}

/** As `shareCommon`, from pairs of index and count for the items that have the gram. */
export function shareRare(start: usize, end: usize, count: i32, shared: usize): void {
  for (let posting = start; posting < end; posting += 8) {
    const at = shared + (load<u32>(posting) << 1);
    store<u16>(at, load<u16>(at) + min(load<i32>(posting, 4), count));
  }
}

/** Writes each item's gap: the grams on both sides, less twice those shared. */
export function writeGaps(
  sizes: usize,
  querySize: i32,
  from: i32,
  to: i32,
  shared: usize,
  out: usize,
): void {
  for (let index = from & ~3; index < to; index += 4) {
    const both = i32x4.add(v128.load(sizes + (index << 2)), i32x4.splat(querySize));
    const common = v128.load16x4_u(shared + (index << 1));
    v128.store(out + (index << 2), i32x4.sub(both, i32x4.add(common, common)));
  }
}

/**
 * The first index from `from` on whose edits + λ · symbols + δ · bigrams may be within the cutoff,
 * or one past `to`. The terms are 32-bit floats, so the cutoff is eased by more than they round.
 */
export function nextWithin(
  terms: usize,
  from: i32,
  to: i32,
  lambda: f32,
  delta: f32,
  cutoff: f32,
): i32 {
  const limit = f32x4.splat(cutoff * 1.00001);
  let skipped = (1 << (from & 3)) - 1;
  for (let index = from & ~3; index < to; index += 4, skipped = 0) {
    const at = terms + index * 12;
    const symbols = f32x4.mul(f32x4.splat(lambda), v128.load(at, 16));
    const bigrams = f32x4.mul(f32x4.splat(delta), v128.load(at, 32));
    const value = f32x4.add(f32x4.add(v128.load(at), symbols), bigrams);
    // A weight too large for 32 bits may give NaN, which must pass.
    const within = (i32x4.bitmask(f32x4.gt(value, limit)) | skipped) ^ 15;
    if (within != 0) return index + ctz(within);
  }
  return to;
}

/** Lays out three arrays of integers for `nextWithin`: four of each in turn, as floats. */
export function packTerms(
  edits: usize,
  symbols: usize,
  bigrams: usize,
  count: i32,
  terms: usize,
): void {
  for (let offset = 0; offset < count << 2; offset += 16, terms += 48) {
    v128.store(terms, f32x4.convert_i32x4_s(v128.load(edits + offset)));
    v128.store(terms, f32x4.convert_i32x4_s(v128.load(symbols + offset)), 16);
    v128.store(terms, f32x4.convert_i32x4_s(v128.load(bigrams + offset)), 32);
  }
}
