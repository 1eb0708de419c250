// Bit operations on a `Word`, which is a u64 or a v128 cut into unsigned `Lane`s, so that one
// recurrence serves both. Each compiles to a single instruction.

export function and<Word>(a: Word, b: Word): Word {
  return isVector<Word>() ? v128.and(a, b) : a & b;
}

export function or<Word>(a: Word, b: Word): Word {
  return isVector<Word>() ? v128.or(a, b) : a | b;
}

export function xor<Word>(a: Word, b: Word): Word {
  return isVector<Word>() ? v128.xor(a, b) : a ^ b;
}

export function andNot<Word>(a: Word, b: Word): Word {
  return isVector<Word>() ? v128.andnot(a, b) : a & ~b;
}

export function add<Lane, Word>(a: Word, b: Word): Word {
  return isVector<Word>() ? v128.add<Lane>(a, b) : a + b;
}

/** The highest bit of each lane, moved to the lowest. */
export function topBit<Lane, Word>(a: Word): Word {
  return isVector<Word>() ? v128.shr<Lane>(a, sizeof<Lane>() * 8 - 1) : a >> 63;
}

/** Sets one bit of a bit string in memory. */
export function setBit(bits: usize, position: usize): void {
  const address = bits + (position >> 3);
  store<u8>(address, load<u8>(address) | (1 << ((position & 7) as u8)));
}
