import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/adtw.js";
import { penaltyGrid } from "./grids.js";
import { amount, power, window } from "./options.js";
import { swept } from "./sweeps/swept.js";
import { dtwBounds } from "./windows/dtw-bounds.js";

/**
 * Amerced DTW: {@link dtw} with a `penalty` for each step that warps. A penalty of 0 gives DTW, and
 * a huge one the Euclidean distance.
 *
 * ```text
 * D(i, j) = (a[i] − b[j])² + min(D(i−1, j−1), D(i−1, j) + penalty, D(i, j−1) + penalty)
 * result  = √D(n, m)
 * ```
 *
 * `power: 1` sums absolute differences and takes no root.
 *
 * O(n·window) time, O(n + m) memory. Symmetric, but no metric.
 *
 * @see Herrmann and Webb, "Amercing: an intuitive and effective constraint for dynamic time warping".
 * @example
 * ```ts
 * adtw([0, 9, 0, 0], [0, 0, 9, 0], { penalty: 2 }); // 2
 * ```
 */
export const adtw = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "adtw",
    description: "Amerced DTW: each step that warps pays a penalty",
    options: {
      penalty: {
        ...amount,
        default: 1,
        help: "What each step that warps adds to the summed costs",
        grid: /* @__PURE__ */ penaltyGrid([10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001], 2),
      },
      window,
      power,
    },
    traits: { symmetric: true },
    kernel,
    configure: (exports, options) => exports.configure(options.power, options.penalty),
    windows: dtwBounds,
  }),
);
