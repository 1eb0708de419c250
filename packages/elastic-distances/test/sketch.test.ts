// Batches lean on sketches in small integers. Single pairs use none.
import { createRandom, Engine } from "@seqsim/core/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adtw, dtw, erp, msm, twe } from "../src/index.js";
import { lookAlikes, seriesSets } from "./support.js";

/** Walks that are long enough to be guided. Coarse steps tie, and fine ones nearly do. */
const longWalks = fc
  .record({
    seed: fc.nat(),
    count: fc.integer({ min: 4, max: 10 }),
    channels: fc.integer({ min: 1, max: 5 }),
    extra: fc.nat(3),
    unevenness: fc.constantFrom(0, 0, 3, 100),
    levels: fc.constantFrom(1, 10, 1e6),
    kinship: fc.constantFrom(0, 0, 1, 1000),
  })
  .map(({ seed, count, channels, extra, unevenness, levels, kinship }) => {
    const random = createRandom(seed);
    const walk = (length) => {
      let level = 0;
      return Array.from({ length }, () => (level += random() - 0.5));
    };
    const shortest = Math.ceil(256 / channels) + extra;
    const parents = Array.from({ length: channels }, () => walk(shortest + unevenness));
    return Array.from({ length: count }, () => {
      const length = shortest + Math.floor(random() * unevenness);
      return parents.map((parent) =>
        Float64Array.from(walk(length), (own, i) => {
          return Math.round((levels * (own + kinship * parent[i])) / (1 + kinship)) / levels;
        }),
      );
    });
  });

// Offsets and spikes make the integers wrap around, and the units reach both ends of the floats.
const sets = fc
  .record({
    set: fc.oneof(seriesSets({ maxCount: 12 }), lookAlikes, longWalks, longWalks),
    unit: fc.constantFrom(1, 1, 1, 1, 1e-160, 1e-310, 1e120),
    offset: fc.constantFrom(0, 0, 0, 1e4, -1e13),
    spike: fc.constantFrom(3, 3, 500),
  })
  .map(({ set, unit, offset, spike }) => {
    const convert = (x) => unit * (offset + (x === 2 ? spike : x));
    return set.map((series) => series.map((channel) => channel.map(convert)));
  });

const power = fc.constantFrom(1, 2);
const amount = fc.constantFrom(0, 1e-4, 0.1, 7, 1e9);
const window = fc.oneof(
  fc.nat(12),
  fc.constantFrom("10%", "50%"),
  fc.constant(1000),
  fc.constant(undefined),
);

describe.each([
  ["dtw", dtw, { power }],
  ["adtw", adtw, { power, penalty: amount }],
  ["erp", erp, { gap: fc.constantFrom(0, -1, 0.3) }],
  ["msm", msm, { cost: amount }],
  ["twe", twe, { nu: amount, lambda: amount }],
])("%s", (_, base, own) => {
  function forAll(check) {
    const property = fc.property(sets, fc.record({ ...own, window }), (items, options) => {
      const measure = base.with(options);
      const exact = items.map((item) => measure(items[0], item));
      check(new Engine("test", measure).ownBatch(items), items[0], exact);
    });
    fc.assert(property, { numRuns: 300 });
  }

  test("a row has the bits of single pairs", () => {
    forAll((batch, query, exact) => {
      expect([...batch.row(query, Infinity, 0, exact.length)]).toEqual(exact);
    });
  });

  test("a scan loses no item within a fixed cutoff", () => {
    forAll((batch, query, exact) => {
      for (const cutoff of [Infinity, ...exact]) {
        const found = exact.map(() => Infinity);
        const offer = (index, value) => value <= cutoff && (found[index] = value);
        batch.scan(query, { cutoff, offer }, 0);
        expect(found).toEqual(exact.map((value) => (value <= cutoff ? value : Infinity)));
      }
    });
  });

  test("a scan finds the nearest other item as its cutoff tightens", () => {
    forAll((batch, query, exact) => {
      const collector = {
        cutoff: Infinity,
        offer(index, value) {
          if (value <= this.cutoff) expect((this.cutoff = value)).toBe(exact[index]);
        },
      };
      batch.scan(query, collector, 1);
      expect(collector.cutoff).toBe(Math.min(...exact.slice(1)));
    });
  });
});
