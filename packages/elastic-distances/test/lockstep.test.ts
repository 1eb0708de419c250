import { Engine } from "@seqsim/core/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { euclidean, manhattan } from "../src/index.js";
import { expectClose, seriesSets } from "./support.js";

// Lengths up to 140 reach every tail of eight samples, and cross two checks of the cutoff.
const sets = seriesSets({ maxCount: 4, maxLength: 140, equalLengths: true });

const naive = (a, b, power) =>
  a
    .flatMap((channel, c) => Array.from(channel, (x, i) => Math.abs(x - b[c][i]) ** power))
    .reduce((x, y) => x + y) **
  (1 / power);

test.each([
  ["euclidean", euclidean, 2],
  ["euclidean with power 1", euclidean.with({ power: 1 }), 1],
  ["manhattan", manhattan, 1],
])("%s equals its formula, alone and in a batch", (_, measure, power) => {
  fc.assert(
    fc.property(sets, (items) => {
      const batch = new Engine("test", measure).ownBatch(items);
      items.forEach((item, index) => {
        const value = measure(items[0], item);
        expectClose(value, naive(items[0], item, power));
        expect(measure(item, items[0], { cutoff: value })).toBe(value);
        expect(measure(item, items[0], { cutoff: value / 2 - 0.1 })).toBe(Infinity);
        expect(batch.row(items[0], value, index, items.length)[index]).toBe(value);
        expect(batch.pick(items[0], Int32Array.of(0, index), value)[1]).toBe(value);
      });
    }),
  );
});

test("unequal lengths are refused", () => {
  expect(() => euclidean([1, 2], [1, 2, 3])).toThrow(/lengths differ/);
});
