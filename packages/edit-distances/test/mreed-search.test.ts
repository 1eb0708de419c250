import { mreed } from "@seqsim/edit-distances";
import { nearest, nearestOthers } from "@seqsim/search";
import fc from "fast-check";
import { expect, test } from "vitest";

// Two symbols give many ties and repeats. The extreme weights leave the range of 32-bit floats.
const word = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 9 });
const words = fc.array(word, { minLength: 2, maxLength: 70, size: "max" });
const weight = fc.constantFrom(0, 1e-60, 0.1, 0.25, 1, 3, 1e7, 1e60);
const weights = fc.record({ lambda: weight, delta: weight });

const rank = (query, items, point) =>
  items
    .map((item, index) => ({ index, value: mreed(query, item, point) }))
    .sort((p, q) => p.value - q.value);

test("a grid search gives each item's nearest others under every choice of weights", () =>
  fc.assert(
    fc.asyncProperty(
      words,
      fc.array(weights, { minLength: 1, maxLength: 6 }),
      fc.constantFrom(1, 3),
      async (items, points, k) => {
        const tables = await nearestOthers(mreed, items, { points, k });
        points.forEach((point, at) => {
          const expected = items.flatMap((item, own) =>
            rank(item, items, point)
              .filter(({ index }) => index !== own)
              .slice(0, k),
          );
          expect([...tables[at].indices]).toEqual(expected.map(({ index }) => index));
        });
      },
    ),
    { numRuns: 60 },
  ));

test("a search gives the nearest and all that tie with it", () =>
  fc.assert(
    fc.asyncProperty(words, words, weights, async (queries, items, point) => {
      const found = await nearest(mreed.with(point), queries, items, { ties: true });
      queries.forEach((query, at) => {
        const ranked = rank(query, items, point);
        expect(found[at]).toMatchObject(ranked.filter(({ value }) => value === ranked[0].value));
      });
    }),
    { numRuns: 60 },
  ));
