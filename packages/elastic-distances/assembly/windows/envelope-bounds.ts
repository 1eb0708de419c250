import { from, pairAt, putPair, square } from "./memory";

/**
 * Adds LB_Keogh to each window's total: the cost of the gaps between its samples and the envelope
 * of the query. A lane is a window. Its samples are (x − origin − centre) · scale.
 */
export function addEnvelopeCosts(
  samples: usize,
  origins: usize,
  centres: usize,
  scales: usize,
  count: i32,
  lower: usize,
  upper: usize,
  length: i32,
  isSquared: bool,
  totals: usize,
): void {
  for (let w = 0; w < count; w += 2) {
    const window = from(samples, w);
    const origin = pairAt(origins, w);
    const centre = pairAt(centres, w);
    const scale = pairAt(scales, w);
    let total = pairAt(totals, w);
    let k: usize = 0;
    do {
      const sample = f64x2.mul(f64x2.sub(f64x2.sub(v128.load(window + k), origin), centre), scale);
      const floored = f64x2.pmax(sample, v128.load64_splat(lower + k));
      const gap = f64x2.sub(sample, f64x2.pmin(floored, v128.load64_splat(upper + k)));
      total = f64x2.add(total, isSquared ? square(gap) : f64x2.abs(gap));
    } while ((k += 8) < <usize>length * 8);
    putPair(totals, w, total);
  }
}
