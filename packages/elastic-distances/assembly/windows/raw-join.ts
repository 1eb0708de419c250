import { BAND, channels, count, length, limits, offer, samplesOf } from "./join-state";
import { at, pairAt, put, putPair, square, sumOfLanes } from "./memory";

// Along a diagonal, a squared distance gains the pair of samples that enters the windows and loses
// the pair that leaves. Each step rounds by at most ε times its size, so the sizes so far, summed,
// bound the error. When a distance gets small beside that sum, as after a spike, it is redone.

/** Keeps the relative error of a squared distance under 2⁻²⁸. */
const MAX_WEAR: f64 = 16777216;

const distances = memory.data(8 * BAND, 16);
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

/** Looks closely at the two pairs from `k` on, if they exist. */
function inspect(i: i32, j: i32, width: i32, k: i32): void {
  for (const end = min(k + 2, width); k < end; k++) {
    if (i == 0 || at(distances, k) * MAX_WEAR < at(wear, k)) {
      put(distances, k, squaredDistance(i, j + k));
      put(wear, k, 0);
    }
    offer(i, j + k, at(distances, k));
  }
}

/** Moves one channel on to the pairs (i, j + k). After the last, it inspects those that matter. */
export function advanceRaw(channel: i32, i: i32, j: i32, width: i32): void {
  const leaving = v128.load64_splat(samplesOf(channel, i - 1));
  const entering = v128.load64_splat(samplesOf(channel, i + length - 1));
  const othersLeaving = samplesOf(channel, j - 1);
  const othersEntering = samplesOf(channel, j + length - 1);
  const limit = f64x2.splat(at(limits, i));
  const otherLimits = limits + 8 * <usize>j;
  const isLast = channel == channels - 1;
  for (let k = 0; k < width; k += 2) {
    const peak = f64x2.add(
      pairAt(distances, k),
      square(f64x2.sub(entering, pairAt(othersEntering, k))),
    );
    const distance = f64x2.sub(peak, square(f64x2.sub(leaving, pairAt(othersLeaving, k))));
    const worn = f64x2.add(pairAt(wear, k), peak);
    putPair(distances, k, distance);
    putPair(wear, k, worn);
    const trusted = f64x2.mul(worn, f64x2.splat(1 / MAX_WEAR));
    const bar = f64x2.pmax(f64x2.pmax(pairAt(otherLimits, k), limit), trusted);
    if (v128.any_true(f64x2.lt(distance, bar)) && isLast) inspect(i, j, width, k);
  }
}

/** Takes in the diagonals from `first` on, at most `BAND` of them. */
export function sweepRaw(first: i32, diagonals: i32): void {
  for (let k = 0; k < diagonals; k += 2) inspect(0, first, diagonals, k);
  for (let i = 1, j = first + 1; j < count; i++, j++) {
    for (let channel = 0; channel < channels; channel++)
      advanceRaw(channel, i, j, min(diagonals, count - j));
  }
}
