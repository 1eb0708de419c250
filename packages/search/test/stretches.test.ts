import { defineMetric, defineSimilarity, defineTransform, pipe, znorm } from "@seqsim/core";
import { createRandom } from "@seqsim/core/engine";
import { mindist, sax } from "@seqsim/symbolic-sax";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { discords, matrixProfile, motifs, search } from "../src/index.js";
import { measures } from "./measures.js";
import { asStretches, bruteDiscords, bruteMotifs, bruteProfile } from "./stretches-reference.js";
import { bruteSearch, sizeOf, slice } from "./stretches-reference.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const gaps = (a, b) => sum([...a].map((x, i) => Math.abs(x - b[i])));

const mismatches = defineMetric({
  name: "mismatches",
  input: "symbols",
  equalLengths: true,
  compute: (a, b) => [...a].filter((symbol, i) => symbol !== b[i]).length,
});
const channelGaps = defineMetric({
  name: "channel-gaps",
  input: "series",
  channels: true,
  compute: (a, b) => sum(a.map((channel, c) => gaps(channel, b[c]))),
});
// Its bounds are loose, and it has none for a series that starts with 0.
const bounded = defineSimilarity({
  name: "bounded",
  input: "series",
  compute: (a, b) => 1 - gaps(a, b),
  windows: (query, series, { length, normalize }) =>
    normalize || series[0] === 0
      ? undefined
      : series.subarray(0, series.length - length + 1).map((x) => 1 - Math.abs(x - query[0])),
});

const list = (item) => fc.array(item, { minLength: 14, maxLength: 90, size: "max" });
const numbers = list(fc.nat(3));
const letters = list(fc.constantFrom("a", "b", "😀"));
const subjects = [
  ...[...measures, bounded, mindist, pipe(sax.with({ alphabet: 3 }), mismatches)].map(
    (measure) => ({ name: measure.name, measure, series: numbers }),
  ),
  { name: "channels", measure: channelGaps, series: numbers.map((x) => [x, x.toReversed()]) },
  { name: "text", measure: mismatches, series: letters.map((symbols) => symbols.join("")) },
  { name: "tokens", measure: mismatches, series: letters },
];

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const lengths = fc.integer({ min: 2, max: 9 });
const counts = fc.constantFrom(1, 2, 3, 7, Infinity);

