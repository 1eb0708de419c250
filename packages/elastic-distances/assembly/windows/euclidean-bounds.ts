import { backward, forward, multiplyByConjugate, POINT_BYTES } from "./fft";
import { at, from, pairAt, put, putPair, square } from "./memory";

// The query is real, so one complex transform in two lanes correlates it with four blocks.
const BLOCKS = 4;

/** Puts `count` samples less `level` in one of the four slots of each point, and zeros after. */
function fillSlot(slot: usize, size: i32, samples: usize, count: i32, level: f64): void {
  for (let i = 0; i < count; i++) put(slot, BLOCKS * i, at(samples, i) - level);
  for (let i = max(count, 0); i < size; i++) put(slot, BLOCKS * i, 0);
}

function normOfLanes(points: usize, size: i32): v128 {
  let sum = f64x2.splat(0);
  for (let point = points; point < points + <usize>size * POINT_BYTES; point += POINT_BYTES)
    sum = f64x2.add(sum, f64x2.add(square(v128.load(point)), square(v128.load(point, 16))));
  return f64x2.sqrt(sum);
}

/** The spectrum of a query whose mean has been taken away. */
export function transformQuery(
  query: usize,
  length: i32,
  spectrum: usize,
  size: i32,
  roots: usize,
): void {
  memory.fill(spectrum, 0, <usize>size * POINT_BYTES);
  fillSlot(spectrum, size, query, length, 0);
  forward(spectrum, size, roots);
}

/**
 * An upper bound of the query's dot product with each of the first `count` windows, or as many as
 * four blocks hold; returns how many. Rounding is at most `doubt` times the norm of the blocks in a
 * lane, so a spike loosens the bounds near it and no others.
 */
export function correlate(
  samples: usize,
  count: i32,
  length: i32,
  spectrum: usize,
  points: usize,
  size: i32,
  roots: usize,
  doubt: f64,
  products: usize,
): i32 {
  const perBlock = size - length + 1;
  for (let block = 0; block < BLOCKS; block++) {
    const first = min(block * perBlock, count);
    const filled = first < count ? min(size, count - first + length - 1) : 0;
    fillSlot(from(points, block), size, from(samples, first), filled, at(samples, first));
  }
  const margins = f64x2.mul(normOfLanes(points, size), f64x2.splat(doubt));
  forward(points, size, roots);
  multiplyByConjugate(points, spectrum, size);
  backward(points, size, roots);

  const share = 1.0 / <f64>size;
  for (let block = 0; block < BLOCKS; block++) {
    const margin = block & 1 ? f64x2.extract_lane(margins, 1) : f64x2.extract_lane(margins, 0);
    const first = block * perBlock;
    for (let w = 0, end = min(perBlock, count - first); w < end; w++)
      put(products, first + w, at(points, BLOCKS * w + block) * share + margin);
  }
  return min(BLOCKS * perBlock, count);
}

/** Adds a lower bound of |query|² + |window|² − 2 · product for z-normalised windows to `totals`. */
export function addNormalized(
  products: usize,
  scales: usize,
  count: i32,
  queryEnergy: f64,
  windowEnergy: f64,
  totals: usize,
): void {
  for (let w = 0; w < count; w += 2) {
    const scale = pairAt(scales, w);
    const ownEnergy = v128.and(f64x2.splat(windowEnergy), f64x2.gt(scale, f64x2.splat(0)));
    const energy = f64x2.add(f64x2.splat(queryEnergy), ownEnergy);
    const twice = f64x2.mul(f64x2.add(scale, scale), pairAt(products, w));
    putPair(totals, w, f64x2.add(pairAt(totals, w), f64x2.sub(energy, twice)));
  }
}

/** The same for raw windows, which also pay for the gap between the two means. */
export function addRaw(
  products: usize,
  samples: usize,
  centres: usize,
  energies: usize,
  count: i32,
  length: i32,
  queryStart: f64,
  queryCentre: f64,
  queryEnergy: f64,
  trust: f64,
  totals: usize,
): void {
  for (let w = 0; w < count; w += 2) {
    const meanGap = f64x2.add(
      f64x2.sub(pairAt(samples, w), f64x2.splat(queryStart)),
      f64x2.sub(pairAt(centres, w), f64x2.splat(queryCentre)),
    );
    const energy = f64x2.add(
      f64x2.add(f64x2.splat(queryEnergy), pairAt(energies, w)),
      f64x2.mul(f64x2.splat(<f64>length), square(meanGap)),
    );
    const twice = f64x2.add(pairAt(products, w), pairAt(products, w));
    const bound = f64x2.sub(f64x2.mul(energy, f64x2.splat(trust)), twice);
    putPair(totals, w, f64x2.add(pairAt(totals, w), bound));
  }
}

/** Replaces each total by its square root, or by 0 if it is negative. */
export function takeRoots(totals: usize, count: i32): void {
  for (let w = 0; w < count; w += 2)
    putPair(totals, w, f64x2.sqrt(f64x2.pmax(f64x2.splat(0), pairAt(totals, w))));
}
