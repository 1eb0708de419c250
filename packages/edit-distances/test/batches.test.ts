import { Engine } from "@seqsim/core/engine";
import {
  editDistances,
  indel,
  jaroWinkler,
  levenshtein,
  mreed,
  osa,
  qgram,
  weightedLevenshtein,
} from "@seqsim/edit-distances";
import { describe, expect, test } from "vitest";
import * as naive from "./support/naive.js";
import { createMaker } from "./support/sequences.js";

// The contract suite tries small sets. These fill several tiles, and reach the sieve, every shelf
// and symbols of two digits. Single pairs, held to the definitions elsewhere, are the reference.
const SHAPES = [
  { size: 2500, maxLength: 10, alphabets: [1, 2, 3, 4, 5] },
  { size: 600, maxLength: 140, alphabets: [0, 2, 6] },
  { size: 90, maxLength: 2100, alphabets: [1, 4] },
];

const trials = SHAPES.flatMap(({ size, maxLength, alphabets }) =>
  alphabets.map((alphabet) => {
    const maker = createMaker(alphabet + 1, maxLength, alphabet);
    const items = maker.set(size);
    return { items, queries: [...items.slice(0, 2).map(maker.variant), items.at(-1), ""] };
  }),
);

const withTable = weightedLevenshtein
  .with({ deletion: 1.3, costs: { a: { c: 0.1, "": 0.7 }, 1: { to: 0.2 } } })
  .named("with-a-table");

/** Keeps the k closest, with ties, as a search does. */
function createCollector(sign, k, cutoff) {
  let kept = [];
  return {
    cutoff,
    offer(index, value) {
      if (sign * value > sign * this.cutoff) return;
      kept.push([index, value]);
      if (kept.length < k) return;
      this.cutoff = kept.map((pair) => pair[1]).sort((x, y) => sign * (x - y))[k - 1];
      kept = kept.filter((pair) => sign * pair[1] <= sign * this.cutoff);
    },
    found: () => kept.sort((x, y) => x[0] - y[0]),
  };
}

const within = (sign, values, cutoff, from, to = values.length) =>
  [...values.entries()].slice(from, to).filter(([, value]) => sign * value <= sign * cutoff);

describe.each([...editDistances.measures, withTable].map((measure) => [measure.name, measure]))(
  "%s",
  (_, measure) => {
    const engine = new Engine("test", measure);
    const { sign, worst } = engine;

    test.each([...trials.keys()])("a batch equals single pairs, set %i", (trial) => {
      const { items, queries } = trials[trial];
      const batch = engine.ownBatch(items);
      for (const query of queries) {
        const values = items.map((item) => measure(query, item));
        const ranked = values.toSorted((x, y) => sign * (x - y));
        for (const [cutoff, from, to] of [
          [worst, 0, items.length],
          [ranked[3], 1, items.length - 9],
          [ranked[40], 37, items.length],
        ]) {
          const row = batch.row(query, cutoff, from, to);
          expect(within(sign, row, cutoff, from, to)).toEqual(
            within(sign, values, cutoff, from, to),
          );
          for (const k of batch.scan ? [1, 5, Infinity] : []) {
            const collector = createCollector(sign, k, cutoff);
            batch.scan(query, collector, from);
            expect(collector.found()).toEqual(within(sign, values, collector.cutoff, from));
          }
        }
      }
    });
  },
);

test("mreed's grid finds the closest items for each choice of weights", () => {
  const points = [0, 0.1, 1e40].flatMap((lambda) => [0, 0.75].map((delta) => ({ lambda, delta })));
  const { items, queries } = trials[5];
  const grid = new Engine("test", mreed).ownGrid(items, points);
  // The items in turn, as leave-one-out asks, with other queries between them.
  for (const query of [items[0], items[1], ...queries, items[2]]) {
    const collectors = points.map(() => createCollector(1, 3, Infinity));
    grid.scan(query, collectors);
    points.forEach((point, p) => {
      const values = items.map((item) => mreed(query, item, point));
      const third = values.toSorted((x, y) => x - y)[2];
      expect(collectors[p].found()).toEqual(within(1, values, third, 0));
    });
  }
});

