import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/msm.js";
import { penaltyGrid } from "./grids.js";
import { amount, metricWithoutWindow, window } from "./options.js";
import { swept } from "./sweeps/swept.js";

/**
 * Move-split-merge: the cheapest way to turn one series into the other by moving a sample, splitting
 * one into two equal ones, or merging two equal ones.
 *
 * ```text
 * C(x, p, y) = cost + the distance from x to the interval between p and y
 * D(i, j)    = min(D(i−1, j−1) + |a[i] − b[j]|,
 *                  D(i−1, j) + C(a[i], a[i−1], b[j]),
 *                  D(i, j−1) + C(b[j], b[j−1], a[i]))
 * ```
 *
 * Channels share one path: their distances add up, and `cost` is paid once.
 *
 * O(n·window) time, O(n + m) memory. Obeys the triangle inequality unless it has a window.
 *
 * @see Stefan, Athitsos and Das, "The move-split-merge metric for time series".
 * @example
 * ```ts
 * msm([1, 5], [1, 1, 7], { cost: 0.5 }); // 2.5
 * ```
 */
export const msm = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "msm",
    description: "Move-split-merge: an edit distance that does not depend on the level",
    options: {
      cost: {
        ...amount,
        default: 1,
        help: "What a split or a merge costs",
        grid: /* @__PURE__ */ penaltyGrid([3, 1, 0.5, 0.25, 0.1, 0.03, 0.01]),
      },
      window,
    },
    traits: metricWithoutWindow,
    kernel,
    configure: (exports, options) => exports.configure(options.cost),
  }),
);
