import { describe, expect, test } from "vitest";
import { defineMetric, defineSimilarity, toSimilarity } from "../src/index.js";
import { checkMeasure } from "../src/testing/index.js";

const gap = (a, b) => Math.abs(a.length - b.length);
const lengthGap = (extra) =>
  defineMetric({ name: "gap", input: "symbols", compute: gap, ...extra });
const honestBatch = (items) => ({
  row: (query) => Float64Array.from(items, (item) => gap(query, item)),
});
const withBatch = (methods) =>
  lengthGap({ batch: (items) => ({ ...honestBatch(items), ...methods(items) }) });
const levelGap = (extra) =>
  defineMetric({
    name: "level",
    input: "series",
    compute: (a, b) => Math.abs(a[0] - b[0]),
    ...extra,
  });

test("honest measures pass", () => {
  const honest = lengthGap({
    traits: { symmetric: true, triangle: true },
    bound: (a, b) => gap(a, b) / 2,
    maximum: (n, m) => Math.max(n, m),
    batch: honestBatch,
  });
  expect(() => checkMeasure(honest)).not.toThrow();
  expect(() => checkMeasure(toSimilarity(honest))).not.toThrow();
  expect(() => checkMeasure(levelGap())).not.toThrow();
});

describe("a measure is caught when it", () => {
  const scale = { type: "number", default: 1, grid: [1, 2], help: "A factor" };
  test.each([
    [
      "is not symmetric",
      /declared symmetric/,
      lengthGap({ traits: { symmetric: true }, compute: (a) => a.length }),
    ],
    [
      "breaks the triangle inequality",
      /triangle/,
      lengthGap({ traits: { triangle: true }, compute: (a, b) => gap(a, b) ** 2 }),
    ],
    [
      "drops a value equal to the cutoff",
      /under cutoff/,
      lengthGap({ compute: (a, b, _, cutoff) => (gap(a, b) >= cutoff ? Infinity : gap(a, b)) }),
    ],
    [
      "has too high a lower bound",
      /beats its bound/,
      lengthGap({ bound: (a, b) => gap(a, b) + 1 }),
    ],
    [
      "has too low an upper bound",
      /beats its bound/,
      defineSimilarity({ name: "s", input: "symbols", compute: gap, bound: () => 0 }),
    ],
    ["exceeds its maximum", /exceeds the maximum/, lengthGap({ maximum: () => 3 })],
    ["aligns to another value", /align gave/, lengthGap({ align: () => ({ value: 0 }) })],
    [
      "has a wrong row",
      /batch.row/,
      withBatch((items) => ({ row: () => new Uint8Array(items.length) })),
    ],
    ["has a short row", /batch.row/, withBatch(() => ({ row: () => new Uint8Array(0) }))],
    [
      "picks in the wrong order",
      /batch.pick/,
      withBatch((items) => ({ pick: honestBatch(items).row })),
    ],
    [
      "has wrong batch bounds",
      /batch.bounds/,
      withBatch((items) => ({ bounds: () => new Uint8Array(items.length).fill(1) })),
    ],
    ["misses items in a scan", /batch.scan/, withBatch(() => ({ scan() {} }))],
    [
      "ignores the grid point",
      /grid gave/,
      lengthGap({
        options: { scale },
        compute: (a, b, { scale }) => scale * gap(a, b),
        grid: (items) => ({
          scan: (query, collectors) =>
            collectors.forEach((collector) =>
              items.forEach((item, j) => collector.offer(j, gap(query, item))),
            ),
        }),
      }),
    ],
    [
      "bounds windows wrongly",
      /windows bounded/,
      levelGap({ windows: (_, series) => series.map(() => 9) }),
    ],
    [
      "has a wrong profile",
      /selfJoin gave/,
      levelGap({
        selfJoin: (series) => ({ sweep() {}, profile: () => ({ values: series.map(() => 9) }) }),
      }),
    ],
    [
      "has wrong substrings",
      /substrings gave/,
      lengthGap({
        substrings: (_, text) => ({ values: new Uint8Array(text.length + 1), startOf: () => 0 }),
      }),
    ],
  ])("%s", (_, message, measure) => {
    expect(() => checkMeasure(measure)).toThrow(message);
  });
});

test("a breach shows the inputs and options", () => {
  const lopsided = lengthGap({ traits: { symmetric: true }, compute: (a) => a.length });
  expect(() => checkMeasure(lopsided, { samples: ["x", "yz"] })).toThrow(
    'a = "x"\n  b = "yz"\n  options = {}',
  );
});
