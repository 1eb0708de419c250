import type { Channels, SelfJoin, Windowing } from "@seqsim/core";
import { kernel } from "../generated/windows.js";
import { allocateFilled, copyFloats, layOut } from "./layout.js";

/** The most by which a normalised distance from the running products may be off. */
const TOLERANCE = 5e-7;
/** The samples that a sweep may read between pauses, if near ties have every pair computed in full. */
const SAMPLES_PER_STEP = 2 ** 27;

/** The matrix profile under the Euclidean distance, in O(1) time a pair of windows. */
export function euclideanJoin(series: Channels, windowing: Windowing): SelfJoin | undefined {
  const space = kernel.create();
  const layout = layOut(space, series, windowing);
  if (!layout) return undefined;

  const { exports } = space;
  const { length, normalize } = windowing;
  const { count, stride, samples, centres, energies, scales } = layout;
  const channels = series.length;
  const band = exports.BAND.value;
  const distances = allocateFilled(space, count, Infinity);
  const neighbors = space.putIntegers(new Int32Array(count).fill(-1));
  const limits = allocateFilled(space, count, Infinity);
  // A correlation is rounded by the running product's steps and by the sums behind the two scales.
  const correlationError = Number.EPSILON * (2 * exports.MAX_DRIFT.value + 8 * length);
  const slack = normalize ? 2 * length * channels * correlationError : 0;
  exports.setUpJoin(samples, stride, channels, length, count, distances, neighbors, limits, slack);
  if (normalize) {
    const work = allocateFilled(space, ((3 * channels + 1) * stride) / 8 + channels * band);
    // An error e in a squared distance d² is one of e / 2d in d.
    exports.setUpNormalized(centres, scales, energies, work, (slack / (2 * TOLERANCE)) ** 2);
  }

  const sweepBand = normalize ? exports.sweepNormalized : exports.sweepRaw;
  const rows = Math.ceil(SAMPLES_PER_STEP / (band * length * channels));
  return {
    *sweep(from, to) {
      const end = Math.min(to, count);
      for (let first = from; first < end; first += band) {
        for (let top = 0; first + top < count; top += rows) {
          sweepBand(first, Math.min(band, end - first), top, top + rows);
          yield;
        }
      }
    },
    profile: () => ({
      values: copyFloats(space, distances, count),
      neighbors: space.i32.slice(neighbors >> 2, (neighbors >> 2) + count),
    }),
  };
}
