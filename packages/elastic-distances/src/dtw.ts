import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/dtw.js";
import { WINDOWS } from "./grids.js";
import { power, window } from "./options.js";
import { swept } from "./sweeps/swept.js";
import { dtwBounds } from "./windows/dtw-bounds.js";

/**
 * Dynamic time warping: the distance between two series once time is stretched to suit them best.
 *
 * ```text
 * D(i, j) = (a[i] − b[j])² + min(D(i−1, j−1), D(i−1, j), D(i, j−1))
 * result  = √D(n, m)
 * ```
 *
 * Channels share one path, and their costs add up. `power: 1` sums absolute differences and takes
 * no root. With `window: 0` and equal lengths it is {@link euclidean}, up to rounding.
 *
 * O(n·window) time, O(n + m) memory. Symmetric, but no metric.
 *
 * @see Sakoe and Chiba, "Dynamic programming algorithm optimization for spoken word recognition".
 * @example
 * ```ts
 * dtw([0, 9, 0, 0], [0, 0, 9, 0]); // 0
 * dtw.align([0, 5], [0, 0, 4]); // { value: 1, pairs: [[0, 0], [0, 1], [1, 2]] }
 * ```
 */
export const dtw = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "dtw",
    description: "Dynamic time warping: the distance once time is stretched to fit",
    options: { window: { ...window, grid: WINDOWS }, power },
    traits: { symmetric: true },
    kernel,
    configure: (exports, options) => exports.configure(options.power),
    windows: dtwBounds,
  }),
);
