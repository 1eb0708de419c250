import { createRandom } from "@seqsim/core/engine";
import { checkMeasure } from "@seqsim/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { linearLcss } from "../src/index.js";
import { badPairs, rationalBest } from "./reference.js";

const small = fc.integer({ min: -4, max: 4 });
const seriesOf = (sample, maxLength) => fc.array(sample, { minLength: 1, maxLength, size: "max" });
const short = seriesOf(small, 8);
const medium = seriesOf(small, 24);
const window = fc.nat(2);
const tolerance = fc.constantFrom(0, 0.25, 0.5, 1);
const absolute = fc.record({ tolerance, window });
const anyOptions = fc
  .tuple(
    fc.record({ tolerance, relativeTolerance: fc.constantFrom(0, 0, 0.25, 0.5), window }),
    fc.oneof(
      fc.constant({}),
      fc.record({ family: fc.constantFrom("increasing", "scale", "shift") }),
      fc.record({
        family: fc.constantFrom("linear", "scale"),
        minSlope: fc.constantFrom(-2, 0.25, 1),
        maxSlope: fc.constantFrom(1, 1.5),
      }),
      fc.constantFrom({ maxSlope: -0.5 }, { minSlope: 100 }, { maxSlope: 0 }),
    ),
  )
  .map(([matching, lines]) => ({ ...matching, ...lines }));

/** Aligns, and checks all that an alignment says of itself. */
function fit(x, y, options = {}) {
  const result = linearLcss.align(x, y, options);
  expect(result.pairs).toHaveLength(result.matches);
  expect(badPairs(x, y, result)).toEqual([]);
  expect(result.transform.slope).toBeGreaterThanOrEqual(options.minSlope ?? -Infinity);
  expect(result.transform.slope).toBeLessThanOrEqual(options.maxSlope ?? Infinity);
  return result;
}

function noise(length, seed) {
  const random = createRandom(seed);
  return Array.from({ length }, random);
}

describe("the solvers", () => {
  test("both exact ones equal rational arithmetic, in every family", () => {
    fc.assert(
      fc.property(short, short, anyOptions, (x, y, options) => {
        const matches = rationalBest(x, y, options);
        for (const solver of ["exact", "exact-vertices"])
          expect(fit(x, y, { ...options, solver })).toMatchObject({
            matches,
            upperBound: matches,
            proven: true,
          });
      }),
      { numRuns: 400 },
    );
  });

  test("the exact one equals rational arithmetic among wild samples and far clusters", () => {
    const far = fc.tuple(small, fc.constantFrom(0, 0, 0, 1e6, -1e9)).map(([a, b]) => a + b);
    const wild = fc.oneof({ arbitrary: small, weight: 5 }, fc.constantFrom(1e12, -1e12, 2e12));
    // Two far values can miss a line by less than the slack, so each series is wild in turn.
    const pair = fc.oneof(fc.tuple(seriesOf(far, 8), short), fc.tuple(short, seriesOf(wild, 8)));
    fc.assert(
      fc.property(pair, absolute, ([x, y], options) => {
        const { matches, proven } = fit(x, y, options);
        expect(proven).toBe(true);
        expect(matches).toBeGreaterThanOrEqual(rationalBest(x, y, options));
        expect(matches).toBe(fit(x, y, { ...options, solver: "exact-vertices" }).matches);
      }),
      { numRuns: 300 },
    );
  });

  test("the exact one equals enumeration across words of the band, narrow or indexed", () => {
    const long = fc.array(small, { minLength: 60, maxLength: 140, size: "max" });
    const options = fc.record({
      tolerance,
      window: fc.constantFrom(0, 3, 10, 40),
      maxRuns: fc.constant(1e9),
    });
    fc.assert(
      fc.property(long, long, options, (x, y, options) => {
        expect(fit(x, y, options).value).toBe(
          linearLcss(x, y, { ...options, solver: "exact-vertices" }),
        );
      }),
      { numRuns: 8 },
    );
  });

  test("the deterministic approximations stay within beta, and their bounds hold", () => {
    fc.assert(
      fc.property(
        medium,
        medium,
        anyOptions,
        fc.constantFrom(0.01, 0.1, 0.3),
        (x, y, options, beta) => {
          const best = fit(x, y, options).matches;
          for (const solver of ["approximate", "approximate-cover"]) {
            const { matches, upperBound } = fit(x, y, { ...options, solver, beta });
            expect(matches).toBeLessThanOrEqual(best);
            expect(upperBound).toBeGreaterThanOrEqual(best);
            expect(upperBound - matches).toBeLessThanOrEqual(beta * Math.max(x.length, y.length));
          }
        },
      ),
      { numRuns: 200 },
    );
  });

  test("the cover finds a line that only a vertex holds", () => {
    const x = Array.from({ length: 100 }, (_, i) => i);
    const options = { solver: "approximate-cover", tolerance: 0, window: 0 };
    expect(
      fit(
        x,
        x.map((value) => 2 * value),
        options,
      ).matches,
    ).toBeGreaterThanOrEqual(95);
  });

  test("the randomized one is within beta 19 times in 20", () => {
    const cases = fc.sample(fc.tuple(medium, medium, anyOptions), 300);
    const misses = cases.filter(([x, y, options], seed) => {
      const { value } = fit(x, y, { ...options, solver: "randomized", beta: 0.2, seed });
      return linearLcss(x, y, options) - value > 0.2 + 1e-9;
    });
    expect(misses.length).toBeLessThanOrEqual(cases.length / 20);
  });

  test("the randomized one makes the trials asked for, and follows its seed", () => {
    const run = (seed) =>
      fit(noise(50, 1), noise(50, 2), { solver: "randomized", trials: 7, seed });
    expect(run(1)).toMatchObject({ runs: 7, proven: false, upperBound: 50 });
    expect(run(1)).toEqual(run(1));
    expect(run(1).transform).not.toEqual(run(2).transform);
  });
});

