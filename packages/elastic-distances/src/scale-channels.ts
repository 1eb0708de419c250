import { defineTransform, type Channels } from "@seqsim/core";
import { badData, FLAT_RATIO } from "@seqsim/core/engine";
import { momentsOf } from "./moments.js";
import { MAX_SAMPLE } from "./options.js";
import { source } from "./source.js";

function equalizingFactors(training: readonly Channels[]): number[] {
  return training[0].map((_, c) => {
    const { mean, deviation } = momentsOf(training.flatMap((series) => series.slice(c, c + 1)));
    return deviation > FLAT_RATIO * Math.abs(mean) ? Number((1 / deviation).toPrecision(3)) : 1;
  });
}

/**
 * Multiplies each channel by its own factor, so that channels in different units count alike.
 * Tuning sets `factors` to give each channel a deviation of 1 over the whole training set. Unlike
 * `znorm`, that keeps the differences in level and size between series.
 *
 * @throws RangeError unless there is one factor for each channel.
 * @example
 * ```ts
 * scaleChannels([[1, 2], [1000, 3000]], { factors: [1, 0.001] }); // [[1, 2], [1, 3]]
 * ```
 */
export const scaleChannels = /* @__PURE__ */ defineTransform({
  name: "scale-channels",
  description: "Multiply each channel by its own factor",
  input: "series",
  output: "series",
  channels: true,
  maxSample: MAX_SAMPLE,
  source,
  options: {
    factors: {
      type: "json",
      expects: "a list of numbers, one for each channel",
      accepts: (value): value is readonly number[] =>
        Array.isArray(value) && value.every(Number.isFinite),
      default: (series) => series.map(() => 1),
      grid: (training) => [equalizingFactors(training)],
      help: "What to multiply each channel by",
    },
  },
  apply(series, { factors }) {
    if (factors.length !== series.length) {
      throw badData(
        `scale-channels: there are ${factors.length} factors, but a series has ${series.length} ` +
          `channels. Every series needs the same channels, and each channel a factor.`,
      );
    }
    return series.map((channel, c) => channel.map((sample) => sample * factors[c]));
  },
});
