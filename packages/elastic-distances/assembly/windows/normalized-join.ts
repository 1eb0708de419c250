import {
  BAND,
  channelOf,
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

// For z-normalised windows, distance² = |i|² + |j|² − 2 · scale[i] · scale[j] · product(i, j), where
// the product is that of the two windows less their means. Along a diagonal it takes the step
//
//     product(i, j) = product(i − 1, j − 1) + df[i] · dg[j] + df[j] · dg[i]
//
// of Zimmerman et al., "Matrix Profile XIV". A step rounds by about ε times the norms of the two
// windows. So when the energies that have gone by dwarf a window's own, as after a spike, that
// window is a restart: its products are computed afresh.

/** The most energy that may go by without a restart, over the energy of the window at hand. */
export const MAX_DRIFT: f64 = 65536;
/** Windows this close count as equal, so that rounding noise ends the search for their neighbour. */
const NEGLIGIBLE_SQUARED: f64 = 1e-14;

// These are laid out as the series is.
let centres: usize;
let scales: usize;
let df: usize;
let dg: usize;
let nextRestarts: usize;
/**
 * By window: |window|² over all channels, plus that of a window with no flat channel. Nearly every
 * row's own window is such, and the hot loop is quicker with nothing more to add.
 */
let norms: usize;
/** `BAND` running products for each channel. */
let products: usize;
/** A squared distance below this is too small to take from the running products. */
let leastTrusted: f64;

/** `work` has room for three arrays like the series, `norms`, and `products`, all zero. */
export function setUpNormalized(
  centresAt: usize,
  scalesAt: usize,
  energies: usize,
  work: usize,
  trusted: f64,
): void {
  centres = centresAt;
  scales = scalesAt;
  leastTrusted = trusted;
  df = work;
  dg = channelOf(df, channels, 0);
  nextRestarts = channelOf(dg, channels, 0);
  norms = channelOf(nextRestarts, channels, 0);
  products = channelOf(norms, 1, 0);
  for (let w = 0; w < count; w++) put(norms, w, <f64>length * channels);
  for (let channel = 0; channel < channels; channel++) findSteps(channel, energies);
}

function findSteps(channel: i32, energies: usize): void {
  const samples = samplesOf(channel, 0);
  const centre = channelOf(centres, channel, 0);
  const restarts = channelOf(nextRestarts, channel, 0);
  let drift = 0.0;
  let unlinked = 0;
  for (let w = 0; w < count; w++) {
    const energy = at(channelOf(energies, channel, 0), w);
    const isFlat = at(channelOf(scales, channel, 0), w) == 0;
    if (!isFlat) put(norms, w, at(norms, w) + <f64>length);
    drift += energy;
    if (w == 0 || (!isFlat && drift > MAX_DRIFT * energy)) {
      // df and dg stay 0, so that the step leaves a fresh product as it is.
      drift = energy;
      while (unlinked <= w) put(restarts, unlinked++, <f64>w);
      continue;
    }
    const entering = at(samples, w + length - 1);
    put(channelOf(df, channel, 0), w, (entering - at(samples, w - 1)) / 2);
    put(
      channelOf(dg, channel, 0),
      w,
      entering - at(samples, w) - at(centre, w) - at(centre, w - 1),
    );
  }
  while (unlinked <= count) put(restarts, unlinked++, <f64>count);
}

/** The product of two windows of a channel or, with `isDistance`, their squared distance. */
function compareWindows(channel: i32, i: i32, j: i32, isDistance: bool): f64 {
  const a = samplesOf(channel, i);
  const b = samplesOf(channel, j);
  const originA = v128.load64_splat(a);
  const originB = v128.load64_splat(b);
  const centreA = v128.load64_splat(channelOf(centres, channel, i));
  const centreB = v128.load64_splat(channelOf(centres, channel, j));
  const scaleA = v128.load64_splat(channelOf(scales, channel, i));
  const scaleB = v128.load64_splat(channelOf(scales, channel, j));
  let sum = f64x2.splat(0);
  let term = f64x2.splat(0);
  let k = 0;
  do {
    sum = f64x2.add(sum, term);
    const x = f64x2.sub(f64x2.sub(pairAt(a, k), originA), centreA);
    const y = f64x2.sub(f64x2.sub(pairAt(b, k), originB), centreB);
    term = isDistance
      ? square(f64x2.sub(f64x2.mul(x, scaleA), f64x2.mul(y, scaleB)))
      : f64x2.mul(x, y);
  } while ((k += 2) < length);
  // With an odd length, the last lane lies outside the windows.
  return sumOfLanes(sum) + (length & 1 ? f64x2.extract_lane(term, 0) : sumOfLanes(term));
}

/** Computes afresh the products (i, j + k) in which either window is a restart. */
function restart(channel: i32, i: i32, j: i32, width: i32): void {
  const next = channelOf(nextRestarts, channel, 0);
  const isWholeRow = <i32>at(next, i) == i;
  for (let other = j; other < j + width; other++) {
    if (!isWholeRow) other = <i32>at(next, other);
    if (other >= j + width) return;
    put(products, channel * BAND + other - j, compareWindows(channel, i, other, false));
  }
}

/** Offers the pairs (i, j + k) that might improve either window. */
function inspect(i: i32, j: i32, width: i32, own: f64): void {
  for (let k = 0; (k = nextClose(i, j, k, width, own)) < width; k++) {
    let squared = at(row, k) + own;
    if (squared < leastTrusted) {
      squared = 0;
      for (let c = 0; c < channels; c++) squared += compareWindows(c, i, j + k, true);
    }
    offer(i, j + k, squared < NEGLIGIBLE_SQUARED ? 0 : squared);
  }
}

/** Moves one channel on to the pairs (i, j + k). After the last, true if any is worth a look. */
export function advanceNormalized(channel: i32, i: i32, j: i32, width: i32): bool {
  const ownDf = v128.load64_splat(channelOf(df, channel, i));
  const ownDg = v128.load64_splat(channelOf(dg, channel, i));
  const ownScale = f64x2.splat(2 * at(channelOf(scales, channel, 0), i));
  const limit = v128.load64_splat(from(limits, i));
  const otherDf = channelOf(df, channel, j);
  const otherDg = channelOf(dg, channel, j);
  const otherScales = channelOf(scales, channel, j);
  const otherLimits = from(limits, j);
  const running = from(products, channel * BAND);
  const soFar = channel == 0 ? from(norms, j) : row;
  let isClose = f64x2.splat(0);
  // V8 lifts the setting up out of a loop only if its test comes last. `k` counts bytes.
  let k: usize = 0;
  do {
    const step = f64x2.add(
      f64x2.mul(ownDf, v128.load(otherDg + k)),
      f64x2.mul(ownDg, v128.load(otherDf + k)),
    );
    const product = f64x2.add(v128.load(running + k), step);
    v128.store(running + k, product);
    const distance = f64x2.sub(
      v128.load(soFar + k),
      f64x2.mul(product, f64x2.mul(ownScale, v128.load(otherScales + k))),
    );
    v128.store(k, distance, row);
    const bar = f64x2.pmax(v128.load(otherLimits + k), limit);
    isClose = v128.or(isClose, f64x2.lt(distance, bar));
  } while ((k += 16) < <usize>width * 8);
  return v128.any_true(isClose);
}

/** Takes in the rows `top` ≤ i < `bottom` of up to `BAND` diagonals. Rows must come in order. */
export function sweepNormalized(first: i32, diagonals: i32, top: i32, bottom: i32): void {
  for (let i = top, j = first + top; i < bottom && j < count; i++, j++) {
    const width = min(diagonals, count - j);
    let isClose = false;
    for (let channel = 0; channel < channels; channel++) {
      restart(channel, i, j, width);
      isClose = advanceNormalized(channel, i, j, width);
    }
    // What flat channels take off the norm of the row's own window.
    const own = at(norms, i) - 2 * <f64>length * channels;
    if (isClose || own < 0) inspect(i, j, width, own);
  }
}
