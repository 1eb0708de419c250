// Hamming's distance, four symbols at a time. It reads, and ignores, up to 16 bytes past a sequence.

import { lengthOf, startOf } from "./items";

export function distance(a: usize, m: i32, b: usize, n: i32): i32 {
  const shared = min(m, n);
  const whole = (shared & ~3) << 2;
  // A lane that compares equal holds −1.
  const isInTail = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(shared & 3));
  let equal = v128.and(i32x4.eq(v128.load(a + whole), v128.load(b + whole)), isInTail);
  for (let at = 0; at < whole; at += 16) {
    equal = i32x4.add(equal, i32x4.eq(v128.load(a + at), v128.load(b + at)));
  }
  equal = i32x4.add(equal, i32x4.shuffle(equal, equal, 2, 3, 0, 1));
  return max(m, n) + i32x4.extract_lane(equal, 0) + i32x4.extract_lane(equal, 1);
}

export function distances(
  query: usize,
  m: i32,
  starts: usize,
  from: i32,
  to: i32,
  out: usize,
): void {
  for (let index = from; index < to; index++) {
    const value = inline.always(
      distance(query, m, startOf(starts, index), lengthOf(starts, index)),
    );
    store<i32>(out + (index << 2), value);
  }
}
