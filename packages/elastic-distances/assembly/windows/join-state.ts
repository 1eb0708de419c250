import { at, from, pairAt, put } from "./memory";

// A self-join keeps its state here, so it needs an instance of the kernel to itself.

/** The most diagonals that one sweep takes. Their running sums stay in the fastest cache. */
export const BAND = 256;
/** For the row at hand, the squared distances of the pairs (i, j + k), less some `own` part. */
export const row = memory.data(8 * (BAND + 2), 16);

export let channels: i32;
export let length: i32;
export let count: i32;
let series: usize;
let stride: usize;
/** Each window's best distance, and the start of that neighbour. */
let distances: usize;
let neighbors: usize;
/** A squared distance at or above a window's limit cannot improve it. */
export let limits: usize;
/** How far above the true one a squared distance from the running sums may be. */
let slack: f64;

/**
 * `series` holds the channels, `stride` bytes apart. The other three arrays have an entry for each
 * window, and start as infinity, −1 and infinity.
 */
export function setUpJoin(
  seriesAt: usize,
  channelStride: usize,
  channelCount: i32,
  windowLength: i32,
  windowCount: i32,
  distancesAt: usize,
  neighborsAt: usize,
  limitsAt: usize,
  squaredSlack: f64,
): void {
  series = seriesAt;
  stride = channelStride;
  channels = channelCount;
  length = windowLength;
  count = windowCount;
  distances = distancesAt;
  neighbors = neighborsAt;
  limits = limitsAt;
  slack = squaredSlack;
}

/** One channel's part of an array that is laid out as the series is, from position `i` on. */
export function channelOf(array: usize, channel: i32, i: i32): usize {
  return from(array + <usize>channel * stride, i);
}

export function samplesOf(channel: i32, i: i32): usize {
  return channelOf(series, channel, i);
}

/** The first pair of the row from `k` on that might improve either window, or else `width` or more. */
export function nextClose(i: i32, j: i32, k: i32, width: i32, own: f64): i32 {
  const limit = v128.load64_splat(from(limits, i));
  const otherLimits = from(limits, j);
  do {
    const squared = f64x2.add(pairAt(row, k), f64x2.splat(own));
    const lanes = i64x2.bitmask(f64x2.lt(squared, f64x2.pmax(pairAt(otherLimits, k), limit)));
    if (lanes) return k + ctz(lanes);
  } while ((k += 2) < width);
  return width;
}

function improve(window: i32, neighbor: i32, distance: f64): void {
  if (distance >= at(distances, window)) return;
  put(distances, window, distance);
  store<i32>(neighbors + 4 * <usize>window, neighbor);
  put(limits, window, distance > 0 ? distance * distance + slack : -Infinity);
}

/** Takes a pair's squared distance. Of equal ones, the first to come stays. */
export function offer(i: i32, j: i32, squared: f64): void {
  const distance = sqrt(squared);
  improve(i, j, distance);
  improve(j, i, distance);
}
