import type { Channels, Windowing } from "@seqsim/core";
import { kernel } from "../generated/windows.js";
import { allocateFilled, copyFloats, layOut, roundingOf, type Space } from "./layout.js";

const POINT_BYTES = 32;

/** Correlates queries of one length with a series, by FFTs of overlapping blocks. */
class Correlator {
  private readonly space: Space;
  private readonly length: number;
  private readonly size: number;
  private readonly roots: number;
  private readonly spectrum: number;
  private readonly points: number;

  constructor(space: Space, length: number, seriesLength: number) {
    // A block gives size − length + 1 products, so a small one is mostly overlap.
    let size = 4;
    while (size < Math.min(Math.max(2 * length, 256), seriesLength)) size *= 4;
    this.space = space;
    this.length = length;
    this.size = size;
    this.spectrum = space.allocate(POINT_BYTES * size);
    this.points = space.allocate(POINT_BYTES * size);
    this.roots = space.allocate(16 * size);
    const roots = space.f64.subarray(this.roots >> 3);
    for (let k = 0; k < 0.75 * size; k++) {
      roots[2 * k] = Math.cos((2 * Math.PI * k) / size);
      roots[2 * k + 1] = -Math.sin((2 * Math.PI * k) / size);
    }
  }

  /** Upper bounds of the dot products of a query, whose mean is 0, with each window. */
  run(query: Float64Array, energy: number, samples: number, count: number, products: number): void {
    const { space, length, size, roots, spectrum, points } = this;
    const { correlate, transformQuery } = space.exports;
    transformQuery(space.putFloats(query), length, spectrum, size, roots);
    const doubt = roundingOf(length) * Math.sqrt(energy);
    for (let done = 0; done < count;) {
      const [input, output] = [samples + 8 * done, products + 8 * done];
      done += correlate(input, count - done, length, spectrum, points, size, roots, doubt, output);
    }
  }
}

/**
 * For each window, its Euclidean distance from the query less a margin for rounding, in
 * O(log length) time a window.
 */
export function euclideanBounds(
  query: Channels,
  series: Channels,
  { length, normalize }: Windowing,
): Float64Array | undefined {
  const space = kernel.scratch();
  const { addNormalized, addRaw, takeRoots } = space.exports;
  const pattern = layOut(space, query, { length, normalize: false });
  const layout = pattern && layOut(space, series, { length, normalize });
  if (!layout) return undefined;

  const { count } = layout;
  const trust = 1 - roundingOf(length);
  const correlator = new Correlator(space, length, series[0].length);
  const products = allocateFilled(space, count);
  const totals = allocateFilled(space, count);
  query.forEach((channel, c) => {
    const [first] = channel;
    const centre = space.f64[(pattern.centres + c * pattern.stride) >> 3];
    const energy = space.f64[(pattern.energies + c * pattern.stride) >> 3];
    const offset = c * layout.stride;
    const samples = layout.samples + offset;
    const centred = channel.map((sample) => sample - first - centre);
    correlator.run(centred, energy, samples, count, products);
    if (normalize) {
      addNormalized(
        products,
        layout.scales + offset,
        count,
        trust * energy,
        trust * length,
        totals,
      );
    } else {
      const moments = [layout.centres + offset, layout.energies + offset] as const;
      addRaw(products, samples, ...moments, count, length, first, centre, energy, trust, totals);
    }
  });
  takeRoots(totals, count);
  return copyFloats(space, totals, count);
}
