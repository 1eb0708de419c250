import { znorm } from "@seqsim/core";
import { createRandom, Engine } from "@seqsim/core/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adtw, dtw, euclidean, manhattan } from "../src/index.js";

// Each maps a seeded stream of numbers from 0 to 1, and a position, to a sample.
const SHAPES = {
  noise: (random) => random(),
  ties: (random) => Math.floor(3 * random()),
  offset: (random) => 1e9 + random(),
  tiny: (random) => 1e-90 * random(),
  spikes: (random, i) => (i % 131 === 40 ? 1e12 : random()),
  "a spike on a level": (random, i) => (i === 7 ? -1e30 : 1e6 + random()),
  steps: (random, i) => 1e8 * Math.floor(i / 50) + random(),
  "flat stretches": (random, i) => (i % 70 < 45 ? 0.1 * Math.floor(i / 70) : random()),
  "flat up to rounding": (random, i) => (i % 90 < 60 ? 0.1 * i - 0.1 * (i - 3) + 1e3 : random()),
  ramp: (_, i) => 0.1 * i,
  decay: (random, i) => 0.7 ** i * (1 + random()),
  "near copies": (random, i) => Math.sin((i * Math.PI) / 8) + 1e-6 * random(),
};

const cases = fc
  .record({
    seed: fc.nat(),
    channels: fc.constantFrom(1, 1, 2),
    length: fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 10, max: 140 })),
    count: fc.integer({ min: 1, max: 330 }),
    normalize: fc.boolean(),
  })
  .map(({ length, normalize, ...rest }) => ({ ...rest, windowing: { length, normalize } }));

function build(shape, { seed, channels, count, windowing: { length, normalize } }) {
  const random = createRandom(seed);
  const series = Array.from({ length: channels }, () =>
    Float64Array.from({ length: count + length - 1 }, (_, i) => shape(random, i)),
  );
  const windows = Array.from({ length: count }, (_, start) => {
    const window = series.map((channel) => channel.slice(start, start + length));
    return normalize ? znorm(window) : window;
  });
  return { series, windows };
}

function distance(a, b) {
  let sum = 0;
  for (let c = 0; c < a.length; c++)
    for (let i = 0; i < a[c].length; i++) sum += (a[c][i] - b[c][i]) ** 2;
  return Math.sqrt(sum);
}

function boundsOf(measure, query, series, windowing) {
  const { definition, options } = new Engine("test", measure);
  return definition.windows(query, series, windowing, options.settled);
}

function joinOf(series, windowing) {
  const { definition, options } = new Engine("test", euclidean);
  return definition.selfJoin(series, windowing, options.settled);
}

describe.each(Object.entries(SHAPES))("%s", (_, shape) => {
  test("no window beats its bound", () => {
    const measures = [euclidean, euclidean, manhattan, adtw, dtw, dtw.with({ window: 0 })];
    const measure = fc.constantFrom(...measures, dtw.with({ window: 5, power: 1 }));
    const property = fc.property(cases, measure, (given, measure) => {
      const { series, windows } = build(shape, given);
      const query = windows[given.seed % windows.length];
      const bounds = boundsOf(measure, query, series, given.windowing);
      expect(bounds).toHaveLength(windows.length);
      expect(windows.findIndex((window, i) => !(bounds[i] <= measure(query, window)))).toBe(-1);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("the self-join finds each nearest neighbour, to 1e-6", () => {
    const property = fc.property(cases, fc.integer({ min: 1, max: 9 }), (given, least) => {
      const { series, windows } = build(shape, given);
      const join = joinOf(series, given.windowing);
      Array.from(join.sweep(least, least + 3));
      Array.from(join.sweep(least + 3, Infinity));
      const { values, neighbors } = join.profile();
      const wrong = windows.findIndex((window, i) => {
        const others = windows.filter((_, j) => Math.abs(i - j) >= least);
        if (others.length === 0) return neighbors[i] !== -1;
        const best = Math.min(...others.map((other) => distance(window, other)));
        const tolerance = given.windowing.normalize ? 1e-6 : 1e-8 * best;
        const found = [values[i], distance(window, windows[neighbors[i]])];
        const isRight = found.every((value) => Math.abs(value - best) <= tolerance);
        return !isRight || Math.abs(neighbors[i] - i) < least;
      });
      expect(wrong).toBe(-1);
    });
    fc.assert(property, { numRuns: 10 });
  });
});

test.each([true, false])(
  "Euclidean bounds are tight away from a spike, normalize %s",
  (normalize) => {
    const windowing = { length: 300, normalize };
    const shape = (random, i) => (i === 0 ? 1e12 : 1e9 + random());
    const { series, windows } = build(shape, { seed: 1, channels: 1, count: 7000, windowing });
    const bounds = boundsOf(euclidean, windows[9], series, windowing);
    const gaps = windows.map((window, i) => distance(windows[9], window) - bounds[i]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...gaps.slice(3000))).toBeLessThan(1e-6);
  },
);

test("DTW's bound is the cost of leaving the query's envelope", () => {
  const query = [Float64Array.of(0, 0, 3, 0, 0, 0, 1)];
  const series = [Float64Array.of(1, 5, 5, 5, 5, 5, 0)];
  const measure = dtw.with({ window: 1, power: 1 });
  const [bound] = boundsOf(measure, query, series, { length: 7, normalize: false });
  expect(bound).toBeCloseTo(1 + 2 + 2 + 2 + 5 + 4 + 1, 9);
});

test.each([1e-200, 1e200])("a sample of %s leaves the work to the measure", (sample) => {
  const series = [Float64Array.of(0, 0, sample, 0, 0, 0)];
  const windowing = { length: 2, normalize: true };
  expect(joinOf(series, windowing)).toBeUndefined();
  expect(boundsOf(euclidean, [Float64Array.of(-1, 1)], series, windowing)).toBeUndefined();
});
