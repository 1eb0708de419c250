import { defineMetric, type Channels } from "@seqsim/core";
import { kernel } from "./generated/edr.js";
import { toleranceGrid } from "./grids.js";
import { momentsOf } from "./moments.js";
import { window } from "./options.js";
import { swept } from "./sweeps/swept.js";

const toleranceFor = (series: Channels): number =>
  Math.max(...series.map((channel) => momentsOf([channel]).deviation)) / 4;

/**
 * Edit distance on real sequences: how many samples must be inserted, deleted or replaced to bring
 * one series within `tolerance` of the other. A wild sample costs one edit, however wild.
 *
 * ```text
 * D(i, j) = min(D(i−1, j−1) + (|a[i] − b[j]| ≤ tolerance ? 0 : 1), D(i−1, j) + 1, D(i, j−1) + 1)
 * ```
 *
 * Row 0 and column 0 count up from 0. Samples match when every channel does. The default tolerance
 * is a quarter of the greatest deviation of any channel of the two series, so it has their units.
 *
 * O(n·window) time, O(n + m) memory. Symmetric, but no metric.
 *
 * @see Chen, Özsu and Oria, "Robust and fast similarity search for moving object trajectories".
 * @example
 * ```ts
 * edr([1, 2, 900, 3], [1.5, 2, 3], { tolerance: 0.5 }); // 1
 * ```
 */
export const edr = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "edr",
    description: "Edit distance on real sequences: counts the samples that do not match",
    options: {
      tolerance: {
        type: "number",
        min: 0,
        default: (a: Channels, b: Channels) => Math.max(toleranceFor(a), toleranceFor(b)),
        help: "The greatest difference that is a match; by default a quarter of the deviation",
        grid: /* @__PURE__ */ toleranceGrid([0.05, 0.1, 0.15, 0.25, 0.4, 0.6, 1]),
      },
      window,
    },
    traits: { symmetric: true },
    kernel,
    configure: (exports) => exports.configure(),
    scale: (series, options) => options.tolerance ?? toleranceFor(series),
    maximum: (lengthA, lengthB) => Math.max(lengthA, lengthB),
  }),
);
