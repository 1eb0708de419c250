// Jaro-Winkler. Each symbol of one sequence takes the first equal symbol of the other that is free
// and within reach. Both sequences give the same matches as the taker.

import { lengthOf, startOf } from "./items";
import { Lanes, matchLanes, MAX_LANE_LENGTH } from "./jaro-lanes";

export { widen } from "./text";

const NONE = i32.MAX_VALUE;
const TAKEN = -1;

function reachOf(m: i32, n: i32): i32 {
  return max((max(m, n) >> 1) - 1, 0);
}

/** `crossed` counts the places where the two lists of matched symbols differ. */
function score(a: usize, m: i32, b: usize, n: i32, matches: i32, crossed: i32, weight: f64): f64 {
  const inOrder = <f64>(matches - (crossed >> 1)) / <f64>max(matches, 1);
  const jaro = (<f64>matches / <f64>max(m, 1) + <f64>matches / <f64>max(n, 1) + inOrder) / 3;
  if (jaro <= 0.7) return m + n == 0 ? 1 : jaro;
  const agreeing = i32x4.bitmask(i32x4.eq(v128.load(a), v128.load(b)));
  const prefix = min(ctz(~agreeing), min(m, n));
  return jaro + <f64>prefix * weight * (1 - jaro);
}

function entryOf(table: usize, symbol: usize): usize {
  return table + (load<u32>(symbol) << 2);
}

/**
 * Any pair, in linear time: the places of each symbol in b form a list, which is used up from the
 * front. `heads` has 4 bytes for each code, and `spare` 8 for each symbol of b.
 */
export function similarity(
  a: usize,
  m: i32,
  b: usize,
  n: i32,
  weight: f64,
  heads: usize,
  spare: usize,
): f64 {
  const next = spare;
  const matched = spare + (n << 2);
  for (let i = 0; i < m; i++) store<i32>(entryOf(heads, a + (i << 2)), NONE);
  for (let j = n - 1; j >= 0; j--) {
    const head = entryOf(heads, b + (j << 2));
    // The head of a symbol that a lacks holds old data, which must not pass for TAKEN.
    store<i32>(next + (j << 2), max(load<i32>(head), 0));
    store<i32>(head, j);
  }

  const reach = reachOf(m, n);
  let matches = 0;
  for (let i = 0; i < m; i++) {
    const head = entryOf(heads, a + (i << 2));
    let j = load<i32>(head);
    while (j < i - reach) j = load<i32>(next + (j << 2));
    store<i32>(head, j);
    if (j > i + reach) continue;
    store<i32>(head, load<i32>(next + (j << 2)));
    store<i32>(next + (j << 2), TAKEN);
    store<i32>(matched + (matches++ << 2), load<i32>(a + (i << 2)));
  }

  let crossed = 0;
  for (let j = 0, rank = 0; rank < matches; j++) {
    const isTaken = <i32>(load<i32>(next + (j << 2)) == TAKEN);
    crossed += isTaken & (<i32>(load<i32>(b + (j << 2)) != load<i32>(matched + (rank << 2))));
    rank += isTaken;
  }
  return score(a, m, b, n, matches, crossed, weight);
}

/** Sets the masks of a word, or clears them again. */
function toggleMasks(word: usize, length: i32, masks: usize): void {
  for (let j = 0; j < length; j++) {
    const mask = entryOf(masks, word + (j << 2));
    store<u32>(mask, load<u32>(mask) ^ (1 << j));
  }
}

/**
 * Scores one vector of items, whose indices lie from `first` to `end`, against a word. The score of
 * an item that is too long for a lane means nothing.
 */
function scoreInLanes<Lane>(
  word: usize,
  n: i32,
  starts: usize,
  first: usize,
  end: usize,
  weight: f64,
  masks: usize,
  out: usize,
): void {
  let longest = 0;
  for (let at = first, lane = 0; at < end; at += 4, lane++) {
    const index = load<i32>(at);
    const m = lengthOf(starts, index);
    if (m > MAX_LANE_LENGTH) continue;
    Lanes.load<Lane>(lane, startOf(starts, index), m, reachOf(m, n), masks);
    longest = max(longest, m);
  }
  matchLanes<Lane>(longest);
  for (let at = first, lane = 0; at < end; at += 4, lane++) {
    const index = load<i32>(at);
    const item = startOf(starts, index);
    const m = lengthOf(starts, index);
    const matches = Lanes.matches<Lane>(lane);
    const crossed = Lanes.crossed<Lane>(lane);
    store<f64>(
      out + (index << 3),
      inline.always(score(item, m, word, n, matches, crossed, weight)),
    );
  }
}

/** `masks` is like `heads`, but all zeros. */
export function similarities(
  query: usize,
  n: i32,
  starts: usize,
  indices: usize,
  count: i32,
  weight: f64,
  heads: usize,
  masks: usize,
  spare: usize,
  out: usize,
): void {
  const end = indices + (count << 2);
  const isWord = n <= 32;
  if (isWord) {
    toggleMasks(query, n, masks);
    const step = n <= 16 ? 32 : 16;
    for (let at = indices; at < end; at += step) {
      const last = min(at + step, end);
      if (n <= 16) scoreInLanes<u16>(query, n, starts, at, last, weight, masks, out);
      else scoreInLanes<u32>(query, n, starts, at, last, weight, masks, out);
    }
    toggleMasks(query, n, masks);
  }
  for (let at = indices; at < end; at += 4) {
    const index = load<i32>(at);
    const m = lengthOf(starts, index);
    if (isWord && m <= MAX_LANE_LENGTH) continue;
    const value = similarity(startOf(starts, index), m, query, n, weight, heads, spare);
    store<f64>(out + (index << 3), value);
  }
}
