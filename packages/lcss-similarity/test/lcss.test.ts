import { checkMeasure } from "@seqsim/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lcss } from "../src/index.js";
import { naiveLcss } from "./reference.js";

// Small integers often differ by exactly the tolerance. These lengths cross two 64-bit words.
const samples = (length) =>
  fc.array(fc.integer({ min: -4, max: 4 }), { minLength: length, maxLength: length });
const length = fc.oneof(fc.integer({ min: 3, max: 150 }), fc.constantFrom(3, 63, 64, 65, 128, 129));
const pairOfSeries = fc
  .tuple(length, length, fc.constantFrom(1, 1, 2, 3))
  .chain(([n, m, count]) =>
    fc.tuple(...[n, m].map((each) => fc.tuple(...Array(count).fill(samples(each))))),
  );
const anyOptions = fc.record({
  tolerance: fc.nat(3),
  relativeTolerance: fc.constantFrom(0, 0, 1),
  window: fc.oneof(fc.nat(5), fc.nat(150), fc.constant(undefined)),
  slope: fc.constantFrom(1, 1, -1, 0.5),
  intercept: fc.constantFrom(0, 0, 1),
});

test("the value and the pairs are those of the recurrence", () => {
  fc.assert(
    fc.property(pairOfSeries, anyOptions, ([x, y], options) => {
      const { tolerance, relativeTolerance, window = Infinity, slope, intercept } = options;
      const matches = (i, j) =>
        x.every((channel, c) => {
          const value = slope * channel[i] + intercept;
          const ends = [y[c][j] / (1 + relativeTolerance), y[c][j] * (1 + relativeTolerance)];
          return value >= Math.min(...ends) - tolerance && value <= Math.max(...ends) + tolerance;
        });
      const expected = naiveLcss(x[0].length, y[0].length, window, matches);
      expect(lcss(x, y, options)).toBe(expected / Math.max(x[0].length, y[0].length));

      const { pairs } = lcss.align(x, y, options);
      const holds = ([i, j], k) =>
        matches(i, j) &&
        Math.abs(i - j) <= window &&
        (k === 0 || (i > pairs[k - 1][0] && j > pairs[k - 1][1]));
      expect(pairs.filter(holds)).toHaveLength(expected);
      expect(pairs).toHaveLength(expected);
    }),
    { numRuns: 400 },
  );
});

test("wide bands, which are indexed, give the same as the recurrence", () => {
  fc.assert(
    fc.property(samples(330), samples(400), fc.integer({ min: 300, max: 400 }), (x, y, window) => {
      const expected = naiveLcss(330, 400, window, (i, j) => Math.abs(x[i] - y[j]) <= 1);
      expect(lcss(x, y, { tolerance: 1, window })).toBe(expected / 400);
      expect(lcss.align(x, y, { tolerance: 1, window }).matches).toBe(expected);
    }),
    { numRuns: 10 },
  );
});

test("pairs do not slip in time for no reason", () => {
  const y = Array.from({ length: 200 }, (_, j) => (j === 100 ? 9 : 0));
  const { pairs } = lcss.align(Array(200).fill(0), y, { tolerance: 1 });
  expect(pairs).toEqual([...y.keys()].filter((j) => j !== 100).map((j) => [j, j]));
});

test("a tolerance is inclusive despite rounding", () => {
  expect(lcss([0.8], [0.7], { tolerance: 0.1 })).toBe(1);
  expect(lcss([0.4], [0.7], { tolerance: 0.1, slope: 2 })).toBe(1);
  expect(lcss([0.800000001], [0.7], { tolerance: 0.1 })).toBe(0);
});

test("a wild sample loosens no other match", () => {
  expect(lcss([1.001, 2.001, 3.001, 1e12], [1, 2, 3, 1e12], { tolerance: 0 })).toBe(0.25);
  expect(lcss([0.001, 0.001, 0.001, 1e12], [0, 0, 0, 1e12], { tolerance: 0 })).toBe(0.25);
});

test("samples near the greatest float match only their like", () => {
  const huge = Number.MAX_VALUE;
  expect(lcss([0, 0, 1], [huge, -huge, 1], { relativeTolerance: 0.1 })).toBe(1 / 3);
  expect(lcss([huge, -huge, 1], [huge, -huge, 1], { relativeTolerance: 0.1 })).toBe(1);
});

test.each([
  ["a quarter of the spread", [0, 4, 8, 12, 16], 1],
  ["the same with a wild sample", [0, 4, 8, 12, 1e12], 1],
  ["positive when most of y is one value", [5, 5, 5, 5, 5, 9, 1e12], 1],
  ["blind to rounding", [0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2, 0.3, 4.3], 1],
  [
    "one for each channel",
    [
      [0, 4, 8],
      [0, 40, 80],
    ],
    [1, 10],
  ],
])("the default tolerance is %s", (_, y, tolerance) => {
  expect(lcss.align(y, y).tolerance).toEqual(tolerance);
});

test("an absolute tolerance is symmetric, even at the edge of the slack", () => {
  const options = { tolerance: 0.1 };
  expect(lcss.traits(options).symmetric).toBe(true);
  for (let excess = 0; excess < 2e-12; excess += 1e-14) {
    const [x, y] = [
      [1.1 + excess, 100, 100],
      [1, 3, 3],
    ];
    expect(lcss(x, y, options)).toBe(lcss(y, x, options));
  }
});

test("the contract holds", () => {
  const options = [
    { window: 0 },
    { window: "10%", relativeTolerance: 0.1 },
    { tolerance: 1, slope: -2 },
    { tolerance: 1 },
  ];
  expect(() => checkMeasure(lcss, { options })).not.toThrow();
});
