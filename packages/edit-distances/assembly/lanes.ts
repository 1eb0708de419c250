// A query against a shelf, a tile of lanes at a time:
//
//   for each time t
//     for each word w, which is then at symbol t − w of the query
//       for each vector of the tile: one step of the recurrence
//
// The state lives in the first-level cache, not in registers. In return, no step waits for another
// of the same time, so the processor runs them at its full width.

import { add, or, topBit } from "./bits";
import { sweepIndelByFours } from "./indel-by-fours";
import { Step } from "./recurrences";
import { guardsOf, hasPlainMasks, Masks, MAX_TILE_BYTES, Shelf } from "./shelf";
import { D0, HN, HQ, LAST_EQ, STATE_BYTES, SWAP, VN, VP } from "./tile";
import { deriveVn, scatter, scoreNarrowLanes, scoreWideLanes, startTile } from "./tile";

class Lanes {
  /** Moves each lane's bits a row down, and takes in the carry from the word above, if any. */
  @inline static shift<Lane>(bits: v128, carry: usize, isFirst: bool): v128 {
    const shifted = add<Lane, v128>(bits, bits);
    return isFirst ? shifted : or(shifted, v128.load(carry));
  }

  /** Takes one word to the next column. The flags are constants, so each use is its own loop. */
  @inline static advance<Lane>(
    mask: usize,
    state: usize,
    bytes: usize,
    isFirst: bool,
    isLast: bool,
  ): void {
    const toMask = mask - state;
    const end = state + bytes;
    let at = state;
    do {
      const below = at + bytes;
      let eq = v128.load(at + toMask);
      if (Recurrence.transposes) {
        const swaps = Step.swaps(eq, v128.load(at, D0));
        const lastEq = v128.load(at, LAST_EQ);
        v128.store(at, eq, LAST_EQ);
        eq = Step.withSwaps(eq, lastEq, Lanes.shift<Lane>(swaps, SWAP + at, isFirst));
        if (!isLast) v128.store(below, topBit<Lane, v128>(swaps), SWAP);
      }
      const vp = v128.load(at, VP);
      const vn = Recurrence.substitutes ? v128.load(at, VN) : vp;
      const carried = isFirst ? vp : add<Lane, v128>(vp, v128.load(at, HN));
      const sum = add<Lane, v128>(v128.and(eq, vp), carried);
      const hq = Step.hq<v128>(eq, vp, vn, sum);
      const hqAbove = Recurrence.substitutes ? Lanes.shift<Lane>(hq, HQ + at, isFirst) : hq;
      if (!isLast) v128.store(below, topBit<Lane, v128>(Step.hn(eq, vp, sum)), HN);
      if (!isLast && Recurrence.substitutes) v128.store(below, topBit<Lane, v128>(hq), HQ);
      if (Recurrence.transposes) v128.store(at, Step.d0(eq, vp, vn, sum), D0);
      if (Recurrence.substitutes) v128.store(at, Step.vn(eq, vn, hqAbove), VN);
      v128.store(at, Step.vp<v128>(eq, vp, vn, sum, hqAbove), VP);
    } while ((at += 16) < end);
  }
}

function sweepTile<Lane>(
  shelf: Shelf,
  offset: usize,
  bytes: usize,
  query: usize,
  length: i32,
): void {
  // Only the widest lanes come in several words.
  const last = sizeof<Lane>() < 8 ? 0 : shelf.words - 1;
  const wordBytes = shelf.wordBytes;
  const rowBytes = shelf.words * wordBytes;
  const masks = shelf.masks + offset;
  for (let time = 0; time < length + last; time++) {
    for (let word = min(time, last), least = max(time - length + 1, 0); word >= least; word--) {
      const symbol = query + ((time - word) << 2);
      const mask = Masks.of(masks + word * wordBytes, rowBytes, symbol, bytes);
      const state = bytes * word;
      if (last == 0) Lanes.advance<Lane>(mask, 0, bytes, true, true);
      else if (word == 0) Lanes.advance<Lane>(mask, 0, bytes, true, false);
      else if (word < last) Lanes.advance<Lane>(mask, state, bytes, false, false);
      else Lanes.advance<Lane>(mask, state, bytes, false, true);
    }
  }
}

/** Writes the distance to each item in the lanes `from` to `to` at its index, as a u8 or an i32. */
export function sweepShelf(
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
    if (laneBytes == 1) sweepTile<u8>(shelf, offset, bytes, query, length);
    else if (laneBytes == 2) sweepTile<u16>(shelf, offset, bytes, query, length);
    else if (laneBytes == 4) sweepTile<u32>(shelf, offset, bytes, query, length);
    else if (guardsOf(shelf) > 0 && hasPlainMasks())
      sweepIndelByFours(shelf, offset, bytes, query, length);
    else sweepTile<u64>(shelf, offset, bytes, query, length);

    if (!Recurrence.substitutes) deriveVn(shelf, offset, bytes);
    if (laneBytes < 8) scoreNarrowLanes(laneBytes, bytes, length);
    else scoreWideLanes(shelf.words, bytes, length - guardsOf(shelf));
    const first = offset / laneBytes;
    const lanes = min(to - first, bytes / laneBytes);
    scatter(shelf.indices + 4 * first, 4 * max(from - first, 0), 4 * lanes, out, isWide);
  }
}