describe("what must not change the answer", () => {
  test("scaling or shifting x", () => {
    const scale = fc.constantFrom(-1, 0.1, 1.8, Math.PI, 2 ** -40, 1e9);
    fc.assert(
      fc.property(
        medium,
        medium,
        absolute,
        scale,
        fc.constantFrom(0, 7, 1e5),
        (x, y, options, a, b) => {
          expect(
            fit(
              x.map((value) => a * (value + b)),
              y,
              options,
            ).value,
          ).toBe(linearLcss(x, y, options));
        },
      ),
    );
  });

  test("an offset of 1e9 that rounds decimals", () => {
    const tenths = (series, offset) => series.map((value) => value / 10 + offset);
    fc.assert(
      fc.property(medium, medium, absolute, (x, y, { tolerance, window }) => {
        const value = linearLcss(x, y, { tolerance, window });
        const options = { tolerance: tolerance / 10, window };
        expect(fit(tenths(x, 1e9), tenths(y, 0), options).value).toBe(value);
        expect(fit(tenths(x, 0), tenths(y, 1e9), options).value).toBe(value);
      }),
    );
  });

  test("an offset of 1e9 in x or y", () => {
    const moved = (series) => series.map((value) => value + 1e9);
    fc.assert(
      fc.property(medium, medium, absolute, (x, y, options) => {
        const { matches } = fit(x, y, options);
        expect(fit(moved(x), y, options).matches).toBe(matches);
        expect(fit(x, moved(y), options).matches).toBe(matches);
      }),
    );
  });

  test("a wild sample, but for its own match", () => {
    const long = fc.array(small, { minLength: 3, maxLength: 40, size: "max" });
    fc.assert(
      fc.property(
        long,
        long,
        anyOptions,
        fc.nat(),
        fc.constantFrom(1e12, -1e12, 1e37),
        (x, y, options, at, wild) => {
          const spoil = (series) => series.with(at % series.length, wild);
          const { matches } = fit(x, y, options);
          for (const result of [fit(spoil(x), y, options), fit(x, spoil(y), options)]) {
            expect(result.proven).toBe(true);
            expect(Math.abs(result.matches - matches)).toBeLessThanOrEqual(1);
          }
        },
      ),
      { numRuns: 200 },
    );
  });

  test("a wild sample among zeros", () => {
    const options = { tolerance: 0, family: "shift" };
    expect(linearLcss([5.001, 5.002, 5.003, 5.004], [0, 0, 1e12, 0], options)).toBe(0.25);
  });

  test("rounding between values of x", () => {
    expect(linearLcss([0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2], [1, 9, 1, 9], { tolerance: 0.1 })).toBe(
      0.5,
    );
  });
});

