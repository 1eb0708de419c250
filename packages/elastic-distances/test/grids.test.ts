import { expect, test } from "vitest";
import { adtw, edr, msm, seriesCandidates, twe } from "../src/index.js";

/** Flat series at 0 and at `gap` in turn. */
const alternating = (gap, channels = 1) =>
  Array.from({ length: 8 }, (_, k) =>
    Array.from({ length: channels }, () => new Float64Array(10).fill(gap * (k % 2))),
  );

test("grids follow the units of the data", () => {
  expect(msm.options.cost.grid(alternating(2))).toEqual([6, 2, 1, 0.5, 0.2, 0.06, 0.02]);
  expect(twe.options.lambda.grid(alternating(2000))).toEqual([2000, 600, 200, 0]);
  expect(adtw.options.penalty.grid(alternating(2000))[0]).toBe(4e7);
});

test.each([1e3, 1e140])("a wild sample of %s moves no grid", (sample) => {
  const training = alternating(2);
  training[3][0][5] = sample;
  expect(twe.options.lambda.grid(training)).toEqual([2, 0.6, 0.2, 0]);
  expect(adtw.options.penalty.grid(training)[0]).toBe(40);
  expect(edr.options.tolerance.grid(training).at(-1)).toBe(2);
});

test("repeated series do not make the rest look wild", () => {
  const [low, high] = alternating(2);
  expect(twe.options.lambda.grid([low, low, low, low, high])[0]).toBe(1);
  expect(twe.options.lambda.grid([low, low])[0]).toBe(1);
  expect(twe.options.lambda.grid([high])[0]).toBe(1);
});

test("penalties grow with the channels, once, and a tolerance does not", () => {
  const training = alternating(2, 3);
  expect(twe.options.lambda.grid(training)[0]).toBe(6);
  expect(adtw.options.penalty.grid(training)[0]).toBe(120);
  expect(edr.options.tolerance.grid(training).at(-1)).toBe(2);
  const { grid } = seriesCandidates(training).find(([{ grid }]) => "lambda" in grid)[0];
  expect(grid.lambda(training)).toEqual([0.6, 6]);
});
