/**
 * Prices making a newcomer a medoid, from its `row` of distances to an even `count` of items. An item
 * that prefers the newcomer gains the same whoever leaves, and any other loses only if its own
 * medoid leaves:
 *
 *     change = min(row[i], second[i]) − first[i]
 *     if change < 0: gain −= change
 *     else:          losses[slots[i]] += change
 *
 * It adds to `losses`, and returns the gain.
 */
export function priceSwaps(
  row: usize,
  first: usize,
  second: usize,
  slots: usize,
  count: usize,
  losses: usize,
): f64 {
  const zero = f64x2.splat(0);
  let gain = zero;
  for (let at: usize = 0; at < 8 * count; at += 16, slots += 8) {
    const nearer = f64x2.pmin(v128.load(row + at), v128.load(second + at));
    const change = f64x2.sub(nearer, v128.load(first + at));
    const loss = f64x2.pmax(change, zero);
    gain = f64x2.add(gain, f64x2.sub(loss, change));
    add(losses + 8 * load<u32>(slots), f64x2.extract_lane(loss, 0));
    add(losses + 8 * load<u32>(slots, 4), f64x2.extract_lane(loss, 1));
  }
  return f64x2.extract_lane(gain, 0) + f64x2.extract_lane(gain, 1);
}

function add(address: usize, value: f64): void {
  store<f64>(address, load<f64>(address) + value);
}
