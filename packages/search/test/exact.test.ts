import { pipe } from "@seqsim/core";
import { createIndex, nearest, nearestOthers, pairsWithin, pairwise } from "@seqsim/search";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteNearest, collect, measures, pad, points, signOf } from "./measures.js";

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const wanted = fc.record({
  k: fc.constantFrom(1, 2, 3, 11, Infinity),
  cutoff: optional(fc.nat(5)),
  ties: fc.boolean(),
});
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { numRuns: 20 });

describe.each(measures.map((measure) => [measure.name, measure]))("%s", (_, measure) => {
  const padded = pipe(pad, measure);

  test("pairwise equals single calls", () =>
    check(points(20), optional(points(20)), optional(fc.nat(5)), async (a, b, cutoff) => {
      const expected = a.flatMap((x) => (b ?? a).map((y) => measure(x, y, { cutoff })));
      expect(await pairwise(padded, a, b, { cutoff })).toEqual({
        rows: a.length,
        columns: (b ?? a).length,
        values: new Float64Array(expected),
      });
    }));

  test("nearest equals brute force", () =>
    check(points(12), points(50), wanted, async (queries, items, options) => {
      const exclude = queries.map((_, i) => (i % 2 ? i : undefined));
      expect(await nearest(padded, queries, items, { ...options, exclude })).toEqual(
        queries.map((query, i) =>
          bruteNearest(measure, query, items, { ...options, exclude: exclude[i] }),
        ),
      );
    }));

  test("an index equals brute force as it grows", () =>
    check(points(30), points(20), wanted, async (start, added, options) => {
      const index = createIndex(measure, start);
      const items = [...start];
      for (const item of added) {
        expect(index.nearest(item, options)).toEqual(bruteNearest(measure, item, items, options));
        expect(index.add(item)).toBe(items.push(item) - 1);
        expect(index.within(item, 3)).toEqual(
          bruteNearest(measure, item, items, { k: Infinity, cutoff: 3 }),
        );
      }
      expect(index.size).toBe(items.length);
    }));

  test("pairsWithin equals brute force", () =>
    check(points(25), optional(points(25)), fc.nat(5), async (a, b, cutoff) => {
      const { symmetric } = measure.traits();
      const expected = a
        .flatMap((x, row) => (b ?? a).map((y, column) => ({ row, column, value: measure(x, y) })))
        .filter(({ row, column }) => b || (symmetric ? row < column : row !== column))
        .filter(({ value }) => signOf(measure) * value <= signOf(measure) * cutoff);
      expect(await collect(pairsWithin(padded, a, b, { cutoff }))).toEqual(expected);
    }));

  test("nearestOthers equals brute force", () =>
    check(points(30), fc.integer({ min: 1, max: 4 }), async (items, k) => {
      const hits = items.flatMap((item, i) =>
        bruteNearest(measure, item, items, { k, exclude: i }),
      );
      const table = {
        k: Math.max(0, Math.min(k, items.length - 1)),
        indices: Int32Array.from(hits, (hit) => hit.index),
        values: Float64Array.from(hits, (hit) => hit.value),
      };
      expect(await nearestOthers(padded, items, { k, points: [{}, {}] })).toEqual([table, table]);
    }));
});
