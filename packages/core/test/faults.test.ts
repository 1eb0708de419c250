import { expect, test } from "vitest";
import { badData, Engine } from "../src/engine/index.js";
import { defineMetric, defineTransform, pipe } from "../src/index.js";

const anyPair = defineMetric({ name: "any", input: "series", channels: true, compute: () => 0 });

const failingWith = (error) =>
  defineTransform({
    name: "picky",
    input: "series",
    output: "series",
    apply(samples) {
      if (samples[0] < 0) throw error;
      return samples;
    },
  });

test("a transform's own error names the sequence and the channel, and keeps its kind", () => {
  const picky = failingWith(badData("picky: no.", TypeError));
  const measure = pipe(picky, anyPair);
  const side = { sequences: [[1], [-1]], place: (index) => `row ${index}` };
  expect(() => new Engine("task", measure).prepareAll(side)).toThrow(
    expect.objectContaining({
      name: "TypeError",
      code: "SEQSIM_BAD_DATA",
      message: "row 1: picky: no.",
    }),
  );
  expect(() =>
    measure(
      [
        [1, 1],
        [-1, 1],
      ],
      [1],
    ),
  ).toThrow("channel 1 of the first sequence: picky: no.");
  expect(() => picky([-1])).toThrow(/^picky: no\.$/);
});

test("an error that is not ours passes through a transform untouched", () => {
  expect(() => pipe(failingWith(new Error("mine")), anyPair)([-1], [1])).toThrow(/^mine$/);
});

test.each([{ value: NaN }, {}, undefined])("an alignment of %o is refused", (alignment) => {
  const measure = defineMetric({
    name: "odd",
    input: "symbols",
    compute: () => 0,
    align: () => alignment,
  });
  expect(() => measure.align("a", "b")).toThrow(
    expect.objectContaining({ code: "SEQSIM_BAD_MEASURE" }),
  );
});
