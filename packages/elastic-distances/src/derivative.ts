import { defineTransform } from "@seqsim/core";
import { source } from "./source.js";

/**
 * The slope at each sample, so that a measure compares rises and falls and not levels.
 * `pipe(derivative, dtw)` is derivative DTW.
 *
 * ```text
 * result[i] = ((x[i] − x[i−1]) + (x[i+1] − x[i−1]) / 2) / 2
 * ```
 *
 * The length stays: each end repeats its neighbour's slope. Two samples give their difference
 * twice, and one sample gives 0.
 *
 * @see Keogh and Pazzani, "Derivative dynamic time warping".
 * @example
 * ```ts
 * derivative([0, 1, 4, 9]); // [1.5, 1.5, 3.5, 3.5]
 * ```
 */
export const derivative = /* @__PURE__ */ defineTransform({
  name: "derivative",
  description: "The smoothed slope at each sample",
  input: "series",
  output: "series",
  source,
  apply(x) {
    const last = x.length - 1;
    const slopes = new Float64Array(x.length);
    if (last < 2) return slopes.fill(x[last] - x[0]);
    for (let i = 1; i < last; i++) slopes[i] = (x[i] - x[i - 1] + (x[i + 1] - x[i - 1]) / 2) / 2;
    slopes[0] = slopes[1];
    slopes[last] = slopes[last - 1];
    return slopes;
  },
});
