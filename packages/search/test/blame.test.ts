import { defineMetric } from "@seqsim/core";
import { describe, expect, test } from "vitest";
import { createIndex, discords, motifs, nearest, nearestOthers } from "../src/index.js";
import { pairsWithin, pairwise, search } from "../src/index.js";

const set = [[1], [7], [2], [9]];
const raw = { length: 1, exclusion: 0, normalize: false };

function raise() {
  throw new Error("no luck");
}

describe.each([
  ["gives NaN", () => NaN, "picky: compute gave NaN, not a number."],
  ["throws", raise, "no luck"],
])("a measure that %s", (_, fail, cause) => {
  const picky = defineMetric({
    name: "picky",
    input: "series",
    compute: (a, b) => (a[0] === 7 && b[0] === 9 ? fail() : 5),
  });

  test.each([
    ["row 1 against row 3", () => pairwise(picky, set)],
    ["row 1 against column 3", () => pairwise(picky, set, set.slice())],
    ["b against d", () => pairsWithin(picky, set, { cutoff: 1, rowNames: [..."abcd"] }).next()],
    ["query 1 against item 3", () => nearest(picky, set, set)],
    ["item 1 against item 3", () => nearestOthers(picky, set)],
    ["the query against item 3", async () => createIndex(picky, set).nearest([7])],
    [
      "the query against the window at 3",
      () => search(picky, [7], set.flat(), { normalize: false }),
    ],
    ["the window at 1 against the window at 3", () => motifs(picky, set.flat(), raw)],
    ["the window at 1 against the window at 3", () => discords(picky, set.flat(), raw)],
  ])("is reported at %s", async (places, run) => {
    await expect(run()).rejects.toMatchObject({ message: `${places}: ${cause}` });
  });
});
