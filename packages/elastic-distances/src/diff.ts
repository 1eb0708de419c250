import { defineTransform } from "@seqsim/core";
import { badData } from "@seqsim/core/engine";
import { source } from "./source.js";

/**
 * The change from each sample to the next, which is one sample shorter. After {@link log}, it
 * turns prices into returns.
 *
 * @throws RangeError if the series has only one sample.
 * @example
 * ```ts
 * diff([1, 4, 2]); // [3, -2]
 * ```
 */
export const diff = /* @__PURE__ */ defineTransform({
  name: "diff",
  description: "The change from each sample to the next",
  input: "series",
  output: "series",
  source,
  apply(samples) {
    if (samples.length < 2)
      throw badData("diff: a series of 1 sample has no changes. Pass 2 or more.");
    const changes = new Float64Array(samples.length - 1);
    for (let i = 0; i < changes.length; i++) changes[i] = samples[i + 1] - samples[i];
    return changes;
  },
});
