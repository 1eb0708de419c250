// A query against a shelf, a tile of lanes at a time:
//
//   for each symbol of the query
//     for each word
//       for each vector of the tile: one step of the recurrence
//
// The state lives in the first-level cache, not in registers. In return, no step of the inner loop
// waits for another, so the processor runs them at its full width.

import { add, or, topBit } from "./bits";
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

  /** How much the last column climbs over one word of one lane. */
  @inline static climb<Recurrence, Lane>(at: usize, rows: usize): i32 {
    const rises = <i32>popcnt<u64>(load<Lane>(at, VP));
    if (substitutes<Recurrence>()) return rises - <i32>popcnt<u64>(load<Lane>(at, VN));
    return 2 * rises - <i32>popcnt<u64>(load<Lane>(rows));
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

function sweepLanes<Recurrence, Lane>(
  shelf: Shelf,
  from: i32,
  to: i32,
  query: usize,
  length: i32,
  out: usize,
  isWide: bool,
): void {
  const laneBytes = <i32>sizeof<Lane>();
  const words = laneBytes < 8 ? 1 : shelf.words;
  const indices = shelf.indices;
  const tileBytes = min(MAX_TILE_BYTES, STATE_BYTES / words) & ~15;
  for (let lane = from; lane < to;) {
    const offset = (lane * laneBytes) & ~15;
    const bytes = min(tileBytes, (to * laneBytes - offset + 15) & ~15);
    startTile(shelf, offset, bytes);
    sweepTile<Recurrence, Lane>(shelf, offset, bytes, query, length);
    const rows = shelf.masks + offset;
    for (const end = min(to, (offset + bytes) / laneBytes); lane < end; lane++) {
      const at = lane * laneBytes - offset;
      let value = length + Tile.climb<Recurrence, Lane>(at, rows + at);
      for (let word = 1; word < words; word++) {
        value += Tile.climb<Recurrence, Lane>(
          at + word * bytes,
          rows + at + word * shelf.wordBytes,
        );
      }
      const index = load<u32>(indices + (lane << 2));
      if (isWide) store<i32>(out + (index << 2), value);
      else store<u8>(out + index, value);
    }
  }
}

/** Writes the distance to each item in the lanes `from` to `to` at its index, as a u8 or an i32. */
export function sweepShelf<Recurrence>(
  shelf: Shelf,
  from: i32,
  to: i32,
  query: usize,
  length: i32,
  out: usize,
  isWide: bool,
): void {
  const bytes = shelf.laneBytes;
  if (bytes == 1) sweepLanes<Recurrence, u8>(shelf, from, to, query, length, out, isWide);
  else if (bytes == 2) sweepLanes<Recurrence, u16>(shelf, from, to, query, length, out, isWide);
  else if (bytes == 4) sweepLanes<Recurrence, u32>(shelf, from, to, query, length, out, isWide);
  else sweepLanes<Recurrence, u64>(shelf, from, to, query, length, out, isWide);
}
