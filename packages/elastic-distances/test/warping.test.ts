import { Engine } from "@seqsim/core/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adtw, dtw, edr, erp, frechet, msm, twe, wdtw } from "../src/index.js";
import { costOfPairs, naive } from "./naive.js";
import { expectClose, lookAlikes, seriesSets } from "./support.js";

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

  test("finds the nearest of long look-alikes, where most cells are dropped", () => {
    const property = fc.property(lookAlikes, anyOptions, ([query, ...items], options) => {
      const exact = items.map((item) => measure(query, item, options));
      expectClose(exact[0], naive(name, query, items[0], options));
      const { pairs } = measure.align(query, items[0], options);
      expectClose(costOfPairs(name, query, items[0], options, pairs), exact[0]);

      const batch = new Engine("test", measure.with(options)).ownBatch(items);
      expect([...batch.row(query, Infinity, 0, items.length)]).toEqual(exact);
      batch.bounds?.(query).forEach((bound, k) => expect(bound).toBeLessThanOrEqual(exact[k]));
      const offered = new Map();
      const collector = {
        cutoff: Infinity,
        offer(index, value) {
          offered.set(index, value);
          this.cutoff = Math.min(this.cutoff, value);
        },
      };
      batch.scan(query, collector, 0);
      const least = Math.min(...exact);
      expect(exact.map((_, k) => offered.get(k) === least)).toEqual(
        exact.map((value) => value === least),
      );
      expect(collector.cutoff).toBe(least);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test("takes a few megabytes for 100,000 samples and a narrow window", async () => {
    const { kernel } = await import(`../src/generated/${name}.ts`);
    const a = Float64Array.from({ length: 100_000 }, (_, i) => Math.sin(i));
    const options = name === "wdtw" ? { window: 10, g: 0 } : { window: 10 };
    expect(measure(a, a.toReversed(), options)).toBeGreaterThan(0);
    const { byteLength } = kernel.scratch().u8;
    expect(byteLength).toBeGreaterThan(2 * a.byteLength);
    expect(byteLength).toBeLessThan(8 * 2 ** 20);
  });
});

test("a pair with too many cells is refused, and a window cures it", () => {
  const flat = new Float64Array(1_100_000);
  expect(() => dtw(flat, flat)).toThrow(/narrower window/);
  expect(dtw(flat, flat, { window: 1 })).toBe(0);
});

test("the default tolerance of edr has the units of the data", () => {
  const [a, b] = [
    [0, 1, 5, 2, 0.2],
    [0.1, 1.2, 2.1, 9, 0],
  ];
  const inUnits = (unit) =>
    edr(
      a.map((x) => x * unit),
      b.map((x) => x * unit),
    );
  expect([1e-6, 1, 1e6].map(inUnits)).toEqual([2, 2, 2]);
});

test("wdtw refuses a length at which its weights vanish, and does not tune there", () => {
  const [zeros, ones] = [0, 1].map((level) => new Float64Array(24_000).fill(level));
  expectClose(wdtw(zeros, ones, { window: 0 }), Math.sqrt(24_000) * Math.exp(-300));
  const long = new Float64Array(30_000);
  expect(() => wdtw(long, ones, { window: 0 })).toThrow(/g 0.05 and 30000 samples/);
  const batch = new Engine("test", wdtw).ownBatch([[ones]]);
  expect(() => batch.row([long], Infinity, 0, 1)).toThrow(/Lower g/);
  expect(wdtw.options.g.grid([[ones], [long]])).toEqual([0, 0.01, 0.02]);
});

test("the bound of dtw counts the two last samples, which every path joins", () => {
  const [rising, falling] = [
    [0, 1, 3],
    [3, 1, 0],
  ].map((series) => [Float64Array.from(series)]);
  const [bound] = new Engine("test", dtw).ownBatch([falling]).bounds(rising);
  expectClose(bound, 3);
});
