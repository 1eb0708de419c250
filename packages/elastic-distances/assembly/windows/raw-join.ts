import {
  BAND,
  channels,
  count,
  length,
  limits,
  nextClose,
  offer,
  row,
  samplesOf,
} from "./join-state";
import { at, from, pairAt, put, square, sumOfLanes } from "./memory";

// Along a diagonal, a squared distance gains the pair of samples that enters the windows and loses
// the pair that leaves. Each step rounds by at most ε times its size, so the sizes so far, summed,
// bound the error. When a distance gets small beside that sum, as after a spike, it is redone.

/** Keeps the relative error of a squared distance under 2⁻²⁸. */
const MAX_WEAR: f64 = 16777216;

const wear = memory.data(8 * BAND, 16);

function squaredDistance(i: i32, j: i32): f64 {
  let sum = f64x2.splat(0);
  let tail = 0.0;
  for (let channel = 0; channel < channels; channel++) {
    const a = samplesOf(channel, i);
    const b = samplesOf(channel, j);
    for (let k = 0; k + 1 < length; k += 2)
      sum = f64x2.add(sum, square(f64x2.sub(pairAt(a, k), pairAt(b, k))));
    const gap = at(a, length - 1) - at(b, length - 1);
    if (length & 1) tail += gap * gap;
  }
  return sumOfLanes(sum) + tail;
}

/** Computes afresh the pairs (i, j + k) that are worn, or all of the first row. */
function redo(i: i32, j: i32, width: i32): void {
  for (let k = 0; k < width; k++) {
    if (i > 0 && at(row, k) * MAX_WEAR >= at(wear, k)) continue;
    put(row, k, squaredDistance(i, j + k));
    put(wear, k, 0);
  }
}

const IS_WORN = 1;
const IS_CLOSE = 2;

/** Moves one channel on to the pairs (i, j + k). After the last, tells what any of them is. */
export function advanceRaw(channel: i32, i: i32, j: i32, width: i32): i32 {
  const leaving = v128.load64_splat(samplesOf(channel, i - 1));
  const entering = v128.load64_splat(samplesOf(channel, i + length - 1));
  const limit = v128.load64_splat(from(limits, i));
  const othersLeaving = samplesOf(channel, j - 1);
  const othersEntering = samplesOf(channel, j + length - 1);
  const otherLimits = from(limits, j);
  let isWorn = f64x2.splat(0);
  let isClose = f64x2.splat(0);
  let k: usize = 0;
  do {
    const gained = square(f64x2.sub(entering, v128.load(othersEntering + k)));
    const peak = f64x2.add(v128.load(k, row), gained);
    const distance = f64x2.sub(peak, square(f64x2.sub(leaving, v128.load(othersLeaving + k))));
    const worn = f64x2.add(v128.load(k, wear), peak);
    v128.store(k, distance, row);
    v128.store(k, worn, wear);
    isWorn = v128.or(isWorn, f64x2.lt(f64x2.mul(distance, f64x2.splat(MAX_WEAR)), worn));
    isClose = v128.or(isClose, f64x2.lt(distance, f64x2.pmax(v128.load(otherLimits + k), limit)));
  } while ((k += 16) < <usize>width * 8);
  return (v128.any_true(isWorn) ? IS_WORN : 0) | (v128.any_true(isClose) ? IS_CLOSE : 0);
}

/** Takes in the rows `top` ≤ i < `bottom` of up to `BAND` diagonals. Rows must come in order. */
export function sweepRaw(first: i32, diagonals: i32, top: i32, bottom: i32): void {
  for (let i = top, j = first + top; i < bottom && j < count; i++, j++) {
    const width = min(diagonals, count - j);
    let found = IS_WORN;
    for (let c = 0; c < channels && i > 0; c++) found = advanceRaw(c, i, j, width);
    if (found & IS_WORN) redo(i, j, width);
    if (!found) continue;
    for (let k = 0; (k = nextClose(i, j, k, width, 0)) < width; k++) offer(i, j + k, at(row, k));
  }
}
