// A query against a shelf, a tile of lanes at a time:
//
//   for each symbol of the query
//     for each word
//       for each vector of the tile: one step of the recurrence
//
// The state lives in the first-level cache, not in registers. In return, no step of the inner loop
// waits for another, so the processor runs them at its full width.

import { add, or, topBit } from "./bits";
import { Indel, INDEL, Levenshtein, LEVENSHTEIN, Osa, OSA } from "./recurrences";
import { Step, substitutes, transposes } from "./recurrences";
import { Masks, MAX_TILE_BYTES, Shelf, wordOf } from "./shelf";

const STATE_BYTES = 4096;
// Planes that lay a multiple of 4 kB apart would make loads wait for unrelated stores.
const PLANE_BYTES = STATE_BYTES + 576;

// The state, by word and lane.
const VP = memory.data(PLANE_BYTES, 64);
const VN = memory.data(PLANE_BYTES, 64);
const D0 = memory.data(PLANE_BYTES, 64);
const LAST_EQ = memory.data(PLANE_BYTES, 64);
// What one word passes to the next, by lane.
const HN = memory.data(MAX_TILE_BYTES, 64);
const HQ = memory.data(MAX_TILE_BYTES, 64);
const SWAP = memory.data(MAX_TILE_BYTES, 64);
// The distances, as an i32 for each lane.
const VALUES = memory.data(4 * MAX_TILE_BYTES, 64);

class Tile {
  /** Moves each lane's bits a row down, and takes in the carry from the word above, if any. */
  @inline static shift<Lane>(bits: v128, carry: usize, isFirst: bool): v128 {
    const shifted = add<Lane, v128>(bits, bits);
    return isFirst ? shifted : or(shifted, v128.load(carry));
  }

  /** Takes one word to the next column. The flags are constants, so each use is its own loop. */
  @inline static advance<Recurrence, Lane>(
    mask: usize,
    state: usize,
    bytes: usize,
    isFirst: bool,
    isLast: bool,
  ): void {
    let i: usize = 0;
    do {
      const at = isFirst ? i : state + i;
      let eq = v128.load(mask + i);
      if (transposes<Recurrence>()) {
        const swaps = Step.swaps(eq, v128.load(at, D0));
        const lastEq = v128.load(at, LAST_EQ);
        v128.store(at, eq, LAST_EQ);
        eq = Step.withSwaps(eq, lastEq, Tile.shift<Lane>(swaps, SWAP + i, isFirst));
        if (!isLast) v128.store(i, topBit<Lane, v128>(swaps), SWAP);
      }
      const vp = v128.load(at, VP);
      const vn = substitutes<Recurrence>() ? v128.load(at, VN) : vp;
      const carried = isFirst ? vp : add<Lane, v128>(vp, v128.load(i, HN));
      const sum = add<Lane, v128>(v128.and(eq, vp), carried);
      const hq = Step.hq<Recurrence, v128>(eq, vp, vn, sum);
      const hqAbove = substitutes<Recurrence>() ? Tile.shift<Lane>(hq, HQ + i, isFirst) : hq;
      if (!isLast) v128.store(i, topBit<Lane, v128>(Step.hn(eq, vp, sum)), HN);
      if (!isLast && substitutes<Recurrence>()) v128.store(i, topBit<Lane, v128>(hq), HQ);
      if (transposes<Recurrence>()) v128.store(at, Step.d0(eq, vp, vn, sum), D0);
      if (substitutes<Recurrence>()) v128.store(at, Step.vn(eq, vn, hqAbove), VN);
      v128.store(at, Step.vp<Recurrence, v128>(eq, vp, vn, sum, hqAbove), VP);
    } while ((i += 16) < bytes);
  }
}

function startTile(shelf: Shelf, offset: usize, bytes: usize): void {
  for (let word = 0, at: usize = 0; word < shelf.words; word++) {
    const rows = wordOf(shelf, 0, word) + offset;
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      v128.store(at, v128.load(rows + i), VP);
      v128.store(at, i64x2(0, 0), VN);
      v128.store(at, i64x2(0, 0), LAST_EQ);
    }
  }
}

