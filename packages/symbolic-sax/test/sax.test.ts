import { znorm } from "@seqsim/core";
import { checkMeasure } from "@seqsim/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { breakpointsOf, mindist, paa, sax, slidingSax } from "../src/index.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Repeats each sample `segments` times, so that every frame is whole. */
function naivePaa(series, segments) {
  const fine = series.flatMap((sample) => Array(segments).fill(sample));
  const { length } = series;
  return Array.from(
    { length: segments },
    (_, i) => sum(fine.slice(i * length, (i + 1) * length)) / length,
  );
}

function naiveSymbols(series, segments, alphabet) {
  const mean = sum(series) / series.length;
  const deviation = Math.sqrt(sum(series.map((x) => (x - mean) ** 2)) / series.length);
  const breakpoints = breakpointsOf(alphabet);
  return naivePaa(series, segments).map((frame) => {
    const value = deviation > 0 ? (frame - mean) / deviation : 0;
    return breakpoints.filter((breakpoint) => value >= breakpoint - 1e-12).length;
  });
}

// Small integers often put a mean on the middle breakpoint.
const sample = fc.oneof(
  { arbitrary: fc.integer({ min: -3, max: 3 }), weight: 20 },
  { arbitrary: fc.integer({ min: -99, max: 99 }), weight: 1 },
);
const alphabets = fc.oneof(fc.integer({ min: 2, max: 28 }), fc.integer({ min: 2, max: 256 }));
const cases = fc.integer({ min: 1, max: 70 }).chain((length) => {
  const series = fc.array(sample, { minLength: length, maxLength: length });
  const segments = fc.integer({ min: 1, max: length });
  return fc.tuple(series, series, fc.record({ segments, alphabet: alphabets }));
});

test("paa gives the mean of each frame, sharing split samples", () => {
  fc.assert(
    fc.property(cases, ([series, , { segments }]) => {
      const expected = naivePaa(series, segments).map((mean) => expect.closeTo(mean, 10));
      expect([...paa(series, { segments })]).toEqual(expected);
    }),
  );
});

test("sax equals its definition, in letters up to 26 symbols and in integers above", () => {
  const property = fc.property(cases, ([a, b, options]) => {
    const words = [a, b].map((series) => sax(series, options));
    const expected = [a, b].map((series) => {
      const symbols = naiveSymbols(series, options.segments, options.alphabet);
      const letters = symbols.map((symbol) => "abcdefghijklmnopqrstuvwxyz"[symbol]);
      return options.alphabet > 26 ? Uint8Array.from(symbols) : letters.join("");
    });
    expect(words).toEqual(expected);
  });
  fc.assert(property, { numRuns: 400 });
});

test("a word is the same at any scale", () => {
  for (const scale of [1e-300, 1, 1e300])
    expect(sax([scale, 2 * scale, 3 * scale], { segments: 3, alphabet: 3 })).toBe("abc");
});

test("a long series that starts with a spike gives the word of its definition", () => {
  const series = Array.from({ length: 400_000 }, (_, i) => (i === 0 ? 1e9 : 1e7 * Math.sin(i)));
  const breakpoints = breakpointsOf(26);
  const letters = Array.from(paa(znorm(series), { segments: 200_000 }), (mean) =>
    String.fromCharCode(97 + breakpoints.findLastIndex((breakpoint) => mean >= breakpoint) + 1),
  );
  expect(sax(series, { segments: 200_000, alphabet: 26 })).toBe(letters.join(""));
});

test("breakpoints cut the normal curve into equal areas, for every alphabet", () => {
  const density = (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  function simpson(from, to, steps) {
    const h = (to - from) / steps;
    let area = 0;
    for (let i = 0, x = from; i < steps; x = from + ++i * h)
      area += (h * (density(x) + 4 * density(x + h / 2) + density(x + h))) / 6;
    return area;
  }
  for (let alphabet = 2; alphabet <= 256; alphabet++) {
    const edges = [-9, ...breakpointsOf(alphabet)];
    const errors = edges.slice(1).map((to, i) => {
      const steps = Math.ceil(500 * (to - edges[i]));
      return Math.abs(simpson(edges[i], to, steps) - 1 / alphabet);
    });
    expect(errors).toHaveLength(alphabet - 1);
    expect(Math.max(...errors)).toBeLessThan(1e-13);
  }
});

test("mindist equals its formula, and never exceeds the normalised Euclidean distance", () => {
  const property = fc.property(cases, ([a, b, options]) => {
    const breakpoints = breakpointsOf(options.alphabet);
    const [x, y] = [a, b].map((series) => naiveSymbols(series, options.segments, options.alphabet));
    const gap = (r, c) => (c - r > 1 ? breakpoints[c - 1] - breakpoints[r] : 0);
    const squares = sum(x.map((r, i) => (gap(r, y[i]) + gap(y[i], r)) ** 2));
    const value = mindist(a, b, options);
    expect(value).toBeCloseTo(Math.sqrt((a.length / options.segments) * squares), 9);
    const [u, v] = [znorm(a), znorm(b)];
    expect(value).toBeLessThanOrEqual(Math.hypot(...u.map((sample, i) => sample - v[i])));
  });
  fc.assert(property, { numRuns: 200 });
});

test("mindist keeps the contract", () => {
  const options = [{ alphabet: 2 }, { alphabet: 10, segments: 7 }, { alphabet: 256 }];
  expect(() => checkMeasure(mindist, { options })).not.toThrow();
});

test("slidingSax gives the word of every window that fits", () => {
  const property = fc.property(cases, fc.integer({ min: 1, max: 5 }), ([a, b, options], step) => {
    const series = [...a, ...b];
    const expected = [];
    for (let start = 0; start + a.length <= series.length; start += step)
      expected.push(sax(series.slice(start, start + a.length), options));
    expect(slidingSax(series, { ...options, length: a.length, step })).toEqual(expected);
  });
  fc.assert(property);
});

test.each([
  [() => sax([1, 2], { segments: 3 }), "sax: cannot cut 2 samples into 3 segments"],
  [() => paa([1, 2], { segments: 3 }), "paa: cannot cut 2 samples into 3 segments"],
  [() => sax([1, 2], { alphabet: 257 }), "alphabet must be an integer from 2 to 256"],
  [() => breakpointsOf(1), "alphabet must be an integer from 2 to 256"],
  [() => sax([1, NaN]), "NaN at position 1"],
  [() => mindist([1, 2], [1, 2, 3]), "the lengths differ"],
  [() => slidingSax([1, 2], { length: 3 }), "does not fit in a series of 2"],
  [() => slidingSax([1, 2]), "length must be an integer of 1 or more"],
  [() => slidingSax([1, 2], { length: 2, stride: 1 }), 'unknown option "stride"'],
])("refuses bad call %#", (call, message) => {
  expect(call).toThrow(message);
});
