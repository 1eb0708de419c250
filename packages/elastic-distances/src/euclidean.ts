import { defineMetric } from "@seqsim/core";
import { lockstepBatch, lockstepPair } from "./lockstep.js";
import { MAX_SAMPLE, power } from "./options.js";
import { source } from "./source.js";
import { manhattanBounds } from "./windows/dtw-bounds.js";
import { euclideanBounds } from "./windows/euclidean-bounds.js";
import { euclideanJoin } from "./windows/euclidean-join.js";

/**
 * The straight-line distance between two series of one length: sample i against sample i.
 *
 * ```text
 * result = √ Σ (a[i] − b[i])²      over all samples and channels
 * ```
 *
 * `power: 1` sums absolute differences and takes no root, as {@link manhattan} does.
 * O(n) time. A metric.
 *
 * @throws RangeError if the lengths differ.
 * @example
 * ```ts
 * euclidean([0, 0], [3, 4]); // 5
 * ```
 */
export const euclidean = /* @__PURE__ */ defineMetric({
  name: "euclidean",
  description: "Straight-line distance, sample against sample",
  input: "series",
  channels: true,
  maxSample: MAX_SAMPLE,
  equalLengths: true,
  source,
  options: { power },
  traits: { symmetric: true, triangle: true },
  compute: (a, b, options, cutoff) => lockstepPair(options.power, a, b, cutoff),
  batch: (items, options) => lockstepBatch(options.power, items),
  windows: (query, series, windowing, options) =>
    (options.power === 2 ? euclideanBounds : manhattanBounds)(query, series, windowing),
  selfJoin: (series, windowing, options) =>
    options.power === 2 ? euclideanJoin(series, windowing) : undefined,
});
