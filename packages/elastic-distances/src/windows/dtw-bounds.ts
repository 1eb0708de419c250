import { windowRadius, type Channels, type Window, type Windowing } from "@seqsim/core";
import { kernel } from "../generated/windows.js";
import { allocateFilled, copyFloats, layOut, roundingOf } from "./layout.js";

/** For each sample, the `extreme` of those that a warping path can set in its place. */
function envelope(
  samples: Float64Array,
  radius: number,
  extreme: (a: number, b: number) => number,
): Float64Array {
  const last = samples.length - 1;
  let edge = samples.slice();
  // Each pass takes in both sides, as far as the passes before it leave no gap.
  for (
    let covered = 0, step;
    (step = Math.min(covered + 1, radius - covered)) > 0;
    covered += step
  ) {
    const inner = edge;
    edge = inner.map((own, i) =>
      extreme(own, extreme(inner[Math.max(i - step, 0)], inner[Math.min(i + step, last)])),
    );
  }
  // Every path joins the first samples, and the last.
  edge[0] = samples[0];
  edge[last] = samples[last];
  return edge;
}

/** For each window, a lower bound of its DTW distance from the query, in O(length) time a window. */
export function dtwBounds(
  query: Channels,
  series: Channels,
  windowing: Windowing,
  { window, power }: { readonly window: Window | undefined; readonly power: 1 | 2 },
): Float64Array | undefined {
  const space = kernel.scratch();
  const layout = layOut(space, series, windowing);
  if (!layout) return undefined;

  const { length, normalize } = windowing;
  const { count, stride, samples, centres, scales } = layout;
  const radius = windowRadius(window, length);
  const totals = allocateFilled(space, count);
  const [zeros, ones] = [allocateFilled(space, count), allocateFilled(space, count, 1)];
  query.forEach((channel, c) => {
    const lower = space.putFloats(envelope(channel, radius, Math.min));
    const upper = space.putFloats(envelope(channel, radius, Math.max));
    const offset = c * stride;
    const scaling: [number, number, number] = normalize
      ? [samples + offset, centres + offset, scales + offset]
      : [zeros, zeros, ones];
    const { addEnvelopeCosts } = space.exports;
    addEnvelopeCosts(
      samples + offset,
      ...scaling,
      count,
      lower,
      upper,
      length,
      power === 2,
      totals,
    );
  });

  const rounding = roundingOf(length);
  // The kernel's normalised samples differ from those of `znorm` in their last digits.
  const margin = normalize ? rounding * length * query.length : 0;
  return copyFloats(space, totals, count).map((total) =>
    total < Infinity ? (power === 2 ? Math.sqrt(total) : total) * (1 - rounding) - margin : 0,
  );
}

/** With no room to warp, the envelope is the query, and the bound is the distance itself. */
export const manhattanBounds = (
  query: Channels,
  series: Channels,
  windowing: Windowing,
): Float64Array | undefined => dtwBounds(query, series, windowing, { window: 0, power: 1 });
