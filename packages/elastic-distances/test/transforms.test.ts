import { pipe } from "@seqsim/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { derivative, diff, dtw, euclidean, log, resample } from "../src/index.js";

test.each([
  [[7], [0]],
  [
    [1, 4],
    [3, 3],
  ],
  [
    [0, 1, 4, 9],
    [1.5, 1.5, 3.5, 3.5],
  ],
])("the derivative of %j is %j", (series, slopes) => {
  expect([...derivative(series)]).toEqual(slopes);
});

test("derivative DTW ignores the level of each channel", () => {
  const a = [
    [0, 1, 4, 9],
    [5, 3, 3, 1],
  ];
  const raised = a.map((channel, c) => channel.map((sample) => sample + 100 * (c + 1)));
  expect(pipe(derivative, dtw)(a, raised)).toBe(0);
});

test("log and diff turn prices into returns, whatever the currency", () => {
  expect([...diff([1, 4, 2])]).toEqual([3, -2]);
  expect(pipe(log, diff, euclidean)([10, 20, 15], [70, 140, 105])).toBeCloseTo(0, 12);
});

test("log and diff refuse what they cannot take", () => {
  expect(() => log([3, 0])).toThrow(/position 1 is 0/);
  expect(() => diff([3])).toThrow(/1 sample/);
});

test("resample keeps a straight line straight, and both ends exactly", () => {
  const length = fc.integer({ min: 2, max: 60 });
  fc.assert(
    fc.property(length, length, (from, samples) => {
      const line = Array.from({ length: from }, (_, i) => 0.1 + i / (from - 1));
      const result = resample(line, { samples });
      expect([result.length, result[0], result.at(-1)]).toEqual([samples, line[0], line.at(-1)]);
      result.forEach((sample, i) => expect(sample).toBeCloseTo(0.1 + i / (samples - 1), 12));
    }),
  );
});

test("resample repeats a lone sample, and leaves a series of the right length alone", () => {
  expect([...resample([4], { samples: 3 })]).toEqual([4, 4, 4]);
  expect([...resample([0.3, -7, 0.1], { samples: 3 })]).toEqual([0.3, -7, 0.1]);
});
