// Sample i against sample i. Series are padded with zeros to a whole number of steps.
import { Absolute, Squared, the } from "./norms";

const STEP_BYTES: usize = 64;
const BYTES_BETWEEN_CHECKS: usize = 8 * STEP_BYTES;

class Lockstep {
  @inline static add<Norm>(sum: v128, a: usize, b: usize, offset: usize): v128 {
    const difference = f64x2.sub(v128.load(a + offset), v128.load(b + offset));
    return f64x2.add(sum, the<Norm>().price(difference));
  }

  /** Four running sums, so that no addition waits for the one before it. */
  @inline static total<Norm>(a: usize, b: usize, bytes: usize, limit: f64): f64 {
    const end = a + bytes;
    let sum0 = f64x2.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let total: f64;
    do {
      const check = min(a + BYTES_BETWEEN_CHECKS, end);
      do {
        sum0 = Lockstep.add<Norm>(sum0, a, b, 0);
        sum1 = Lockstep.add<Norm>(sum1, a, b, 16);
        sum2 = Lockstep.add<Norm>(sum2, a, b, 32);
        sum3 = Lockstep.add<Norm>(sum3, a, b, 48);
        a += STEP_BYTES;
        b += STEP_BYTES;
      } while (a < check);
      const sum = f64x2.add(f64x2.add(sum0, sum1), f64x2.add(sum2, sum3));
      total = f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
    } while (a < end && total <= limit);
    return total;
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
  const limit = the<Norm>().toTotal(cutoff);
  for (let k: usize = 0; k < count; k++) {
    const total = Lockstep.total<Norm>(query, load<u32>(items + 4 * k), bytes, limit);
    store<f64>(values + 8 * k, the<Norm>().toDistance(total));
  }
}

/** Writes to `values` the query's distance to each of the series whose addresses are at `items`. */
export function compare(
  power: i32,
  query: usize,
  bytes: usize,
  items: usize,
  count: usize,
  cutoff: f64,
  values: usize,
): void {
  if (power == 1) fill<Absolute>(query, bytes, items, count, cutoff, values);
  else fill<Squared>(query, bytes, items, count, cutoff, values);
}
