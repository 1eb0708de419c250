// A crowded shelf is cut into blocks of 128 items, each of which takes one bit of a vector. A cell
// of all their tables is then 8 logical operations, or 4 for Indel, with no carries or shifts and
// no padding up to a lane's width. The names are those of recurrences.ts, for a single cell.
//
//   masks[block][row][position]   rows as in shelf.ts, which must have numbers of one digit
//
// Item i of a block is bit i >> 4 of byte i & 15, so that a bit of every byte is 16 items in order.
// Positions past an item's end hold rubbish, which flows only down, and is left out of the score.

import { setBit } from "./bits";
import { lengthOf, startOf } from "./items";
import { maskRows, plainRowOf, Shelf } from "./shelf";
import { scatter, storeValues, VN, VP } from "./tile";

const BLOCK = 128;

class Cell {
  @inline static hn(eq: v128, vp: v128, vn: v128, hn: v128): v128 {
    return v128.and(vp, Cell.d0(eq, vn, hn));
  }

  @inline static hq(eq: v128, vp: v128, vn: v128, hn: v128): v128 {
    return v128.andnot(v128.or(Cell.d0(eq, vn, hn), vp), vn);
  }

  @inline static vp(eq: v128, vp: v128, vn: v128, hn: v128, hq: v128): v128 {
    if (!Recurrence.substitutes) return v128.or(hn, v128.andnot(vp, eq));
    return v128.or(hn, v128.andnot(hq, Cell.d0(eq, vn, hn)));
  }

  @inline static vn(eq: v128, vn: v128, hn: v128, hq: v128): v128 {
    return v128.andnot(Cell.d0(eq, vn, hn), hq);
  }

  @inline static d0(eq: v128, vn: v128, hn: v128): v128 {
    return v128.or(Recurrence.substitutes ? v128.or(eq, vn) : eq, hn);
  }
}

/** The first block is the one with empty lanes, since a symmetric job's rows run to the end. */
function laneOf(shelf: Shelf, item: i32): i32 {
  return item + (-shelf.count & (BLOCK - 1));
}

function blockOf(shelf: Shelf, item: i32): usize {
  return shelf.masks + (laneOf(shelf, item) / BLOCK) * maskRows * (shelf.words << 4);
}

/** Fills a shelf's zeroed masks from its items. */
export function slice(address: usize, starts: usize): void {
  const shelf = changetype<Shelf>(address);
  const rowBytes = shelf.words << 4;
  for (let item = 0; item < shelf.count; item++) {
    const index = load<i32>(shelf.indices + (item << 2));
    const codes = startOf(starts, index);
    const lane = laneOf(shelf, item);
    const bit = ((lane & 15) << 3) + ((lane >> 4) & 7);
    const block = blockOf(shelf, item);
    for (let i = lengthOf(starts, index) - 1; i >= 0; i--) {
      setBit(block + (i << 4), bit);
      setBit(block + (i << 4) + plainRowOf(codes, i) * rowBytes, bit);
    }
  }
}

/**
 * Takes the rows `from` to `to` through four columns, with what they pass down in registers. The
 * first four are filled up with columns that match nothing, under a level top row, which leave the
 * state as it starts.
 */