test.each([17, 32, 61, 128, 255, 256])(
  "a crowd of items of up to %i symbols is exact",
  (length) => {
    const maker = createMaker(length, length, 1);
    const items = maker.set(300).map((text, i) => {
      const own = length - (i % 5);
      return text.padEnd(own, `${text}ga`).slice(0, own);
    });
    const long = `${items[3]}x${items[4]}`;
    // These match at the very edges of the band.
    const [gap, rest] = ["x".repeat((length >> 1) - 1), (length >> 1) + 1];
    const shifted = [gap + items[0].slice(0, rest), items[0].slice(-rest) + gap];
    const queries = [0, 1, 2, 3].map((cut) => maker.variant(items[cut]).slice(cut));
    for (const measure of [levenshtein, indel]) {
      const batch = new Engine("test", measure).ownBatch(items);
      for (const query of [...queries, "", "t", long, ...shifted]) {
        const values = items.map((item) => measure(query, item));
        for (const [from, to] of [
          [0, 300],
          [43, 45],
          [171, 299],
        ]) {
          const row = batch.row(query, Infinity, from, to);
          expect([...row.subarray(from, to)]).toEqual(values.slice(from, to));
        }
        for (const cutoff of [0, 1, 4, values[0], values[9]]) {
          const row = batch.row(query, cutoff, 0, 300);
          expect(within(1, row, cutoff, 0)).toEqual(within(1, values, cutoff, 0));
        }
      }
    }
  },
);

test.each([0, 2, 3, 5])(
  "a first search, before any layout, is exact in alphabet %i",
  (alphabet) => {
    const maker = createMaker(alphabet, 12, alphabet);
    const items = [...maker.set(200), "a".repeat(300), [..."ab"]];
    for (const measure of [levenshtein, osa, indel]) {
      for (const [at, query] of ["ab", "😀a", ...maker.set(12)].entries()) {
        const collector = createCollector(1, [1, 3, Infinity][at % 3], Infinity);
        new Engine("test", measure).ownBatch(items).scan(query, collector, at);
        const values = items.map((item) => naive[measure.name](query, item));
        expect(collector.found()).toEqual(within(1, values, collector.cutoff, at));
      }
    }
  },
);

test("counts of grams may pass 8 and 16 bits", () => {
  const thrice = "a".repeat(200) + "b".repeat(200) + "c".repeat(200);
  const items = [thrice, "d".repeat(70_000), "abcd", "b".repeat(255)];
  const batch = new Engine("test", qgram).ownBatch(items);
  for (const query of [...items, "b".repeat(256)]) {
    const values = items.map((item) => naive.qgram(query, item, { q: 2 }));
    expect([...batch.row(query, Infinity, 0, 4)]).toEqual(values);
  }
});

test("tokens that differ only in their third digit stay apart in lanes", () => {
  const items = Array.from({ length: 2200 }, (_, i) =>
    Array.from({ length: 8 }, (_, j) => 8 * i + j),
  );
  const row = new Engine("test", levenshtein).ownBatch(items).row(items[1], Infinity, 0, 2200);
  expect([...row]).toEqual(items.map((_, i) => (i === 1 ? 0 : 8)));
});

test.each([0, 1, 16, 17, 32, 33])("jaro-winkler's lanes serve a word of %i symbols", (length) => {
  const [word, ...texts] = createMaker(length + 1, 40, 1)
    .set(30)
    .map((text) => text.padEnd(257, `${text}gat`));
  const query = word.slice(0, length);
  const lengths = [0, 1, 3, 15, 16, 17, 31, 32, 33, 34, 64, 66, 256, 257];
  const items = texts.map((text, i) => text.slice(0, lengths[i % lengths.length]));
  const row = new Engine("test", jaroWinkler).ownBatch(items).row(query, -Infinity, 0, 29);
  expect([...row]).toEqual(items.map((item) => jaroWinkler(query, item)));
});
