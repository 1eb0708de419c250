import { defineTransform } from "./transform.js";

/** A series is flat when its deviation is at most this share of its mean: a few roundings. */
export const FLAT_RATIO = 4 * Number.EPSILON;

/** Z-normalises checked samples into `out`, which may be the samples themselves. */
export function normalizeInto(samples: Float64Array, out: Float64Array): Float64Array {
  const { length } = samples;
  // Offsets from the first sample are exact for close values, so a large level costs no digits.
  const origin = samples[0];
  let sum = 0;
  for (let i = 0; i < length; i++) sum += samples[i] - origin;
  const meanOffset = sum / length;
  let squares = 0;
  for (let i = 0; i < length; i++) {
    const gap = samples[i] - origin - meanOffset;
    squares += gap * gap;
  }

  if (!(squares > 1e-280 && squares < Infinity) && samples.some((sample) => sample !== origin)) {
    // The squares left the range of floats. Dividing by a power of two is exact.
    const largest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const unit = 2 ** Math.min(Math.floor(Math.log2(largest)), 1023);
    return normalizeInto(
      samples.map((sample) => sample / unit),
      out,
    );
  }
  const deviation = Math.sqrt(squares / length);
  if (deviation <= FLAT_RATIO * Math.abs(origin + meanOffset)) return out.fill(0);
  for (let i = 0; i < length; i++) out[i] = (samples[i] - origin - meanOffset) / deviation;
  return out;
}

/**
 * Shifts and scales each channel to mean 0 and population deviation 1, so that only shape is left.
 * A channel that is flat up to rounding becomes zeros.
 *
 * @example
 * ```ts
 * znorm([10, 30]); // [-1, 1]
 * znorm([0.1, 0.1, 0.1]); // [0, 0, 0]
 * ```
 */
export const znorm = /* @__PURE__ */ defineTransform({
  name: "znorm",
  description: "Shift and scale to mean 0 and deviation 1",
  input: "series",
  output: "series",
  source: { module: "@seqsim/core", from: import.meta.url },
  apply: (samples) => normalizeInto(samples, new Float64Array(samples.length)),
});
