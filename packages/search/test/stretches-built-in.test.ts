import { defineTransform, pipe, znorm } from "@seqsim/core";
import { createRandom } from "@seqsim/core/engine";
import { foldCase, levenshtein, mreed, osa } from "@seqsim/edit-distances";
import { sortTokens, stripAccents } from "@seqsim/edit-distances";
import { dtw, euclidean } from "@seqsim/elastic-distances";
import { sax } from "@seqsim/symbolic-sax";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWithData, readData } from "../../core/test/support/real-data.js";
import { discords, matrixProfile, motifs, search } from "../src/index.js";
import { slow } from "./fixtures/slow.js";
import { asStretches, bruteMotifs, bruteProfile, bruteSearch } from "./stretches-reference.js";
import { choosePlaces, sizeOf, slice } from "./stretches-reference.js";

const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const sample = fc.constantFrom(0, 0, 0, 1, 1, 2, 2, 3, 1e12);
const wanted = {
  k: maybe(fc.constantFrom(1, 2, 9)),
  cutoff: maybe(fc.nat(3)),
  exclusion: maybe(fc.nat(3)),
};

function noise(length) {
  const random = createRandom(1);
  return Array.from({ length }, () => Math.floor(4 * random()));
}

test.each([
  ["euclidean", euclidean],
  ["euclidean, power 1", euclidean.with({ power: 1 })],
  ["znorm and euclidean", pipe(znorm, euclidean)],
  ["dtw", dtw],
  ["dtw in a window", dtw.with({ window: 1 })],
])("search under %s equals brute force", async (_, measure) => {
  // The reference would normalise a second time.
  const normalize = measure.stages.length > 1 ? fc.constant(false) : fc.boolean();
  const options = fc.record({ ...wanted, normalize });
  const inputs = [list(sample, 1, 12), list(sample, 12, 200), options];
  const property = fc.asyncProperty(...inputs, async (query, series, given) => {
    expect(await search(measure, query, series, given)).toEqual(
      bruteSearch(measure, query, series, given),
    );
  });
  await fc.assert(property, { numRuns: 50 });
});

test.each([
  [[foldCase], "needle", "hay Nedle hay", [4, 9, 1]],
  [[foldCase], "needle", "Nedle", [0, 5, 1]],
  [[foldCase], "STRASSE", "😀ßßß Straße ß", [5, 11, 0]],
  [[foldCase], "stras", "a Straße", [2, 7, 0]],
  [[foldCase], ["a", "b", "c", "d"], ["x", "x", "A", "B", "D", "x"], [2, 5, 1]],
  [[stripAccents, foldCase], "cafe", "e\u0301e\u0301 Cafe\u0301 x", [5, 10, 0]],
  [[sortTokens], "John Smith", `${"hay ".repeat(30)}Smith, John and`, [120, 131, 0]],
  [[foldCase, sortTokens], "needle", "hay Nedle hay", [4, 9, 1]],
])("lengths stay free behind transforms: %#", async (transforms, query, text, expected) => {
  const [{ start, end, value }] = await search(pipe(...transforms, levenshtein), query, text);
  expect([start, end, value]).toEqual(expected);
});

test("a transform that sees each stretch finds what the measure's own search does", async () => {
  const reverse = defineTransform({
    name: "reverse",
    input: "symbols",
    output: "symbols",
    apply: (symbols) => [...symbols].reverse(),
  });
  const text = (most) => list(fc.constantFrom(..."abc"), 1, most).map((all) => all.join(""));
  const inputs = [text(8), text(150).map((rest) => `x${rest}`), fc.record(wanted)];
  const property = fc.asyncProperty(...inputs, async (query, series, given) => {
    expect(await search(pipe(reverse, levenshtein), query, series, given)).toEqual(
      await search(levenshtein, query, series, given),
    );
  });
  await fc.assert(property, { numRuns: 30 });
});

test("a Euclidean sweep of long windows pauses, and loses nothing by it", async () => {
  const series = Float64Array.from(noise(1800));
  const windowing = { length: 1024, normalize: false };
  const join = euclidean.stages[0].definition.selfJoin([series], windowing, { power: 2 });
  expect([...join.sweep(1, 2)].length).toBeGreaterThan(1);

  for (const normalize of [false, true]) {
    const measure = normalize ? pipe(znorm, euclidean) : euclidean;
    const options = { length: 1024, exclusion: 1, normalize };
    const { values } = await matrixProfile(euclidean, series, options);
    const last = series.subarray(776);
    const others = Array.from({ length: 775 }, (_, i) => series.subarray(i, i + 1024));
    expect(values[776]).toBeCloseTo(Math.min(...others.map((other) => measure(last, other))), 6);
  }
});

test("the Euclidean profile is within 1e-6 of brute force, with the measure's own values", async () => {
  const options = fc.record({ length: fc.integer({ min: 1, max: 8 }), normalize: fc.boolean() });
  const property = fc.asyncProperty(list(sample, 12, 50), options, async (series, given) => {
    const found = asStretches(await matrixProfile(euclidean, series, given));
    const measure = given.normalize ? pipe(znorm, euclidean) : euclidean;
    const at = (start) => series.slice(start, start + given.length);
    bruteProfile(euclidean, series, given).forEach((best, start) => {
      const { neighbor, value } = found[start];
      if (best.neighbor < 0) return expect(found[start]).toEqual(best);
      expect(value).toBe(measure(at(start), at(neighbor)));
      expect(value - best.value).toBeLessThanOrEqual(1e-6 * Math.max(1, best.value));
    });
  });
  await fc.assert(property, { numRuns: 40 });
});

