import { defineMetric, type Channels } from "@seqsim/core";
import { overLimit } from "@seqsim/core/engine";
import { kernel } from "./generated/wdtw.js";
import { power, window } from "./options.js";
import { swept } from "./sweeps/swept.js";

/** Up to this g · length the least weight is over 1e-261, which leaves a weighted cost its digits. */
const MAX_STEEPNESS = 1200;

function checkLength(length: number, { g }: { g: number }): void {
  if (g * length <= MAX_STEEPNESS) return;
  throw overLimit(
    `wdtw: with g ${g} and ${length} samples, the weights are too small for 64-bit floats. ` +
      `Lower g until g × length is at most ${MAX_STEEPNESS}, or resample the series.`,
  );
}

const steepnessGrid = (training: readonly Channels[]): number[] =>
  [0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4].filter((g) =>
    training.every(([channel]) => g * channel.length <= MAX_STEEPNESS),
  );

/**
 * Weighted DTW: {@link dtw} in which a cost weighs more the farther apart in time its samples are.
 *
 * ```text
 * w(i, j) = 1 / (1 + exp(−g · (|i − j| − max(n, m) / 2)))
 * D(i, j) = w(i, j) · (a[i] − b[j])² + min(D(i−1, j−1), D(i−1, j), D(i, j−1))
 * result  = √D(n, m)
 * ```
 *
 * `power: 1` sums absolute differences and takes no root. The weights near the diagonal shrink as
 * exp(−g·n / 2), so a long series needs a small `g`.
 *
 * O(n·window) time, O(n + m) memory. Symmetric, but no metric.
 *
 * @throws RangeError if g · max(n, m) is over 1,200, where the weights near the diagonal vanish.
 * @see Jeong, Jeong and Omitaomu, "Weighted dynamic time warping for time series classification".
 * @example
 * ```ts
 * wdtw([0, 0], [2, 2], { g: 0 }); // 2
 * ```
 */
export const wdtw = /* @__PURE__ */ defineMetric(
  /* @__PURE__ */ swept({
    name: "wdtw",
    description: "Weighted DTW: a cost weighs more the farther it warps",
    options: {
      g: {
        type: "number",
        min: 0,
        default: 0.05,
        help: "How steeply the weight rises with the gap in time; 0 weighs all alike",
        grid: steepnessGrid,
      },
      window,
      power,
    },
    traits: { symmetric: true },
    kernel,
    configure: (exports, options) => exports.configure(options.power, options.g),
    checkLength,
  }),
);
