// Hamming's distance, a vector at a time: 4 codes, or 16 if they fit in bytes. It reads, and
// ignores, up to 16 bytes past a sequence.

import { lengthOf, startOf } from "./items";

export { widen } from "./text";

class Hamming {
  /** A bit for each place in a vector where the codes are equal. */
  @inline static equal<Code>(a: usize, b: usize): i32 {
    return v128.bitmask<Code>(v128.eq<Code>(v128.load(a), v128.load(b)));
  }

  @inline static distance<Code>(a: usize, m: i32, b: usize, n: i32): i32 {
    const lanes = <i32>(16 / sizeof<Code>());
    let count = max(m, n);
    let left = min(m, n);
    for (; left > lanes; left -= lanes, a += 16, b += 16)
      count -= popcnt(Hamming.equal<Code>(a, b));
    return count - popcnt(Hamming.equal<Code>(a, b) & ((1 << left) - 1));
  }
}

export function distance(a: usize, m: i32, b: usize, n: i32, inBytes: bool): i32 {
  return inBytes ? Hamming.distance<u8>(a, m, b, n) : Hamming.distance<u32>(a, m, b, n);
}

/** Turns a sequence's codes into bytes, which start where the codes did. */
export function narrow(codes: usize, length: i32): void {
  for (let i = 0; i < length; i++) store<u8>(codes + i, load<u32>(codes + (i << 2)));
}

export function distances(
  query: usize,
  m: i32,
  starts: usize,
  from: i32,
  to: i32,
  inBytes: bool,
  out: usize,
): void {
  if (inBytes) narrow(query, m);
  for (let index = from; index < to; index++) {
    const value = inline.always(
      distance(query, m, startOf(starts, index), lengthOf(starts, index), inBytes),
    );
    store<i32>(out + (index << 2), value);
  }
}