test("two flat windows are 0 apart, whatever their levels", async () => {
  const series = [0.1, 0.1, 0.1, 0.1, 5, -3, 9, 1e9, 1e9, 1e9, 1e9];
  expect(await motifs(euclidean, series, { length: 4 })).toEqual([
    { start: 0, neighbor: 7, value: 0 },
  ]);
});

test.each([
  ["sax with mreed", pipe(sax.with({ segments: 6 }), mreed)],
  ["dtw", dtw.with({ window: 2 })],
])("motifs under %s equal brute force", async (_, measure) => {
  const options = { length: 12, k: 4, normalize: true };
  expect(await motifs(measure, noise(120), options)).toEqual(
    bruteMotifs(measure, noise(120), options),
  );
});

/** For each end, the best stretch; of equal ones, the longest. */
function bruteSubstrings(measure, query, text, options) {
  const places = Array.from({ length: sizeOf(text) }, (_, last) => {
    const end = last + 1;
    const values = Array.from({ length: end }, (_, start) =>
      measure(query, slice(text, start, end)),
    );
    const value = Math.min(...values);
    return { start: values.indexOf(value), end, value };
  });
  return choosePlaces(measure, places, sizeOf(query), options);
}

test.each([levenshtein, osa])("substring search equals brute force %#", async (measure) => {
  const text = (least, most) =>
    list(fc.constantFrom(..."ab😀"), least, most).map((x) => x.join(""));
  const inputs = [text(1, 8), fc.oneof(text(0, 20), text(60, 70)), fc.record(wanted)];
  const property = fc.asyncProperty(...inputs, async (query, long, given) => {
    expect(await search(measure, query, long, given)).toEqual(
      bruteSubstrings(measure, query, long, given),
    );
  });
  await fc.assert(property, { numRuns: 40 });
});

test.each([levenshtein, osa])(
  "a long query's best match heads its best two %#",
  async (measure) => {
    const random = createRandom(1);
    const bases = (length) =>
      Array.from({ length }, () => "acg😀"[Math.floor(random() * 5)]).join("");
    const query = bases(700);
    const blur = (share) => query.replace(/a/g, (base) => (random() < share ? bases(2) : base));
    for (const text of [
      bases(900) + blur(0.3) + bases(500),
      // The query's start leads to the wrong place, or to one that is cut short, or to a tie.
      query.slice(0, 99) + bases(70_000) + blur(0.2),
      blur(0.4) + bases(300) + query.slice(0, 99),
      `${query}t${query}`,
      bases(2000),
      "a",
    ]) {
      const [best] = await search(measure, query, text, { k: 2 });
      expect(await search(measure, query, text)).toEqual([best]);
      expect(await search(measure, query, text, { k: 1, cutoff: best.value })).toEqual([best]);
      expect(await search(measure, query, text, { k: 1, cutoff: best.value - 1 })).toEqual([]);
    }
  },
);

test("substring search finds a match across the border of two chunks", async () => {
  for (const start of [2 ** 16 - 8, 2 ** 16 - 7, 2 ** 16 - 3, 2 ** 16]) {
    const text = `${".".repeat(start)}GAT-TACA${".".repeat(99)}`;
    expect(await search(levenshtein, "GATTACA", text, { cutoff: 1 })).toEqual([
      { start, end: start + 8, value: 1 },
    ]);
  }
});

test("workers transform their own windows", async () => {
  const series = Array.from({ length: 80 }, (_, i) => i * i * (-1) ** i);
  const options = { length: 2, threads: 3 };
  const { values } = await matrixProfile(slow.with({ onWorker: "mark" }), series, options);
  // Normalised windows of two samples are of two kinds, so each has an equal. A worker adds 0.5.
  expect(new Set(values)).toEqual(new Set([0, 0.5]));
});

test.each([true, false])(
  "a profile full of ties is the same on threads, normalize %s",
  async (normalize) => {
    const run = (threads) =>
      matrixProfile(euclidean, noise(30_000), { length: 9, normalize, threads });
    expect(await run(3)).toEqual(await run(1));
  },
);

describeWithData("real anomalies", () => {
  test("ten discords of a day hit all five in the taxi counts", async () => {
    const rows = readData("data/series/nab/nyc_taxi.csv").trim().split("\n").slice(1);
    const [times, counts] = [0, 1].map((column) => rows.map((row) => row.split(",")[column]));
    const found = await discords(euclidean, counts.map(Number), { length: 48, k: 10 });
    const labelled = JSON.parse(readData("data/series/nab/anomaly-windows.json"))["nyc_taxi.csv"];
    const hit = labelled.filter(([from, to]) =>
      found.some(({ start }) => times[start] <= to && times[start + 47] >= from),
    );
    expect(hit).toHaveLength(5);
  });
});
