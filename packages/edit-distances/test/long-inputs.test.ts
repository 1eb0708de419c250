import { Engine } from "@seqsim/core/engine";
import * as ours from "@seqsim/edit-distances";
import { expect, test } from "vitest";
import { describeWithData, readData } from "../../core/test/support/real-data.js";
import * as naive from "./support/naive.js";

const { damerau, hamming, indel, levenshtein, osa, weightedLevenshtein } = ours;
const weighted = weightedLevenshtein.with({ substitution: 1.5 });

// The whole table of these would have 10¹¹ cells, so they end only if the band works.
const text = Array.from({ length: 60_000 }, (_, i) => i).join(" ");
const edited = `x${text.slice(0, 1e5)}y${text.slice(1e5 + 1, -1)}`;

test.each([
  [levenshtein, 3],
  [osa, 3],
  [damerau, 3],
  [indel, 4],
  [weighted, 3.5],
])("long, similar texts are compared and aligned within a band (%#)", (measure, value) => {
  expect(measure(text, edited)).toBe(value);
  expect(measure(text, "z".repeat(1e5), { cutoff: 5 })).toBe(Infinity);
  const { edits } = measure.align(text, edited);
  expect(edits.reduce((sum, { cost }) => sum + cost, 0)).toBe(value);
  expect(naive.replay(text, edited, edits).join("")).toBe(edited);
});

test.each([
  [damerau, 3],
  [weighted, 3.5],
])("a short item in a batch does not widen the band of a long one (%#)", (measure, value) => {
  const row = new Engine("test", measure).ownBatch([text, ""]).row(edited, Infinity, 0, 2);
  expect([...row]).toEqual([value, edited.length]);
});

test.each([0, 100, 4095, 4096, 39_999])(
  "a symbol past ASCII at %i of a long text counts once",
  (at) => {
    const ascii = text.slice(0, 40_000);
    for (const symbol of ["é", "語", "😀", "\ud800"]) {
      expect(hamming(ascii, ascii.slice(0, at) + symbol + ascii.slice(at + 1))).toBe(1);
    }
  },
);

describeWithData("the mitochondrial genomes of a human and an orangutan", () => {
  const read = (name) => readData(`data/strings/${name}`).replace(/^>.*|\s/g, "");

  test("are as far apart as RapidFuzz finds", () => {
    const [human, orangutan] = [read("MT-human.fa"), read("MT-orang.fa")];
    const values = [levenshtein, osa, damerau, indel].map((measure) => measure(human, orangutan));
    expect(values).toEqual([3315, 3275, 3275, 5136]);
    expect(levenshtein.align(human, orangutan).edits).toHaveLength(values[0]);
  });
});
