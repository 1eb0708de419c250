/** Sample `i` of the array of floats at `array`. */
export function at(array: usize, i: i32): f64 {
  return load<f64>(array + ((<usize>i) << 3));
}

export function put(array: usize, i: i32, value: f64): void {
  store<f64>(array + ((<usize>i) << 3), value);
}

/** Samples `i` and `i + 1`. Every array is padded, so that its last pair may reach past its end. */
export function pairAt(array: usize, i: i32): v128 {
  return v128.load(array + ((<usize>i) << 3));
}

export function putPair(array: usize, i: i32, pair: v128): void {
  v128.store(array + ((<usize>i) << 3), pair);
}

/** The part of an array from sample `i` on. */
export function from(array: usize, i: i32): usize {
  return array + ((<usize>i) << 3);
}

export function square(pair: v128): v128 {
  return f64x2.mul(pair, pair);
}

export function sumOfLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
