import { checkMeasure } from "@seqsim/core/testing";
import { weightedLevenshtein } from "@seqsim/edit-distances";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as naive from "./support/naive.js";
import { pairs } from "./support/sequences.js";

// Exact in binary, so that sums do not depend on their order.
const cost = fc.constantFrom(0, 0.25, 1, 1, 1, 2, 3.5);
const key = fc.constantFrom("", "a", "b", "c", "1", "😀", "to");
const table = fc.array(fc.tuple(key, key, cost), { maxLength: 8 }).map((entries) => {
  const costs = {};
  for (const [from, to, value] of entries) if (from !== to) (costs[from] ??= {})[to] = value;
  return costs;
});
const options = fc.record({
  insertion: cost,
  deletion: cost,
  substitution: cost,
  costs: fc.option(table, { nil: undefined, freq: 2 }),
});

test.each([
  [8, 1000],
  [40, 300],
  [700, 25],
])(
  "equals its definition, and has a script of that cost, up to length %i",
  (maxLength, numRuns) => {
    fc.assert(
      fc.property(pairs(maxLength), options, ([a, b], chosen) => {
        const value = naive.weightedLevenshtein(a, b, chosen);
        expect(weightedLevenshtein(a, b, chosen)).toBe(value);
        expect(weightedLevenshtein(a, b, { ...chosen, cutoff: value })).toBe(value);
        expect(weightedLevenshtein(a, b, { ...chosen, cutoff: value - 0.1 })).toBe(Infinity);
        const { edits } = weightedLevenshtein.align(a, b, chosen);
        expect(edits.reduce((sum, edit) => sum + edit.cost, 0)).toBe(value);
        expect(naive.replay(a, b, edits)).toEqual([...b]);
      }),
      { numRuns },
    );
  },
);

test("declares just the traits that hold on single symbols", () => {
  const shortest = [
    [],
    ...["a", "b", "c", "1", 1, "😀", "to", "x", "y", "z"].map((symbol) => [symbol]),
  ];
  const indices = [...shortest.keys()];
  fc.assert(
    fc.property(options, (chosen) => {
      const d = shortest.map((x) => shortest.map((y) => naive.weightedLevenshtein(x, y, chosen)));
      const { symmetric, triangle } = weightedLevenshtein.traits(chosen);
      expect(triangle).toBe(
        indices.every((x) =>
          indices.every((y) => indices.every((z) => d[x][z] <= d[x][y] + d[y][z])),
        ),
      );
      if (symmetric) expect(d).toEqual(indices.map((x) => indices.map((y) => d[y][x])));
    }),
    { numRuns: 500 },
  );
});

test("keeps the contract under costs that round", () => {
  const choices = [
    { insertion: 0.1, deletion: 0.1, substitution: 0.1 },
    { insertion: 0.1, deletion: 0.1, substitution: 0.7 },
    { insertion: 0.3, deletion: 0.7, substitution: 0.9 },
    { insertion: 0.7, deletion: 0.7, costs: { a: { b: 0.6 }, b: { a: 0.6 } } },
    { costs: { a: { b: 0.1 }, b: { c: 0.1, "": 0.2 }, 7: { 0: 0.3 } } },
  ];
  expect(() => checkMeasure(weightedLevenshtein, { options: choices })).not.toThrow();
});

test.each([
  [[]],
  [new Map()],
  [{ a: 1 }],
  [{ a: { b: -1 } }],
  [{ a: { b: NaN } }],
  [{ a: { a: 1 } }],
])("refuses the table %j", (costs) => {
  expect(() => weightedLevenshtein.with({ costs })).toThrow(/costs must be a table such as/);
});