describe.each(subjects)("$name", ({ measure, series }) => {
  const shared = {
    exclusion: maybe(fc.nat(4)),
    normalize: measure.input === "series" ? fc.boolean() : fc.constant(false),
  };

  test("search equals brute force", async () => {
    const options = fc.record({ ...shared, k: maybe(counts), cutoff: maybe(fc.nat(6)) });
    const property = fc.asyncProperty(series, series, lengths, options, async (a, b, m, given) => {
      const query = slice(a, 0, m);
      expect(await search(measure, query, b, given)).toEqual(bruteSearch(measure, query, b, given));
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test("the profile, motifs and discords equal brute force", async () => {
    const options = fc.record({ ...shared, length: lengths });
    const property = fc.asyncProperty(series, options, counts, async (long, given, k) => {
      const x = slice(long, 0, Math.min(sizeOf(long), 36));
      const top = { ...given, k };
      const profile = await matrixProfile(measure, x, given);
      expect(asStretches(profile)).toEqual(bruteProfile(measure, x, given));
      expect(await motifs(measure, x, top)).toEqual(bruteMotifs(measure, x, top));
      expect(await discords(measure, x, top)).toEqual(bruteDiscords(measure, x, top));
    });
    await fc.assert(property, { numRuns: 8 });
  });
});

const plain = defineMetric({ name: "plain", input: "series", compute: gaps });
const wobble = (length) => Array.from({ length }, (_, i) => 1 + (((i * i) % 1009) % 7));

describe.each([
  ["metric", defineMetric, 1],
  ["similarity", defineSimilarity, -1],
])("a series of several tiles, under a %s", (_, define, sign) => {
  const compute = (a, b) => sign * (1 + Math.abs(a[0] - b[0]) + Math.max(0, a[2] - b[2]));
  const measure = define({ name: "glance", input: "series", compute });

  test.each([6, 300, 1e5])("of %i levels equals brute force", async (levels) => {
    const random = createRandom(levels);
    const series = Array.from({ length: 1400 }, () => Math.floor(levels * random() ** 3));
    const options = { length: 3, normalize: false };
    const profile = bruteProfile(Object.assign(compute, { kind: measure.kind }), series, options);
    expect(asStretches(await matrixProfile(measure, series, options))).toEqual(profile);
    for (const k of [1, 7, 130]) {
      const top = { ...options, k };
      expect(await motifs(measure, series, top)).toEqual(
        bruteMotifs(measure, series, top, profile),
      );
      expect(await discords(measure, series, top)).toEqual(
        bruteDiscords(measure, series, top, profile),
      );
    }
  });
});

test("a series of several chunks and rounds gives the places of brute force", async () => {
  const series = wobble(70_000).with(2 ** 15, 0);
  const options = { k: 300, normalize: false };
  expect(await search(bounded, [1, 5, 2], series, options)).toEqual(
    bruteSearch(bounded, [1, 5, 2], series, options),
  );
});

describe("normalize", () => {
  const series = wobble(40);

  test("is on by default, except in discords", async () => {
    const options = { length: 5, k: 2 };
    const normalized = { ...options, normalize: true };
    expect(await motifs(plain, series, options)).toEqual(bruteMotifs(plain, series, normalized));
    expect(await discords(plain, series, options)).toEqual(bruteDiscords(plain, series, options));
    expect(await search(plain, [1, 5, 2], series)).toEqual(
      bruteSearch(plain, [1, 5, 2], series, { normalize: true }),
    );
  });

  test("comes after the transforms of series", async () => {
    const log = defineTransform({
      name: "log",
      input: "series",
      output: "series",
      apply: (samples) => samples.map(Math.log),
    });
    expect(await search(pipe(log, plain), [1, 5, 2], series, { k: 3 })).toEqual(
      bruteSearch(pipe(log, znorm, plain), [1, 5, 2], series, { k: 3 }),
    );
  });
});

test.each([
  [() => search(plain, [1, 2, 3], [1, 2]), /query has length 3, but the series only 2/],
  [() => search(plain, [1, 2], [1, 2, NaN]), /the series has NaN at position 2/],
  [() => search(mismatches, "", "abc"), /the query is empty/],
  [() => search(mismatches, "a", "abc", { normalize: true }), /normalize is for series/],
  [() => search(channelGaps, [wobble(3), wobble(3)], wobble(9)), /channels differ/],
  [() => search(plain, [1], [1], { exclusion: -1 }), /exclusion must be an integer of 0 or more/],
  [() => search(plain, [1], [1], { window: 1 }), /unknown option "window"/],
  [() => motifs(plain, wobble(9), {}), /motifs: needs a length/],
  [() => motifs(plain, wobble(9), { length: 2, k: 0 }), /k must be/],
  [() => discords(plain, wobble(10), { length: 8 }), /need a series of 11, but it has 10/],
  [() => matrixProfile(plain, new Float64Array(2e6), { length: 2 }), /too many to compare/],
])("refuses bad call %#", async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});

describe.each([
  ["search", (measure, options) => search(measure, [1, 5, 2], wobble(3000), options)],
  ["motifs", (measure, options) => motifs(measure, wobble(200), { length: 3, ...options })],
])("%s as a job", (_, run) => {
  test("reports rising progress that ends complete", async () => {
    const shares = [];
    await run(bounded, { onProgress: ({ done, total }) => shares.push(done / total) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test("stops at an abort", async () => {
    const controller = new AbortController();
    let calls = 0;
    const slow = defineMetric({
      name: "slow",
      input: "series",
      compute() {
        if (calls++ === 0) setTimeout(() => controller.abort(new Error("enough")));
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        return 1;
      },
    });
    await expect(run(slow, { signal: controller.signal })).rejects.toThrow("enough");
    expect(calls).toBeLessThan(500);
  });

  test("rejects when the measure gives NaN", async () => {
    const broken = defineMetric({ name: "broken", input: "series", compute: () => NaN });
    await expect(run(broken)).rejects.toThrow(/gave NaN/);
  });
});

test("NaN from a capability on windows is an error, not a window left out", async () => {
  const values = Float64Array.of(0, NaN, 0, 0, 0);
  const faulty = defineMetric({
    name: "faulty",
    input: "series",
    compute: gaps,
    windows: () => values,
    selfJoin: () => ({
      sweep() {},
      profile: () => ({ values, neighbors: Int32Array.of(2, 3, 4, 0, 0) }),
    }),
  });
  const series = [1, 5, 2, 6, 3, 7];
  await expect(search(faulty, [1, 2], series)).rejects.toThrow("gave NaN");
  await expect(matrixProfile(faulty, series, { length: 2 })).rejects.toThrow("gave NaN");
});