function sweepTile<Recurrence, Lane>(
  shelf: Shelf,
  offset: usize,
  bytes: usize,
  query: usize,
  length: i32,
): void {
  // Only the widest lanes come in several words.
  const last = sizeof<Lane>() < 8 ? 0 : shelf.words - 1;
  for (let symbol = query, end = query + (length << 2); symbol < end; symbol += 4) {
    for (let word = 0; word <= last; word++) {
      const mask = Masks.of(shelf, symbol, word, offset, bytes);
      const state = bytes * word;
      if (last == 0) Tile.advance<Recurrence, Lane>(mask, state, bytes, true, true);
      else if (word == 0) Tile.advance<Recurrence, Lane>(mask, state, bytes, true, false);
      else if (word < last) Tile.advance<Recurrence, Lane>(mask, state, bytes, false, false);
      else Tile.advance<Recurrence, Lane>(mask, state, bytes, false, true);
    }
  }
}

function sweepAs<Recurrence>(
  shelf: Shelf,
  offset: usize,
  bytes: usize,
  query: usize,
  length: i32,
): void {
  if (shelf.laneBytes == 1) sweepTile<Recurrence, u8>(shelf, offset, bytes, query, length);
  else if (shelf.laneBytes == 2) sweepTile<Recurrence, u16>(shelf, offset, bytes, query, length);
  else if (shelf.laneBytes == 4) sweepTile<Recurrence, u32>(shelf, offset, bytes, query, length);
  else sweepTile<Recurrence, u64>(shelf, offset, bytes, query, length);
}

/** Indel keeps no vn. It is every row that is not in vp. */
function deriveVn(shelf: Shelf, offset: usize, bytes: usize): void {
  for (let word = 0, at: usize = 0; word < shelf.words; word++) {
    const rows = wordOf(shelf, 0, word) + offset;
    for (let i: usize = 0; i < bytes; i += 16, at += 16) {
      v128.store(at, v128.andnot(v128.load(rows + i), v128.load(at, VP)), VN);
    }
  }
}

function storeValues(at: usize, climbs: v128, top: v128): void {
  v128.store(at, i32x4.add(top, i32x4.extend_low_i16x8_s(climbs)), VALUES);
  v128.store(at, i32x4.add(top, i32x4.extend_high_i16x8_s(climbs)), VALUES + 16);
}

// A distance is the top of the last column, which is the query's length, plus that column's climb.

function scoreNarrowLanes(laneBytes: i32, bytes: usize, length: i32): void {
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

function scoreWideLanes(words: i32, bytes: usize, length: i32): void {
  for (let i: usize = 0; i < bytes; i += 8) {
    let value = length;
    for (let at = i; at < bytes * words; at += bytes) {
      value += <i32>(popcnt(load<u64>(at, VP)) - popcnt(load<u64>(at, VN)));
    }
    store<i32>(i >> 1, value, VALUES);
  }
}

function scatter(indices: usize, from: usize, to: usize, out: usize, isWide: bool): void {
  if (isWide) {
    for (let at = from; at < to; at += 4)
      store<i32>(out + (load<u32>(indices + at) << 2), load<i32>(at, VALUES));
  } else {
    for (let at = from; at < to; at += 4)
      store<u8>(out + load<u32>(indices + at), load<i32>(at, VALUES));
  }
}

/** Writes the distance to each item in the lanes `from` to `to` at its index, as a u8 or an i32. */
export function sweepShelf(
  kind: i32,
  address: usize,
  from: i32,
  to: i32,
  query: usize,
  length: i32,
  out: usize,
  isWide: bool,
): void {
  const shelf = changetype<Shelf>(address);
  const laneBytes = shelf.laneBytes;
  const tileBytes = min(MAX_TILE_BYTES, STATE_BYTES / shelf.words) & ~15;
  for (let offset = (from * laneBytes) & ~15; offset < to * laneBytes; offset += tileBytes) {
    const bytes = min(tileBytes, (to * laneBytes - offset + 15) & ~15);
    startTile(shelf, offset, bytes);
    if (kind == LEVENSHTEIN) sweepAs<Levenshtein>(shelf, offset, bytes, query, length);
    else if (kind == OSA) sweepAs<Osa>(shelf, offset, bytes, query, length);
    else sweepAs<Indel>(shelf, offset, bytes, query, length);

    if (kind == INDEL) deriveVn(shelf, offset, bytes);
    if (laneBytes < 8) scoreNarrowLanes(laneBytes, bytes, length);
    else scoreWideLanes(shelf.words, bytes, length);
    const first = offset / laneBytes;
    const lanes = min(to - first, bytes / laneBytes);
    scatter(shelf.indices + 4 * first, 4 * max(from - first, 0), 4 * lanes, out, isWide);
  }
}
