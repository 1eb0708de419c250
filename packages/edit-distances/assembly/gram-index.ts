// A sequence's counts are a list of pairs of 32 bits: the address of a `Gram`, and how often the
// sequence has it. A gap is the grams on both sides, less twice those that they share.

const MAX_BYTE = 255;

@unmanaged
class Gram {
  /** Where its counts start: a byte for every item, or else pairs of an index and a count. */
  start: usize;
  /** Where its pairs end, or 0 if it has bytes. */
  end: usize;
  /** How many items have it, negated if a count does not fit in a byte. */
  holders: i32;
  /** 0 between calls. */
  tally: i32;
}

function gramAt(pair: usize): Gram {
  return changetype<Gram>(load<u32>(pair));
}

/** Lists the counts of the gram numbers from `start` to `end`, and gives the end of the list. */
export function countGrams(start: usize, end: usize, grams: usize, list: usize): usize {
  let listEnd = list;
  for (let at = start; at < end; at += 4) {
    const gram = changetype<Gram>(grams + load<u32>(at) * offsetof<Gram>());
    // A repeat is written too, and then overwritten, which leaves no branch to mispredict.
    store<u32>(listEnd, changetype<u32>(gram));
    listEnd += (<usize>(gram.tally++ == 0)) << 3;
  }
  for (let pair = list; pair < listEnd; pair += 8) {
    store<i32>(pair, gramAt(pair).tally, 4);
    gramAt(pair).tally = 0;
  }
  return listEnd;
}

/** Finds each gram's `holders` from the lists of all items. */
export function surveyCounts(list: usize, listEnd: usize): void {
  for (let pair = list; pair < listEnd; pair += 8) {
    const gram = gramAt(pair);
    const holders = abs(gram.holders) + 1;
    gram.holders = gram.holders < 0 || load<i32>(pair, 4) > MAX_BYTE ? -holders : holders;
  }
}

/** Enters an item's counts under its grams, and their total in `sizes`. */
export function insertCounts(list: usize, listEnd: usize, index: i32, sizes: usize): void {
  let size = 0;
  for (let pair = list; pair < listEnd; pair += 8) {
    const gram = gramAt(pair);
    const count = load<i32>(pair, 4);
    size += count;
    if (gram.end == 0) {
      store<u8>(gram.start + index, count);
    } else {
      store<i32>(gram.end, index);
      store<i32>(gram.end, count, 4);
      gram.end += 8;
    }
  }
  store<i32>(sizes + (index << 2), size);
}

/** Adds min(count in the item, `count`) to each item's byte in `shared`. */
function shareCommon(counts: usize, count: i32, from: i32, to: i32, shared: usize): void {
  const most = i8x16.splat(<i8>count);
  for (let index = from & ~15; index < to; index += 16) {
    const least = i8x16.min_u(v128.load(counts + index), most);
    v128.store(shared + index, i8x16.add(v128.load(shared + index), least));
  }
}

/** Takes twice the bytes in `shared` off the gaps, and clears them. */
function settle(shared: usize, from: i32, to: i32, gaps: usize): void {
  for (let index = from & ~15; index < ((to + 15) & ~15); index += 8) {
    const bytes = v128.load8x8_u(shared + index);
    const twice = i16x8.add(bytes, bytes);
    const at = gaps + (index << 2);
    v128.store(at, i32x4.sub(v128.load(at), i32x4.extend_low_i16x8_u(twice)));
    v128.store(at, i32x4.sub(v128.load(at, 16), i32x4.extend_high_i16x8_u(twice)), 16);
    store<u64>(shared + index, 0);
  }
}

function shareRare(gram: Gram, count: i32, gaps: usize): void {
  for (let pair = gram.start, end = gram.end; pair < end; pair += 8) {
    const at = gaps + (load<u32>(pair) << 2);
    store<i32>(at, load<i32>(at) - 2 * min(load<i32>(pair, 4), count));
  }
}

/** Writes each item's gap from the query whose counts are listed. `shared` is all zeros. */
export function writeGaps(
  list: usize,
  listEnd: usize,
  sizes: usize,
  from: i32,
  to: i32,
  shared: usize,
  gaps: usize,
): void {
  let size = 0;
  for (let pair = list; pair < listEnd; pair += 8) size += load<i32>(pair, 4);
  for (let at = (from & ~3) << 2; at < to << 2; at += 16) {
    v128.store(gaps + at, i32x4.add(v128.load(sizes + at), i32x4.splat(size)));
  }
  // Bytes take 16 items to an operation, but must be settled before they could overflow.
  let unsettled = 0;
  for (let pair = list; pair < listEnd; pair += 8) {
    const gram = gramAt(pair);
    if (gram.end != 0) {
      shareRare(gram, load<i32>(pair, 4), gaps);
      continue;
    }
    const count = min(load<i32>(pair, 4), MAX_BYTE);
    if ((unsettled += count) > MAX_BYTE) {
      settle(shared, from, to, gaps);
      unsettled = count;
    }
    shareCommon(gram.start, count, from, to, shared);
  }
  settle(shared, from, to, gaps);
}
