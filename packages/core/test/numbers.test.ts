import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../src/engine/index.js";
import { windowRadius, znorm } from "../src/index.js";

test("a percentage window rounds up in exact arithmetic", () => {
  fc.assert(
    fc.property(fc.nat(100), fc.integer({ min: 1, max: 5000 }), (percent, length) => {
      const radius = windowRadius(`${percent}%`, length);
      expect(radius * 100).toBeGreaterThanOrEqual(percent * length);
      expect((radius - 1) * 100).toBeLessThan(percent * length);
    }),
  );
  expect([
    windowRadius("7%", 100),
    windowRadius("2.5%", 200),
    windowRadius(undefined, 9),
    windowRadius(99, 9),
  ]).toEqual([7, 5, 9, 9]);
});

test("znorm equals its formula at any level and in any unit", () => {
  const varied = fc
    .array(fc.integer({ min: -50, max: 50 }), { minLength: 2 })
    .filter((values) => new Set(values).size > 1);
  fc.assert(
    fc.property(
      varied,
      fc.constantFrom(0, 1e9),
      fc.constantFrom(1, 2 ** -700, 2 ** 700),
      (values, level, unit) => {
        const mean = values.reduce((sum, value) => sum + value) / values.length;
        const deviation =
          Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length);
        const found = znorm(values.map((value) => (value + level) * unit));
        values.forEach((value, i) => expect(found[i]).toBeCloseTo((value - mean) / deviation, 12));
      },
    ),
  );
});

test.each([[[0, 0]], [[7]], [[0.3, 0.1 + 0.2, 0.3]], [[1e300, 1e300]]])("%j is flat", (series) => {
  expect([...znorm(series)]).toEqual(series.map(() => 0));
});

test("random numbers are repeatable and even", () => {
  const draw = (seed) => Array.from({ length: 10_000 }, createRandom(seed));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
  for (let tenth = 0; tenth < 10; tenth++) {
    const count = draw(1).filter((value) => Math.floor(value * 10) === tenth).length;
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});
