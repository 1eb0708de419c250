import { defineMetric } from "@seqsim/core";
import { lockstepBatch, lockstepPair } from "./lockstep.js";
import { MAX_SAMPLE } from "./options.js";
import { source } from "./source.js";
import { manhattanBounds } from "./windows/dtw-bounds.js";

/**
 * The sum of absolute differences between two series of one length. One wild sample sways it less
 * than it does {@link euclidean}.
 *
 * ```text
 * result = Σ |a[i] − b[i]|      over all samples and channels
 * ```
 *
 * O(n) time. A metric.
 *
 * @throws RangeError if the lengths differ.
 * @example
 * ```ts
 * manhattan([0, 0], [3, 4]); // 7
 * ```
 */
export const manhattan = /* @__PURE__ */ defineMetric({
  name: "manhattan",
  description: "Sum of absolute differences, sample against sample",
  input: "series",
  channels: true,
  maxSample: MAX_SAMPLE,
  equalLengths: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute: (a, b, _options, cutoff) => lockstepPair(1, a, b, cutoff),
  batch: (items) => lockstepBatch(1, items),
  windows: manhattanBounds,
});
