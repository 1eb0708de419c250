import { Engine } from "@seqsim/core/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adtw, dtw, edr, erp, frechet, msm, twe, wdtw } from "../src/index.js";
import { costOfPairs, naive } from "./naive.js";
import { expectClose, seriesSets } from "./support.js";

const power = fc.constantFrom(1, 2);
const amount = fc.constantFrom(0, 0.1, 1, 7);
const window = fc.oneof(fc.nat(6), fc.constantFrom(undefined, "10%", "50%", 1000));

const MEASURES = [
  [dtw, { power }],
  [adtw, { power, penalty: amount }],
  [wdtw, { power, g: fc.constantFrom(0, 0.05, 1) }],
  [erp, { gap: fc.constantFrom(0, -1, 0.3) }],
  [edr, { tolerance: fc.constantFrom(undefined, 0, 0.5, 1) }],
  [msm, { cost: amount }],
  [twe, { nu: amount, lambda: amount }],
  [frechet, {}],
].map(([measure, own]) => [measure.name, measure, fc.record({ ...own, window })]);

describe.each(MEASURES)("%s", (name, measure, anyOptions) => {
  const forAll = (maxCount, check) =>
    fc.assert(fc.property(seriesSets({ maxCount }), anyOptions, check));

  test("equals its recurrence, in either order", () => {
    forAll(2, ([a, b], options) => {
      expectClose(measure(a, b, options), naive(name, a, b, options));
      expect(measure(b, a, options)).toBe(measure(a, b, options));
    });
  });

  test("keeps a value equal to the cutoff and drops one above it", () => {
    forAll(2, ([a, b], options) => {
      const value = measure(a, b, options);
      expect(measure(a, b, { ...options, cutoff: value })).toBe(value);
      for (const cutoff of [value * (1 - 1e-15) - 1e-300, value / 2 - 0.1]) {
        expect(measure(a, b, { ...options, cutoff })).toBe(Infinity);
      }
    });
  });

  test("aligns along a lawful path that costs the value", () => {
    forAll(2, ([a, b], options) => {
      const { value, pairs } = measure.align(a, b, options);
      expect(value).toBe(measure(a, b, options));
      expectClose(costOfPairs(name, a, b, options, pairs), value);
    });
  });

  test("gives the same bits in a batch, under every cutoff that ties", () => {
    forAll(8, (items, options) => {
      const batch = new Engine("test", measure.with(options)).ownBatch(items);
      const backwards = Int32Array.from(items.keys()).reverse();
      for (const query of items.slice(0, 2)) {
        const exact = items.map((item) => measure(query, item, options));
        for (const cutoff of [Infinity, ...exact]) {
          const kept = (values) =>
            Array.from(values, (value) => (value > cutoff ? Infinity : value));
          expect(kept(batch.row(query, cutoff, 1, items.length)).slice(1)).toEqual(
            kept(exact).slice(1),
          );
          expect(kept(batch.pick(query, backwards, cutoff)).reverse()).toEqual(kept(exact));
        }
      }
    });
  });
});
