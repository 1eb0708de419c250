// A shelf holds items of like length as bit masks, an item to a SIMD lane. An item that is longer
// than a lane takes the same lane in several words:
//
//   masks[row][word][lane]    row 0: the bits that are not padding
//                             others: where the item has a symbol with a certain digit
//
// Symbols are numbered from 1 and written in base 128, with 128 rows for each place. A symbol's mask
// is the AND of its digits' rows, so even a huge alphabet takes few rows. No item holds number 0.
//
// On Indel's shelves of three words or more, the top bit of each word is a guard: a symbol that
// matches nothing, and so adds 1 to the distance. See indel-by-fours.ts.

import { setBit } from "./bits";
import { lengthOf, startOf } from "./items";

const DIGIT_BITS = 7;
const RADIX = 1 << DIGIT_BITS;

/** The most bytes that `Masks.of` gives at once. */
export const MAX_TILE_BYTES = 1024;
const combined = memory.data(MAX_TILE_BYTES, 16);

/** For each code, its number. */
let numbers: usize = 0;
let places = 1;
export let maskRows = 0;

@unmanaged
export class Shelf {
  masks: usize;
  /** The index of the item in each lane. */
  indices: usize;
  /** The bytes that one word of all the items takes, in whole vectors. */
  wordBytes: i32;
  laneBytes: i32;
  words: i32;
  count: i32;
}

/** Numbers the codes from `start` to `end` in a zeroed table, and gives the rows that masks need. */
export function numberSymbols(start: usize, end: usize, table: usize): i32 {
  let count = 0;
  for (let at = start; at < end; at += 4) {
    const entry = table + (load<u32>(at) << 2);
    if (load<i32>(entry) == 0) store<i32>(entry, ++count);
  }
  numbers = table;
  for (places = 1; count >= RADIX; count >>= DIGIT_BITS) places++;
  return (maskRows = 2 + (places - 1) * RADIX + count);
}

function rowOf(symbol: usize, place: i32): i32 {
  const number = load<i32>(numbers + (load<u32>(symbol) << 2));
  return 1 + place * RADIX + ((number >> (place * DIGIT_BITS)) & (RADIX - 1));
}

export function guardsOf(shelf: Shelf): i32 {
  return !Recurrence.substitutes && shelf.words > 2 ? shelf.words : 0;
}

/** Where a word starts in row 0. */
export function wordOf(shelf: Shelf, word: i32): usize {
  return shelf.masks + word * shelf.wordBytes;
}

/** Fills a shelf's zeroed masks from its items. */
export function shelve(address: usize, starts: usize): void {
  const shelf = changetype<Shelf>(address);
  for (let lane = 0; lane < shelf.count; lane++) {
    const index = load<i32>(shelf.indices + (lane << 2));
    shelveItem(shelf, lane, startOf(starts, index), lengthOf(starts, index));
  }
}

function shelveItem(shelf: Shelf, lane: i32, codes: usize, length: i32): void {
  const laneBits = shelf.laneBytes << 3;
  const rowBytes = shelf.words * shelf.wordBytes;
  const guards = guardsOf(shelf);
  for (let word = 0; word < guards; word++) setBit(wordOf(shelf, word), lane * 64 + 63);
  for (let row = shelf.words * laneBits - guards - length, i = 0; i < length; i++, row++) {
    const bit = guards > 0 ? row + row / 63 : row;
    const word = wordOf(shelf, bit >> ctz(laneBits));
    const position = lane * laneBits + (bit & (laneBits - 1));
    setBit(word, position);
    for (let place = 0; place < places; place++) {
      setBit(word + rowOf(codes + (i << 2), place) * rowBytes, position);
    }
  }
}

/** Whether numbers have one digit, so that each row is a symbol's mask. */
export function hasPlainMasks(): bool {
  return places == 1;
}

/** The row for position j of a sequence, or that of number 0 before its start. */
export function plainRowOf(codes: usize, j: i32): i32 {
  return j < 0 ? 1 : 1 + load<i32>(numbers + (load<u32>(codes + (j << 2)) << 2));
}

export class Masks {
  /** Where a symbol's mask is, for the `bytes` of lanes that row 0 has at `lanes`. */
  @inline static of(lanes: usize, rowBytes: i32, symbol: usize, bytes: usize): usize {
    let mask = lanes + rowOf(symbol, 0) * rowBytes;
    for (let place = 1; place < places; place++) {
      const digit = lanes + rowOf(symbol, place) * rowBytes;
      for (let i: usize = 0; i < bytes; i += 16) {
        v128.store(combined + i, v128.and(v128.load(mask + i), v128.load(digit + i)));
      }
      mask = combined;
    }
    return mask;
  }
}
