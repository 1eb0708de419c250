// One pair, in stripes of 128 rows. A stripe runs along the text with its column in registers, and
// leaves its bottom row for the next stripe. Only the masks of one stripe exist at a time, so
// memory is linear whatever the alphabet. Sequences are arrays of 32-bit codes.

import { Step } from "./recurrences";

export const STRIPE_ROWS = 128;

// The bytes of one column's carries. All zero means "1 more than the cell to the left".
const HQ = 0;
const HN = 1;
const SWAP = 2;

/** For each code, 16 bytes: the rows of the stripe that hold it. */
let masks: usize = 0;
/** For each symbol of the text, 4 bytes: what the last stripe passes down. */
let carries: usize = 0;

export function useMemory(forMasks: usize, forCarries: usize): void {
  masks = forMasks;
  carries = forCarries;
}

function maskOf(table: usize, symbol: usize): usize {
  return table + (load<u32>(symbol) << 4);
}

/** Only the masks of the text's codes are ever read, so the others may hold anything. */
export function resetMasks(codes: usize, length: i32, mask: v128): void {
  const table = masks;
  for (let at = codes, end = codes + (length << 2); at < end; at += 4) {
    v128.store(maskOf(table, at), mask);
  }
}

export function markRows(pattern: usize, rows: i32): void {
  const table = masks;
  let bit = (<u64>1) << -rows;
  for (let row = STRIPE_ROWS - rows; row < STRIPE_ROWS; row++, pattern += 4, bit = rotl(bit, 1)) {
    const word = maskOf(table + ((row >> 6) << 3), pattern);
    store<u64>(word, load<u64>(word) | bit);
  }
}

/** The first stripe is the short one, so that each ends on its last bit. */
export function rowsOfFirstStripe(patternLength: i32): i32 {
  return ((patternLength - 1) & (STRIPE_ROWS - 1)) + 1;
}

/** The bits of a stripe's rows, without the padding. */
export function rowBits(rows: i32): v128 {
  const all = <u64>-1;
  return i64x2(rows > 64 ? all << -rows : 0, rows >= 64 ? all : ~(all >> rows));
}

/** Makes the row above the stripe climb by `slope`, 0 or 1, from column `from` to column `to`. */
export function setTopRow(from: i32, to: i32, slope: i32): void {
  for (let at = carries + (from << 2), end = carries + (to << 2); at < end; at += 4) {
    store<u32>(at, 1 - slope);
  }
}

/** How much the bottom row climbs from `column` to the next. */
export function slopeAt(column: i32): i32 {
  const at = carries + (column << 2);
  return 1 - <i32>load<u8>(at, Recurrence.substitutes ? HQ : HN) - <i32>load<u8>(at, HN);
}

/**
 * Runs a stripe from column `from`, where each cell is taken to be 1 more than the one above, to
 * column `to`. Gives how much that last column climbs from the row above the stripe to its bottom.
 */
export function sweepStripe(text: usize, from: i32, to: i32, rows: i32): i32 {
  const table = masks;
  const toCarry = carries - text;
  // A stripe is two words, whose chains of dependent operations overlap in the processor.
  let vpA = <u64>i64x2.extract_lane(rowBits(rows), 0);
  let vpB = <u64>i64x2.extract_lane(rowBits(rows), 1);
  let vnA: u64 = 0;
  let vnB: u64 = 0;
  let d0A: u64 = 0;
  let d0B: u64 = 0;
  let lastEqA: u64 = 0;
  let lastEqB: u64 = 0;

  for (let at = text + (from << 2), end = text + (to << 2); at < end; at += 4) {
    const carry = at + toCarry;
    let eqA = load<u64>(maskOf(table, at));
    let eqB = load<u64>(maskOf(table, at), 8);
    if (Recurrence.transposes) {
      const swapsA = Step.swaps(eqA, d0A);
      const swapsB = Step.swaps(eqB, d0B);
      const matchesA = Step.withSwaps(eqA, lastEqA, (swapsA << 1) + load<u8>(carry, SWAP));
      const matchesB = Step.withSwaps(eqB, lastEqB, (swapsB << 1) + (swapsA >> 63));
      store<u8>(carry, swapsB >> 63, SWAP);
      lastEqA = eqA;
      lastEqB = eqB;
      eqA = matchesA;
      eqB = matchesB;
    }

    const sumA = (eqA & vpA) + (vpA + load<u8>(carry, HN));
    const hnOutA = Step.hn(eqA, vpA, sumA) >> 63;
    const hqA = Step.hq<u64>(eqA, vpA, vnA, sumA);
    const hqAboveA = (hqA << 1) + load<u8>(carry, HQ);
    d0A = Step.d0(eqA, vpA, vnA, sumA);
    vpA = Step.vp<u64>(eqA, vpA, vnA, sumA, hqAboveA);
    vnA = Step.vn(eqA, vnA, hqAboveA);

    const sumB = (eqB & vpB) + (vpB + hnOutA);
    const hqB = Step.hq<u64>(eqB, vpB, vnB, sumB);
    const hqAboveB = (hqB << 1) + (hqA >> 63);
    store<u8>(carry, Step.hn(eqB, vpB, sumB) >> 63, HN);
    if (Recurrence.substitutes) store<u8>(carry, hqB >> 63, HQ);
    d0B = Step.d0(eqB, vpB, vnB, sumB);
    vpB = Step.vp<u64>(eqB, vpB, vnB, sumB, hqAboveB);
    vnB = Step.vn(eqB, vnB, hqAboveB);
  }
  const rises = <i32>(popcnt(vpA) + popcnt(vpB));
  return rises - (Recurrence.substitutes ? <i32>(popcnt(vnA) + popcnt(vnB)) : rows - rises);
}

/**
 * For a pattern that fits the second word of a stripe, under a top row of 0: writes the bottom row
 * from column 1 on. With no carries to pass, that takes one pass and half the work.
 */
export function sweepWord(text: usize, length: i32, rows: i32, out: usize): void {
  const table = masks;
  const toOut = out - text;
  let vp = <u64>i64x2.extract_lane(rowBits(rows), 1);
  let vn: u64 = 0;
  let d0: u64 = 0;
  let lastEq: u64 = 0;
  let value = rows;
  for (let at = text, end = text + (length << 2); at < end; at += 4) {
    let eq = load<u64>(maskOf(table, at), 8);
    if (Recurrence.transposes) {
      const matches = Step.withSwaps(eq, lastEq, Step.swaps(eq, d0) << 1);
      lastEq = eq;
      eq = matches;
    }
    const sum = (eq & vp) + vp;
    const hq = Step.hq<u64>(eq, vp, vn, sum);
    const hqAbove = (hq << 1) + 1;
    value += 1 - <i32>(hq >> 63) - <i32>(Step.hn(eq, vp, sum) >> 63);
    store<i32>(at + toOut, value, 4);
    d0 = Step.d0(eq, vp, vn, sum);
    vp = Step.vp<u64>(eq, vp, vn, sum, hqAbove);
    vn = Step.vn(eq, vn, hqAbove);
  }
}