function sweepFour(block: usize, rowBytes: usize, query: usize, j: i32, from: i32, to: i32): void {
  const maskA = block + plainRowOf(query, j) * rowBytes;
  const maskB = block + plainRowOf(query, j + 1) * rowBytes;
  const maskC = block + plainRowOf(query, j + 2) * rowBytes;
  const maskD = block + plainRowOf(query, j + 3) * rowBytes;
  let hnA = i64x2(0, 0);
  let hnB = hnA;
  let hnC = hnA;
  let hnD = hnA;
  let hqA = i32x4.splat(j >> 31);
  let hqB = i32x4.splat((j + 1) >> 31);
  let hqC = i32x4.splat((j + 2) >> 31);
  let hqD = hnA;
  const end = (<usize>to) << 4;
  let at = (<usize>from) << 4;
  do {
    const vpA = v128.load(at, VP);
    const vnA = Recurrence.substitutes ? v128.load(at, VN) : vpA;

    const eqA = v128.load(maskA + at);
    const vpB = Cell.vp(eqA, vpA, vnA, hnA, hqA);
    const vnB = Cell.vn(eqA, vnA, hnA, hqA);
    hqA = Cell.hq(eqA, vpA, vnA, hnA);
    hnA = Cell.hn(eqA, vpA, vnA, hnA);

    const eqB = v128.load(maskB + at);
    const vpC = Cell.vp(eqB, vpB, vnB, hnB, hqB);
    const vnC = Cell.vn(eqB, vnB, hnB, hqB);
    hqB = Cell.hq(eqB, vpB, vnB, hnB);
    hnB = Cell.hn(eqB, vpB, vnB, hnB);

    const eqC = v128.load(maskC + at);
    const vpD = Cell.vp(eqC, vpC, vnC, hnC, hqC);
    const vnD = Cell.vn(eqC, vnC, hnC, hqC);
    hqC = Cell.hq(eqC, vpC, vnC, hnC);
    hnC = Cell.hn(eqC, vpC, vnC, hnC);

    const eqD = v128.load(maskD + at);
    v128.store(at, Cell.vp(eqD, vpD, vnD, hnD, hqD), VP);
    if (Recurrence.substitutes) v128.store(at, Cell.vn(eqD, vnD, hnD, hqD), VN);
    hqD = Cell.hq(eqD, vpD, vnD, hnD);
    hnD = Cell.hn(eqD, vpD, vnD, hnD);
  } while ((at += 16) < end);
}

/** 1 in each byte that has the chosen bit. */
function hasBit(bits: v128, chosen: v128): v128 {
  return i8x16.min_u(v128.and(bits, chosen), i8x16.splat(1));
}

/**
 * A row of the last column is worth 2 if it rises, 1 if it is level and 0 if it falls. Two level
 * rows make a 2 as well, so that only one bit a row is left to count, in a byte for each item.
 */
function scoreBlock(block: usize, rowBytes: usize, length: i32): void {
  let ones = i64x2(0, 0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const vp = v128.load(at, VP);
    const vn = Recurrence.substitutes ? v128.load(at, VN) : v128.not(vp);
    const rises = v128.and(vp, v128.load(block + at));
    const isLevel = v128.not(v128.and(v128.or(vp, vn), v128.load(block + at)));
    v128.store(at, v128.or(rises, v128.and(isLevel, ones)), VP);
    ones = v128.xor(ones, isLevel);
  }
  const top = i32x4.splat(length - <i32>(rowBytes >> 4));
  for (let bit = 0; bit < 8; bit++) {
    const chosen = i8x16.splat((<i8>1) << (<i8>bit));
    let twos = i64x2(0, 0);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      twos = i8x16.add(twos, hasBit(v128.load(at, VP), chosen));
    }
    const odd = hasBit(ones, chosen);
    const low = i16x8.extmul_low_i8x16_u(twos, i8x16.splat(2));
    const high = i16x8.extmul_high_i8x16_u(twos, i8x16.splat(2));
    storeValues(bit << 6, i16x8.add(low, i16x8.extend_low_i8x16_u(odd)), top);
    storeValues((bit << 6) + 32, i16x8.add(high, i16x8.extend_high_i8x16_u(odd)), top);
  }
}

/**
 * As `sweepShelf`, for Levenshtein or Indel, on the diagonals `lowest` ≤ j − i ≤ `highest`. The rows
 * that a column leaves out keep their state, which stands for insertions above the band and for
 * deletions below it. No item may be longer than 255.
 */
export function sweepSlices(
  address: usize,
  from: i32,
  to: i32,
  query: usize,
  length: i32,
  out: usize,
  isWide: bool,
  lowest: i32,
  highest: i32,
): void {
  const shelf = changetype<Shelf>(address);
  const rowBytes = (<usize>shelf.words) << 4;
  for (let first = from - (laneOf(shelf, from) % BLOCK); first < to; first += BLOCK) {
    const block = blockOf(shelf, first);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      v128.store(at, i64x2(-1, -1), VP);
      v128.store(at, i64x2(0, 0), VN);
    }
    for (let j = -(-length & 3); j < length; j += 4) {
      sweepFour(block, rowBytes, query, j, max(j - highest, 0), min(j + 4 - lowest, shelf.words));
    }
    scoreBlock(block, rowBytes, length);
    const lanes = min(to - first, BLOCK);
    scatter(shelf.indices + 4 * first, 4 * max(from - first, 0), 4 * lanes, out, isWide);
  }
}
