import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/twe.js";
import { penaltyGrid } from "./grids.js";
import { amount, metricWithoutWindow, window } from "./options.js";
import { swept } from "./sweeps/swept.js";

/**
 * Time warp edit distance: an edit distance on the segments between samples, in which a deletion
 * pays `lambda` and every gap in time pays `nu`.
 *
 * ```text
 * D(i, j) = min(D(i−1, j−1) + |a[i] − b[j]| + |a[i−1] − b[j−1]| + 2·nu·|i − j|,
 *               D(i−1, j) + |a[i] − a[i−1]| + nu + lambda,
 *               D(i, j−1) + |b[j] − b[j−1]| + nu + lambda)
 * ```
 *
 * Each series has a 0 before its first sample, and the first samples always match. The differences
 * of all channels add up.
 *
 * O(n·window) time, O(n + m) memory. Obeys the triangle inequality unless it has a window.
 *
 * @see Marteau, "Time warp edit distance with stiffness adjustment for time series matching".
 * @example
 * ```ts
 * twe([1, 5], [1, 1, 5], { nu: 0.5, lambda: 1 }); // 2.5
 * ```
 */
export const twe = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "twe",
    description: "Time warp edit distance: edits segments, and charges for gaps in time",
    options: {
      nu: {
        ...amount,
        default: 0.001,
        help: "Stiffness: what each sample of gap in time costs",
        grid: /* @__PURE__ */ penaltyGrid([0.1, 0.01, 0.001, 0.0001]),
      },
      lambda: {
        ...amount,
        default: 1,
        help: "What a deletion costs",
        grid: /* @__PURE__ */ penaltyGrid([1, 0.3, 0.1, 0]),
      },
      window,
    },
    traits: metricWithoutWindow,
    kernel,
    configure: (exports, options) => exports.configure(options.nu, options.lambda),
  }),
);
