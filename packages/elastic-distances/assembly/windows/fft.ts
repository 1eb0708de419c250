// A radix-4 FFT of two signals at once, one in each lane. A point is 32 bytes: the real parts, then
// the imaginary parts. The spectrum stays in digit-reversed order, which a product does not mind.
// `roots` holds e^(−2πik / size) as pairs of floats.

export const POINT_BYTES: usize = 32;

class Point {
  /** Stores (re + i·im) · (c + i·s). */
  @inline static storeProduct(point: usize, re: v128, im: v128, c: v128, s: v128): void {
    v128.store(point, f64x2.sub(f64x2.mul(re, c), f64x2.mul(im, s)));
    v128.store(point, f64x2.add(f64x2.mul(re, s), f64x2.mul(im, c)), 16);
  }

  /** Stores (re + i·im) · root. */
  @inline static storeTurned(point: usize, re: v128, im: v128, root: usize): void {
    Point.storeProduct(point, re, im, v128.load64_splat(root), v128.load64_splat(root, 8));
  }

  /** The real part of point ÷ root. */
  @inline static realBack(point: usize, root: usize): v128 {
    return f64x2.add(
      f64x2.mul(v128.load(point), v128.load64_splat(root)),
      f64x2.mul(v128.load(point, 16), v128.load64_splat(root, 8)),
    );
  }

  /** The imaginary part of point ÷ root. */
  @inline static imaginaryBack(point: usize, root: usize): v128 {
    return f64x2.sub(
      f64x2.mul(v128.load(point, 16), v128.load64_splat(root)),
      f64x2.mul(v128.load(point), v128.load64_splat(root, 8)),
    );
  }
}

/** Decimation in frequency. */
export function forward(points: usize, size: i32, roots: usize): void {
  const end = points + <usize>size * POINT_BYTES;
  for (let gap = (end - points) >> 2, step: usize = 16; gap >= POINT_BYTES; gap >>= 2, step <<= 2) {
    for (let group = points; group < end; group += 4 * gap) {
      for (let a = group, turn: usize = 0; a < group + gap; a += POINT_BYTES, turn += step) {
        const b = a + gap;
        const c = b + gap;
        const d = c + gap;
        const evenRe = f64x2.add(v128.load(a), v128.load(c));
        const evenIm = f64x2.add(v128.load(a, 16), v128.load(c, 16));
        const acRe = f64x2.sub(v128.load(a), v128.load(c));
        const acIm = f64x2.sub(v128.load(a, 16), v128.load(c, 16));
        const oddRe = f64x2.add(v128.load(b), v128.load(d));
        const oddIm = f64x2.add(v128.load(b, 16), v128.load(d, 16));
        const bdRe = f64x2.sub(v128.load(b), v128.load(d));
        const bdIm = f64x2.sub(v128.load(b, 16), v128.load(d, 16));
        v128.store(a, f64x2.add(evenRe, oddRe));
        v128.store(a, f64x2.add(evenIm, oddIm), 16);
        Point.storeTurned(b, f64x2.add(acRe, bdIm), f64x2.sub(acIm, bdRe), roots + turn);
        Point.storeTurned(c, f64x2.sub(evenRe, oddRe), f64x2.sub(evenIm, oddIm), roots + 2 * turn);
        Point.storeTurned(d, f64x2.sub(acRe, bdIm), f64x2.add(acIm, bdRe), roots + 3 * turn);
      }
    }
  }
}

/** Undoes `forward`, step by step, but for a factor of `size`. */
export function backward(points: usize, size: i32, roots: usize): void {
  const end = points + <usize>size * POINT_BYTES;
  for (let gap = POINT_BYTES, step = <usize>size * 4; step >= 16; gap <<= 2, step >>= 2) {
    for (let group = points; group < end; group += 4 * gap) {
      for (let a = group, turn: usize = 0; a < group + gap; a += POINT_BYTES, turn += step) {
        const b = a + gap;
        const c = b + gap;
        const d = c + gap;
        const bRe = Point.realBack(b, roots + turn);
        const bIm = Point.imaginaryBack(b, roots + turn);
        const cRe = Point.realBack(c, roots + 2 * turn);
        const cIm = Point.imaginaryBack(c, roots + 2 * turn);
        const dRe = Point.realBack(d, roots + 3 * turn);
        const dIm = Point.imaginaryBack(d, roots + 3 * turn);
        const evenRe = f64x2.add(v128.load(a), cRe);
        const evenIm = f64x2.add(v128.load(a, 16), cIm);
        const acRe = f64x2.sub(v128.load(a), cRe);
        const acIm = f64x2.sub(v128.load(a, 16), cIm);
        v128.store(a, f64x2.add(evenRe, f64x2.add(bRe, dRe)));
        v128.store(a, f64x2.add(evenIm, f64x2.add(bIm, dIm)), 16);
        v128.store(b, f64x2.sub(acRe, f64x2.sub(bIm, dIm)));
        v128.store(b, f64x2.add(acIm, f64x2.sub(bRe, dRe)), 16);
        v128.store(c, f64x2.sub(evenRe, f64x2.add(bRe, dRe)));
        v128.store(c, f64x2.sub(evenIm, f64x2.add(bIm, dIm)), 16);
        v128.store(d, f64x2.add(acRe, f64x2.sub(bIm, dIm)));
        v128.store(d, f64x2.sub(acIm, f64x2.sub(bRe, dRe)), 16);
      }
    }
  }
}

/** Multiplies both signals by the conjugate of the first signal in `factors`. */
export function multiplyByConjugate(points: usize, factors: usize, size: i32): void {
  for (let offset: usize = 0; offset < <usize>size * POINT_BYTES; offset += POINT_BYTES) {
    const point = points + offset;
    const c = v128.load64_splat(factors + offset);
    const s = f64x2.neg(v128.load64_splat(factors + offset, 16));
    Point.storeProduct(point, v128.load(point), v128.load(point, 16), c, s);
  }
}
