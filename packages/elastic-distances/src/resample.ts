import { defineTransform } from "@seqsim/core";
import { source } from "./source.js";

/**
 * Stretches or shrinks a series to `samples` evenly spaced points, from its first sample to its
 * last, by linear interpolation. It lets series of unequal lengths meet sample against sample.
 *
 * Shrinking does not smooth, so a narrow spike may fall between two points.
 *
 * @example
 * ```ts
 * resample([0, 10, 0], { samples: 5 }); // [0, 5, 10, 5, 0]
 * ```
 */
export const resample = /* @__PURE__ */ defineTransform({
  name: "resample",
  description: "Stretch or shrink to a given length",
  input: "series",
  output: "series",
  source,
  options: {
    samples: {
      type: "integer",
      min: 2,
      max: 100_000_000,
      default: 128,
      help: "The length to resample to",
    },
  },
  apply(series, { samples }) {
    const resampled = new Float64Array(samples);
    for (let i = 0; i < samples; i++) {
      const position = (i * (series.length - 1)) / (samples - 1);
      const before = series[Math.floor(position)];
      resampled[i] = before + (position % 1) * (series[Math.ceil(position)] - before);
    }
    return resampled;
  },
});
