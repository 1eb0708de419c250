import { BAND, channels, count, length, limits, offer, samplesOf } from "./join-state";
import { at, from, pairAt, put, square, sumOfLanes } from "./memory";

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

/** Offers the pairs (i, j + k) that might improve either window, after redoing the worn ones. */
function inspect(i: i32, j: i32, width: i32): void {
  for (let k = 0; k < width; k++) {
    if (i == 0 || at(distances, k) * MAX_WEAR < at(wear, k)) {
      put(distances, k, squaredDistance(i, j + k));
      put(wear, k, 0);
    }
    const squared = at(distances, k);
    if (squared < at(limits, i) || squared < at(limits, j + k)) offer(i, j + k, squared);
  }
}

/** Moves one channel on to the pairs (i, j + k). After the last, true if any is worth a look. */
export function advanceRaw(channel: i32, i: i32, j: i32, width: i32): bool {
  const leaving = v128.load64_splat(samplesOf(channel, i - 1));
  const entering = v128.load64_splat(samplesOf(channel, i + length - 1));
  const limit = f64x2.splat(at(limits, i));
  const othersLeaving = samplesOf(channel, j - 1);
  const othersEntering = samplesOf(channel, j + length - 1);
  const otherLimits = from(limits, j);
  let isClose = f64x2.splat(0);
  let k: usize = 0;
  do {
    const gained = square(f64x2.sub(entering, v128.load(othersEntering + k)));
    const peak = f64x2.add(v128.load(k, distances), gained);
    const distance = f64x2.sub(peak, square(f64x2.sub(leaving, v128.load(othersLeaving + k))));
    const worn = f64x2.add(v128.load(k, wear), peak);
    v128.store(k, distance, distances);
    v128.store(k, worn, wear);
    const leastTrusted = f64x2.mul(worn, f64x2.splat(1 / MAX_WEAR));
    const bar = f64x2.pmax(f64x2.pmax(v128.load(otherLimits + k), limit), leastTrusted);
    isClose = v128.or(isClose, f64x2.lt(distance, bar));
  } while ((k += 16) < <usize>width * 8);
  return v128.any_true(isClose);
}

/** Takes in the diagonals from `first` on, at most `BAND` of them. */
export function sweepRaw(first: i32, diagonals: i32): void {
  inspect(0, first, diagonals);
  for (let i = 1, j = first + 1; j < count; i++, j++) {
    const width = min(diagonals, count - j);
    let isClose = false;
    for (let channel = 0; channel < channels; channel++) isClose = advanceRaw(channel, i, j, width);
    if (isClose) inspect(i, j, width);
  }
}
