// A tile is as many of a shelf's lanes as have their state in the first-level cache at once. It
// takes `bytes` of each word, from `offset` on. Here it is set up, and its distances are read off.

import { MAX_TILE_BYTES, Shelf, wordOf } from "./shelf";

export const STATE_BYTES = 4096;
// Planes that lie a multiple of 4 kB apart would make loads wait for unrelated stores.
const PLANE_BYTES = STATE_BYTES + 576;

// The state, by word and lane.
export const VP = memory.data(PLANE_BYTES, 64);
export const VN = memory.data(PLANE_BYTES, 64);
export const D0 = memory.data(PLANE_BYTES, 64);
export const LAST_EQ = memory.data(PLANE_BYTES, 64);
// What each word gets from the one above.
export const HN = memory.data(PLANE_BYTES, 64);
export const HQ = memory.data(PLANE_BYTES, 64);
export const SWAP = memory.data(PLANE_BYTES, 64);
// The distances, as an i32 for each lane.
const VALUES = memory.data(4 * MAX_TILE_BYTES, 64);

export function startTile(shelf: Shelf, offset: usize, bytes: usize): void {
  for (let word = 0, at: usize = 0; word < shelf.words; word++) {
    const rows = wordOf(shelf, word) + offset;
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      v128.store(at, v128.load(rows + i), VP);
      v128.store(at, i64x2(0, 0), VN);
      v128.store(at, i64x2(0, 0), LAST_EQ);
    }
  }
}

/** Indel keeps no vn. It is every row that is not in vp. */
export function deriveVn(shelf: Shelf, offset: usize, bytes: usize): void {
  for (let word = 0, at: usize = 0; word < shelf.words; word++) {
    const rows = wordOf(shelf, word) + offset;
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      v128.store(at, v128.andnot(v128.load(rows + i), v128.load(at, VP)), VN);
    }
  }
}

export function storeValues(at: usize, climbs: v128, top: v128): void {
  v128.store(at, i32x4.add(top, i32x4.extend_low_i16x8_s(climbs)), VALUES);
  v128.store(at, i32x4.add(top, i32x4.extend_high_i16x8_s(climbs)), VALUES + 16);
}

// A distance is the top of the last column, which is the query's length, plus that column's climb.

export function scoreNarrowLanes(laneBytes: i32, bytes: usize, length: i32): void {
  const top = i32x4.splat(length);
  for (let i: usize = 0; i < bytes; i += 16) {
    const climbs = i8x16.sub(i8x16.popcnt(v128.load(i, VP)), i8x16.popcnt(v128.load(i, VN)));
    if (laneBytes == 1) {
      storeValues(4 * i, i16x8.extend_low_i8x16_s(climbs), top);
      storeValues(4 * i + 32, i16x8.extend_high_i8x16_s(climbs), top);
    } else {
      const pairs = i16x8.extadd_pairwise_i8x16_s(climbs);
      if (laneBytes == 2) storeValues(2 * i, pairs, top);
      else v128.store(i, i32x4.add(top, i32x4.extadd_pairwise_i16x8_s(pairs)), VALUES);
    }
  }
}

export function scoreWideLanes(words: i32, bytes: usize, length: i32): void {
  for (let i: usize = 0; i < bytes; i += 8) {
    let value = length;
    for (let at = i; at < bytes * words; at += bytes) {
      value += <i32>(popcnt(load<u64>(at, VP)) - popcnt(load<u64>(at, VN)));
    }
    store<i32>(i >> 1, value, VALUES);
  }
}

export function scatter(indices: usize, from: usize, to: usize, out: usize, isWide: bool): void {
  if (isWide) {
    for (let at = from; at < to; at += 4)
      store<i32>(out + (load<u32>(indices + at) << 2), load<i32>(at, VALUES));
  } else {
    for (let at = from; at < to; at += 4)
      store<u8>(out + load<u32>(indices + at), load<i32>(at, VALUES));
  }
}
