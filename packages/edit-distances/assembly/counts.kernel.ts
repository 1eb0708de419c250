// Gaps between counts of q-grams, for a query against many items, and MREED's weighted sums.
// Arrays by item are padded to whole vectors.

export { listWinners, useTerms } from "./winners";

/** Adds min(count in the item, `count`) to each item's total, from a byte for every item. */
function shareCommon(counts: usize, count: i32, from: i32, to: i32, shared: usize): void {
  const most = i8x16.splat(<i8>min(count, 255));
  for (let index = from & ~15; index < to; index += 16) {
    const least = i8x16.min_u(v128.load(counts + index), most);
    const at = shared + (index << 1);
    v128.store(at, i16x8.add(v128.load(at), i16x8.extend_low_i8x16_u(least)));
    v128.store(at, i16x8.add(v128.load(at, 16), i16x8.extend_high_i8x16_u(least)), 16);
  }
}

/** As `shareCommon`, from pairs of index and count for the items that have the gram. */
function shareRare(start: usize, end: usize, count: i32, shared: usize): void {
  for (let posting = start; posting < end; posting += 8) {
    const at = shared + (load<u32>(posting) << 1);
    store<u16>(at, load<u16>(at) + min(load<i32>(posting, 4), count));
  }
}

/**
 * Writes each item's gap: the grams on both sides, less twice those shared. The query is a list of
 * its distinct grams, each as where its bytes or pairs start, where pairs end, and its count.
 */
export function writeGaps(
  query: usize,
  queryEnd: usize,
  sizes: usize,
  from: i32,
  to: i32,
  shared: usize,
  out: usize,
): void {
  memory.fill(shared + (from << 1), 0, (to - from) << 1);
  let querySize = 0;
  for (let gram = query; gram < queryEnd; gram += 12) {
    const end = load<u32>(gram, 4);
    const count = load<i32>(gram, 8);
    if (end == 0) shareCommon(load<u32>(gram), count, from, to, shared);
    else shareRare(load<u32>(gram), end, count, shared);
    querySize += count;
  }
  for (let index = from & ~3; index < to; index += 4) {
    const both = i32x4.add(v128.load(sizes + (index << 2)), i32x4.splat(querySize));
    const common = v128.load16x4_u(shared + (index << 1));
    v128.store(out + (index << 2), i32x4.sub(both, i32x4.add(common, common)));
  }
}
