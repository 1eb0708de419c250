// Sample i against sample i, for two items at a time, which share each load of the query. Series
// are padded with zeros to a whole number of steps.
import { Absolute, Squared, the } from "./norms";

const STEP_BYTES: usize = 64;
const BYTES_BETWEEN_CHECKS: usize = 16 * STEP_BYTES;

class Lockstep {
  @inline static price<Norm>(x: v128, y: v128): v128 {
    return the<Norm>().price(f64x2.sub(x, y));
  }

  /** One step's prices, added as a tree so that only one addition waits for the step before. */
  @inline static step<Norm>(x0: v128, x1: v128, x2: v128, x3: v128, item: usize): v128 {
    const price0 = Lockstep.price<Norm>(x0, v128.load(item));
    const price1 = Lockstep.price<Norm>(x1, v128.load(item, 16));
    const price2 = Lockstep.price<Norm>(x2, v128.load(item, 32));
    const price3 = Lockstep.price<Norm>(x3, v128.load(item, 48));
    return f64x2.add(f64x2.add(price0, price1), f64x2.add(price2, price3));
  }

  /** The totals of two items. It stops once both are past the limit. */
  @inline static totals<Norm>(query: usize, bytes: usize, a: usize, b: usize, limit: v128): v128 {
    const end = query + bytes;
    let sumA = f64x2.splat(0);
    let sumB = sumA;
    let totals: v128;
    do {
      const check = min(query + BYTES_BETWEEN_CHECKS, end);
      do {
        const x0 = v128.load(query);
        const x1 = v128.load(query, 16);
        const x2 = v128.load(query, 32);
        const x3 = v128.load(query, 48);
        sumA = f64x2.add(sumA, Lockstep.step<Norm>(x0, x1, x2, x3, a));
        sumB = f64x2.add(sumB, Lockstep.step<Norm>(x0, x1, x2, x3, b));
        query += STEP_BYTES;
        a += STEP_BYTES;
        b += STEP_BYTES;
      } while (query < check);
      totals = f64x2.add(v128.shuffle<f64>(sumA, sumB, 0, 2), v128.shuffle<f64>(sumA, sumB, 1, 3));
    } while (query < end && v128.any_true(f64x2.le(totals, limit)));
    return totals;
  }
}

function fill<Norm>(
  query: usize,
  bytes: usize,
  items: usize,
  count: usize,
  cutoff: f64,
  values: usize,
): void {
  const norm = the<Norm>();
  const limit = f64x2.splat(norm.toTotal(cutoff));
  const last = items + 4 * (count - 1);
  // The last of an odd count is its own partner.
  do {
    const b = load<u32>(min(items + 4, last));
    const totals = Lockstep.totals<Norm>(query, bytes, load<u32>(items), b, limit);
    v128.store(values, norm.toDistances(totals));
    values += 16;
  } while ((items += 8) <= last);
}

/**
 * Writes the query's distance to each of the series whose addresses are at `items`. `values` has
 * room for a whole number of vectors.
 */
export function compare(
  power: i32,
  query: usize,
  bytes: usize,
  items: usize,
  count: usize,
  cutoff: f64,
  values: usize,
): void {
  if (count == 0) return;
  if (power == 1) fill<Absolute>(query, bytes, items, count, cutoff, values);
  else fill<Squared>(query, bytes, items, count, cutoff, values);
}
