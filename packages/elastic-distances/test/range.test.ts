import { pipe, toSimilarity, znorm } from "@seqsim/core";
import { discords, nearest, pairwise, search } from "@seqsim/search";
import { describe, expect, test } from "vitest";
import { adtw, dtw, edr, elasticDistances, erp, euclidean, scaleChannels } from "../src/index.js";
import { expectClose } from "./support.js";

const TOO_LARGE = /has -1e\+160 at position 1\. Samples must lie within ±1e\+140/;
const tooLarge = [0, -1e160, 0, 0, 0];
const zeros = [0, 0, 0, 0, 0];

describe.each(elasticDistances.measures.map((measure) => [measure.name, measure]))(
  "%s",
  (name, measure) => {
    test("is right at the greatest samples", () => {
      const { [name]: expected = 2e140 } = { edr: 1, wdtw: 2e140 / Math.sqrt(1 + Math.exp(0.025)) };
      expectClose(measure([1e140], [-1e140]), expected);
    });

    test("refuses a greater one, alone and in a batch", async () => {
      expect(() => measure(tooLarge, zeros)).toThrow(TOO_LARGE);
      expect(() => measure([zeros, zeros], [zeros, Float64Array.from(tooLarge)])).toThrow(
        TOO_LARGE,
      );
      await expect(pairwise(measure, [zeros, tooLarge])).rejects.toThrow(TOO_LARGE);
      await expect(nearest(measure, [tooLarge], [zeros])).rejects.toThrow(TOO_LARGE);
    });
  },
);

test("what is built on the measures refuses it too", () => {
  expect(() => dtw.align(tooLarge, zeros)).toThrow(TOO_LARGE);
  expect(() => toSimilarity(edr)(tooLarge, zeros)).toThrow(TOO_LARGE);
  expect(() => scaleChannels(tooLarge)).toThrow(TOO_LARGE);
});

test("a penalty whose sums would overflow is refused", () => {
  expect(() => adtw([0], [0, 0, 0], { penalty: 1e308 })).toThrow(/penalty must be/);
  expect(() => erp([0], [0, 0, 0], { gap: -1e308 })).toThrow(/gap must be/);
});

test("samples of any size can be normalised first", () => {
  expect(pipe(znorm, euclidean)([-1e300, 1e300], [1, -1])).toBe(Math.sqrt(8));
});

test.each([euclidean, erp])("windows are refused raw, and searched normalised", async (measure) => {
  const series = [1, 2, 4, 1, 2, 4, 0, 1e160, 0, 1, 2, 4];
  const refusal = /the series has 1e\+160 at position 7/;
  await expect(discords(measure, series, { length: 3 })).rejects.toThrow(refusal);
  await expect(search(measure, [0, 1, 0], series, { normalize: false })).rejects.toThrow(refusal);
  expect(await search(measure, [0, 1, 0], series)).toMatchObject([{ start: 6 }]);
});
