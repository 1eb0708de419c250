import { defineMetric } from "@seqsim/core";
import { kernel } from "./generated/frechet.js";
import { WINDOWS } from "./grids.js";
import { metricWithoutWindow, window } from "./options.js";
import { swept } from "./sweeps/swept.js";

/**
 * The discrete Fréchet distance: the widest gap between two series, once time is stretched to make
 * it narrowest.
 *
 * ```text
 * D(i, j) = max(|a[i] − b[j]|, min(D(i−1, j−1), D(i−1, j), D(i, j−1)))
 * ```
 *
 * Channels are the coordinates of a curve: the gap is the straight line between two points.
 *
 * O(n·window) time, O(n + m) memory. Obeys the triangle inequality unless it has a window.
 *
 * @see Eiter and Mannila, "Computing discrete Fréchet distance".
 * @example
 * ```ts
 * frechet([0, 9, 0], [0, 0, 7, 1]); // 2
 * ```
 */
export const frechet = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "frechet",
    description: "Discrete Fréchet distance: the widest gap once time is stretched to fit",
    options: { window: { ...window, grid: WINDOWS } },
    traits: metricWithoutWindow,
    kernel,
    configure: (exports) => exports.configure(),
  }),
);
