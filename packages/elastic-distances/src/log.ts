import { defineTransform } from "@seqsim/core";
import { badData } from "@seqsim/core/engine";
import { source } from "./source.js";

/**
 * The natural logarithm of each sample, so that equal ratios become equal differences.
 *
 * @throws RangeError if a sample is 0 or negative.
 * @example
 * ```ts
 * log([1, Math.E]); // [0, 1]
 * ```
 */
export const log = /* @__PURE__ */ defineTransform({
  name: "log",
  description: "The natural logarithm of each sample",
  input: "series",
  output: "series",
  source,
  apply: (samples) =>
    samples.map((sample, position) => {
      if (sample > 0) return Math.log(sample);
      throw badData(
        `log: the sample at position ${position} is ${sample}, which has no logarithm. ` +
          `Shift the series above 0, or leave log out.`,
      );
    }),
});
