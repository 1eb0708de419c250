import { at, from, pairAt, put, putPair, square } from "./memory";

/** Whether every sample is 0, or of a size whose squares and their sums keep all their digits. */
export function isInRange(samples: usize, count: i32): bool {
  let outside = f64x2.splat(0);
  for (let i = 0; i < count; i += 2) {
    const size = f64x2.abs(pairAt(samples, i));
    const isTiny = v128.and(f64x2.lt(size, f64x2.splat(1e-120)), size);
    outside = v128.or(outside, v128.or(isTiny, f64x2.gt(size, f64x2.splat(1e120))));
  }
  return !v128.any_true(outside);
}

/**
 * For each window, its mean less its first sample (`centres`), and its squared gaps to the mean,
 * summed (`energies`).
 *
 * The `length` windows that hold one pivot sample are taken together. Each is a run leftwards from
 * the pivot plus a run rightwards, so no sum ever holds a sample from outside its window:
 *
 *     x x x x x x P y y y y y y
 *         └─────────────┘
 *
 * A spike thus leaves no trace elsewhere, and gaps to the pivot are free of any large level.
 */
export function findMoments(
  samples: usize,
  count: i32,
  length: i32,
  centres: usize,
  energies: usize,
): void {
  for (let first = 0; first < count; first += length) {
    const size = min(length, count - first);
    aroundPivot(from(samples, first), size, length, from(centres, first), from(energies, first));
  }
}

function aroundPivot(samples: usize, count: i32, length: i32, sums: usize, squares: usize): void {
  const pivot = at(samples, length - 1);
  let sum = 0.0;
  let squared = 0.0;
  for (let w = length - 1; w >= 0; w--) {
    const gap = at(samples, w) - pivot;
    sum += gap;
    squared += gap * gap;
    if (w >= count) continue;
    put(sums, w, sum);
    put(squares, w, squared);
  }
  const share = 1.0 / <f64>length;
  sum = squared = 0;
  for (let w = 0; w < count; w++) {
    const gap = at(samples, w + length - 1) - pivot;
    sum += gap;
    squared += gap * gap;
    const total = at(sums, w) + sum;
    put(sums, w, pivot - at(samples, w) + total * share);
    put(squares, w, at(squares, w) + squared - total * total * share);
  }
}

/**
 * For each window, 1 over its deviation, or 0 if it is flat.
 * False if some window is so near the border that `znorm` might judge it otherwise.
 */
export function findScales(
  samples: usize,
  count: i32,
  length: i32,
  centres: usize,
  energies: usize,
  scales: usize,
  flatRatio: f64,
  rounding: f64,
): bool {
  const size = f64x2.splat(<f64>length);
  const flatShare = f64x2.splat(flatRatio * flatRatio * <f64>length);
  let isUnsure = f64x2.splat(0);
  for (let w = 0; w < count; w += 2) {
    const energy = pairAt(energies, w);
    const flatEnergy = f64x2.mul(
      flatShare,
      square(f64x2.add(pairAt(samples, w), pairAt(centres, w))),
    );
    const excess = f64x2.sub(energy, flatEnergy);
    const scale = f64x2.sqrt(f64x2.div(size, energy));
    putPair(scales, w, v128.and(scale, f64x2.gt(excess, f64x2.splat(0))));
    isUnsure = v128.or(
      isUnsure,
      f64x2.lt(f64x2.abs(excess), f64x2.mul(energy, f64x2.splat(rounding))),
    );
  }
  return !v128.any_true(isUnsure);
}
