// Jaro's matches between one word and an item in each SIMD lane, without a branch. A lane has a bit
// for each place in the word.

export const MAX_LANE_LENGTH = 256;

// For each position in the items, a vector: the places in the word that hold the same symbol, which
// are all zeros between uses, and whether one of them was taken.
const EQUAL = memory.data(16 * MAX_LANE_LENGTH, 16);
const IS_MATCHED = memory.data(16 * MAX_LANE_LENGTH, 16);
// A vector each.
const REACH = memory.data(16, 16);
const FIRST_WINDOW = memory.data(16, 16);
const TAKEN = memory.data(16, 16);
const CROSSED = memory.data(16, 16);

export class Lanes {
  /** `masks` holds the places of each code in the word. */
  @inline static load<Lane>(lane: i32, item: usize, length: i32, reach: i32, masks: usize): void {
    let at = <usize>lane * sizeof<Lane>();
    store<Lane>(at, reach, REACH);
    store<Lane>(at, ~(-2 << min(reach, 31)), FIRST_WINDOW);
    for (const end = item + (length << 2); item < end; item += 4, at += 16) {
      store<Lane>(at, load<u32>(masks + (load<u32>(item) << 2)), EQUAL);
    }
  }

  @inline static matches<Lane>(lane: i32): i32 {
    return popcnt(<u32>load<Lane>(lane * sizeof<Lane>(), TAKEN));
  }

  @inline static crossed<Lane>(lane: i32): i32 {
    return load<Lane>(lane * sizeof<Lane>(), CROSSED);
  }
}

function lowestBit<Lane>(bits: v128): v128 {
  return v128.and(bits, v128.neg<Lane>(bits));
}

/** Matches the items that were loaded. A lane that compares true holds −1. */
export function matchLanes<Lane>(longest: i32): void {
  const none = i64x2(0, 0);
  const one = v128.splat<Lane>(1);
  const end = (<usize>longest) << 4;
  // At position i, the places up to i + reach, and those from i − reach on.
  let upTo = v128.load(FIRST_WINDOW);
  let onFrom = v128.not(none);
  let delay = v128.load(REACH);
  let taken = none;
  for (let at: usize = 0; at < end; at += 16) {
    const free = v128.andnot(v128.and(v128.load(at, EQUAL), v128.and(upTo, onFrom)), taken);
    taken = v128.or(taken, lowestBit<Lane>(free));
    v128.store(at, v128.ne<Lane>(free, none), IS_MATCHED);
    upTo = v128.or(v128.add<Lane>(upTo, upTo), one);
    const moves = v128.eq<Lane>(delay, none);
    onFrom = v128.add<Lane>(onFrom, v128.and(onFrom, moves));
    delay = v128.sub<Lane>(delay, v128.andnot(one, moves));
  }
  v128.store(TAKEN, taken);

  // The k-th matched symbol of an item faces the k-th place taken.
  let crossed = none;
  for (let at: usize = 0; at < end; at += 16) {
    const place = v128.and(lowestBit<Lane>(taken), v128.load(at, IS_MATCHED));
    const differs = v128.ne<Lane>(v128.andnot(place, v128.load(at, EQUAL)), none);
    crossed = v128.sub<Lane>(crossed, differs);
    taken = v128.xor(taken, place);
    v128.store(at, none, EQUAL);
  }
  v128.store(CROSSED, crossed);
}
