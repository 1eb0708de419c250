import { checkOption } from "@seqsim/core/engine";
import { alphabet as alphabetOption } from "./options.js";

const density = (x: number): number => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);

/** The area under the normal curve from 0 to x: density(x) · (x + x³/3 + x⁵/(3·5) + …). */
function areaFromZero(x: number): number {
  let sum = 0;
  for (let term = x, odd = 3; sum + term !== sum; term *= (x * x) / odd, odd += 2) sum += term;
  return density(x) * sum;
}

/** The inverse of `areaFromZero`. The area is concave, so Newton's steps rise to the answer. */
function reachOfArea(area: number): number {
  let x = 0;
  for (let step = Infinity; step > 1e-10; x += step) step = (area - areaFromZero(x)) / density(x);
  return x;
}

/**
 * The `alphabet − 1` rising values that cut the standard normal curve into equal areas.
 *
 * @example
 * ```ts
 * breakpointsOf(4); // [-0.6745, 0, 0.6745]
 * ```
 */
export function breakpointsOf(alphabet: number): Float64Array {
  checkOption("breakpointsOf", "alphabet", alphabetOption, alphabet);
  return Float64Array.from({ length: alphabet - 1 }, (_, i) => {
    // From whole numbers, so that the two halves mirror each other exactly.
    const fromMiddle = 2 * (i + 1) - alphabet;
    return Math.sign(fromMiddle) * reachOfArea(Math.abs(fromMiddle) / (2 * alphabet));
  });
}