describe("the alignment", () => {
  const x = [1, 2, 3, 4, 5];
  const y = [12, 14, 99, 18, 20];

  test.each([0, 0.5])("takes the line in the middle, at tolerance %d", (tolerance) => {
    const { slope, intercept } = fit(x, y, { tolerance }).transform;
    expect(slope).toBe(2);
    expect(intercept).toBeCloseTo(10, 12);
  });

  test("takes the line in the middle when every pair bounds it", () => {
    const ramp = Array.from({ length: 50_001 }, (_, i) => i / 25_000 - 1);
    const bowed = ramp.map((value) => 3 * value + 0.1 * value * value);
    const { value, transform, runs } = linearLcss.align(ramp, bowed, { tolerance: 0.1, window: 0 });
    expect(runs).toBeLessThan(300);
    expect(value).toBe(1);
    expect(transform.slope).toBeCloseTo(3, 9);
    expect(transform.intercept).toBeCloseTo(0.05, 9);
  });

  test("says what a flat line scores", () => {
    fc.assert(
      fc.property(short, short, anyOptions, (x, y, options) => {
        const flat = { ...options, family: "linear", minSlope: 0, maxSlope: 0 };
        expect(fit(x, y, options).flat.matches).toBe(rationalBest(x, y, flat));
      }),
    );
  });

  test("maps in either direction, or takes the better or the worse", () => {
    fc.assert(
      fc.property(medium, medium, anyOptions, (x, y, options) => {
        const both = [linearLcss(x, y, options), linearLcss(y, x, options)];
        const expected = {
          "y-onto-x": both[1],
          better: Math.max(...both),
          worse: Math.min(...both),
        };
        for (const [direction, value] of Object.entries(expected)) {
          expect(fit(x, y, { ...options, direction }).value).toBe(value);
          expect(linearLcss(x, y, { ...options, direction })).toBe(value);
        }
      }),
    );
  });
});

describe("limits and defaults", () => {
  const [x, y] = [noise(300, 1), noise(300, 2)];

  test("defaults tell a noisy copy far from zero from unrelated noise", () => {
    const copy = x.map((value, i) => 1e6 + 3 * value + 0.1 * y[i]);
    expect(fit(x, copy)).toMatchObject({ value: 1, window: 5, relativeTolerance: 0 });
    expect(fit(x, copy).flat.value).toBeLessThan(0.2);
    expect(linearLcss(x, y)).toBeLessThan(0.6);
  });

  test("a smooth curve takes far fewer runs than it has samples", () => {
    const ramp = Array.from({ length: 20_000 }, (_, i) => i / 20_000);
    const arch = ramp.map((value) => Math.sin(3 * value));
    expect(linearLcss.align(ramp, arch, { maxRuns: 2000 }).proven).toBe(true);
  });

  test("past the work limit align gives bounds, and the plain call throws", () => {
    const { matches, upperBound, proven, runs } = fit(x, y, { maxRuns: 50 });
    const best = fit(x, y).matches;
    expect([proven, runs <= 50, matches <= best, best <= upperBound]).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(() => linearLcss(x, y, { maxRuns: 50 })).toThrow(
      `from ${matches} to ${upperBound} matches`,
    );
  });

  test("a cutoff ends the search as soon as the bound falls short", () => {
    expect(linearLcss(x, y, { maxRuns: 200, cutoff: 0.9 })).toBe(-Infinity);
  });

  test.each([
    [{ solver: "exact-vertices" }, /Use the solver "exact"/],
    [{ solver: "approximate-cover" }, /Use the solver "approximate"/],
    [{ solver: "approximate-cover", window: 1, beta: 0.001 }, /Raise beta/],
    [{ solver: "randomized", beta: 0.001 }, /Use the solver "approximate"/],
    [{ solver: "randomized", beta: 0.1, trials: 5 }, /in place of beta/],
    [{ beta: 0.1 }, /takes no beta/],
    [{ family: "shift", minSlope: 2 }, /no line of the shift family/],
  ])("%o is refused", (options, message) => {
    expect(() => linearLcss(x, y, options)).toThrow(message);
  });

  test("a band too large for a few runs is refused", () => {
    const long = noise(200_000, 1);
    expect(() => linearLcss(long, long, { window: "100%" })).toThrow(/Narrow the window/);
  });

  test("slopes beyond floats are refused", () => {
    expect(() => linearLcss([0, 1e-200], [0, 1e200])).toThrow(/beyond 64-bit floats/);
  });

  test("the contract holds", () => {
    const options = [
      { direction: "better", window: 1 },
      { direction: "worse", relativeTolerance: 0.1, family: "scale" },
      { solver: "approximate", beta: 0.1 },
      { solver: "randomized", trials: 20 },
    ];
    expect(() => checkMeasure(linearLcss, { options })).not.toThrow();
  });
});
