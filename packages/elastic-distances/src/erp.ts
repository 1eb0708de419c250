import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/erp.js";
import { WINDOWS } from "./grids.js";
import { amount, metricWithoutWindow, window } from "./options.js";
import { swept } from "./sweeps/swept.js";

/**
 * Edit distance with real penalty: a sample is set against one of the other series, or against the
 * constant `gap`.
 *
 * ```text
 * D(i, j) = min(D(i−1, j−1) + |a[i] − b[j]|, D(i−1, j) + |a[i] − gap|, D(i, j−1) + |b[j] − gap|)
 * ```
 *
 * Row 0 and column 0 hold running totals. The differences of all channels add up. A sample equal to
 * `gap` is free to skip, so `gap` should be the series' resting level.
 *
 * O(n·window) time, O(n + m) memory. Obeys the triangle inequality unless it has a window.
 *
 * @see Chen and Ng, "On the marriage of Lp-norms and edit distance".
 * @example
 * ```ts
 * erp.align([1, 5], [5]); // { value: 1, pairs: [[1, 0]] }
 * ```
 */
export const erp = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "erp",
    description:
      "Edit distance with real penalty: a skipped sample costs its distance to a constant",
    options: {
      gap: {
        ...amount,
        min: -1e290,
        default: 0,
        help: "The value that a skipped sample is compared with",
      },
      window: { ...window, grid: WINDOWS },
    },
    traits: metricWithoutWindow,
    kernel,
    configure: (exports, options) => exports.configure(options.gap),
  }),
);
