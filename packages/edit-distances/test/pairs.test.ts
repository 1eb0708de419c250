import * as ours from "@seqsim/edit-distances";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as naive from "./support/naive.js";
import { pairs } from "./support/sequences.js";

const SIZES = [
  [7, 600],
  [40, 300],
  [300, 70],
  [1100, 14],
];

function forAllPairs(check) {
  for (const [maxLength, numRuns] of SIZES) {
    fc.assert(
      fc.property(pairs(maxLength), ([a, b]) => check(a, b)),
      { numRuns },
    );
  }
}

describe.each(["levenshtein", "osa", "indel", "damerau", "hamming"])("%s", (name) => {
  test("equals its definition, at the cutoff too, and has a script of that cost", () => {
    forAllPairs((a, b) => {
      const value = naive[name](a, b);
      expect(ours[name](a, b)).toBe(value);
      expect(ours[name](b, a, { cutoff: value })).toBe(value);
      expect(ours[name](a, b, { cutoff: value - 0.5 })).toBe(Infinity);

      const { edits } = ours[name].align(a, b);
      expect(edits.reduce((sum, { cost }) => sum + cost, 0)).toBe(value);
      expect(naive.replay(a, b, edits)).toEqual([...b]);
    });
  });

  test("tells surrogate pairs from lone halves anywhere in a short string", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "\ud83d", "\ude00"), maxLength: 5 });
    fc.assert(
      fc.property(text, text, (a, b) => {
        expect(ours[name](a, b)).toBe(naive[name](a, b));
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ["levenshtein", "none"],
  ["osa", "adjacent"],
])("%s finds the best stretch that ends at each place, and its first start", (name, swaps) => {
  const { substrings } = ours[name].stages[0].definition;
  forAllPairs((query, text) => {
    const found = substrings(query, text, {}, Infinity);
    const best = naive.table(query, text, { swaps, startsAnywhere: true }).at(-1);
    expect([...found.values]).toEqual([...best]);

    const end = best.length >> 1;
    const backwards = naive.table([...query].reverse(), [...text].slice(0, end).reverse(), {
      swaps,
    });
    expect(found.startOf(end)).toBe(end - backwards.at(-1).lastIndexOf(best[end]));

    const ranked = best.toSorted((x, y) => x - y);
    for (const cutoff of [ranked[0] - 1, ranked[0], ranked[end >> 2]]) {
      const cut = (values) => Array.from(values, (value) => Math.min(value, cutoff + 1));
      expect(cut(substrings(query, text, {}, cutoff).values)).toEqual(cut(best));
    }
  });
});

test("qgram equals its definition", () => {
  fc.assert(
    fc.property(pairs(40), fc.integer({ min: 1, max: 11 }), ([a, b], q) => {
      expect(ours.qgram(a, b, { q })).toBe(naive.qgram(a, b, { q }));
    }),
    { numRuns: 500 },
  );
});

test("mreed equals its definition, and align gives its terms", () => {
  const weight = fc.constantFrom(0, 0.1, 0.25, 1, 3);
  fc.assert(
    fc.property(pairs(140), weight, weight, ([a, b], lambda, delta) => {
      const value = naive.mreed(a, b, { lambda, delta });
      expect(ours.mreed(a, b, { lambda, delta })).toBe(value);
      expect(ours.mreed.align(a, b, { lambda, delta })).toEqual({
        value,
        editDistance: naive.levenshtein(a, b),
        symbolGap: naive.qgram(a, b, { q: 1 }),
        bigramGap: naive.qgram(a, b, { q: 2 }),
        edits: ours.levenshtein.align(a, b).edits,
      });
    }),
  );
});

test.each(["osa", "damerau"])(
  "%s has a right script for all short strings of three letters",
  (name) => {
    const words = [""];
    for (let i = 0; words[i].length < 4; i++)
      words.push(...[..."abc"].map((letter) => words[i] + letter));
    const wrong = words.flatMap((a) =>
      words.filter((b) => {
        const { value, edits } = ours[name].align(a, b);
        return (
          value !== naive[name](a, b) ||
          edits.length !== value ||
          naive.replay(a, b, edits).join("") !== b
        );
      }),
    );
    expect(wrong).toEqual([]);
  },
);

test("damerau swaps across a long gap, either way", () => {
  const long = `a${"x".repeat(50_000)}b`;
  for (const [a, b] of [
    [long, "ba"],
    ["ba", long],
  ]) {
    const { edits } = ours.damerau.align(a, b);
    expect(edits).toHaveLength(50_001);
    expect(naive.replay(a, b, edits).join("")).toBe(b);
  }
});

test("jaroWinkler equals its definition", () => {
  forAllPairs((a, b) => {
    expect(ours.jaroWinkler(a, b)).toBe(naive.jaroWinkler(a, b));
    expect(ours.jaroWinkler(b, a, { prefixWeight: 0.25 })).toBe(
      naive.jaroWinkler(a, b, { prefixWeight: 0.25 }),
    );
  });
});
