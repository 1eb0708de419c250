import { defineMetric, defineTransform, pipe } from "@seqsim/core";
import { tune } from "@seqsim/learn";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { naiveLabel, sum } from "./support.js";

const number = (grid) => ({ type: "number", default: 1, grid, help: "" });

const coarsen = (
  apply = (samples, { step }) => samples.map((x) => Math.floor(x / step)),
  grid = [3, 1, 2],
) =>
  defineTransform({
    name: "coarsen",
    input: "series",
    output: "series",
    options: { step: number(grid) },
    apply,
  });

// Asymmetric, so that taking the query for the item would show.
const slanted = (upGrid = [0, 2]) =>
  defineMetric({
    name: "slanted",
    input: "series",
    options: { up: number(upGrid), down: number([1, 0]), power: number(undefined) },
    compute: (a, b, { up, down, power }) =>
      sum([...a].map((x, i) => (x < b[i] ? up : down) * Math.abs(x - b[i]) ** power)),
  });

const training = { sequences: [[0], [1], [8], [9]], labels: ["a", "a", "b", "b"] };

test("tuning equals leave-one-out over the nested grid, and the first best point wins", () => {
  const example = fc.tuple(fc.array(fc.nat(5), { minLength: 2, maxLength: 2 }), fc.nat(2));
  const measure = pipe(coarsen(), slanted());
  const points = [3, 1, 2].flatMap((step) =>
    [0, 2].flatMap((up) => [1, 0].map((down) => ({ step, up, down }))),
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(example, { minLength: 5 }),
      fc.integer({ min: 1, max: 4 }),
      async (examples, k) => {
        const sequences = examples.map(([sequence]) => sequence);
        const labels = examples.map(([, label]) => label);
        const predictions = points.map((point) =>
          sequences.map((query, i) => {
            const values = sequences.map((item) => measure(query, item, point));
            return naiveLabel(values, labels, k, false, i);
          }),
        );
        const errors = predictions.map(
          (found) => found.filter((label, i) => label !== labels[i]).length,
        );
        const best = errors.indexOf(Math.min(...errors));

        const tuning = await tune(measure, { sequences, labels }, { k });
        expect(tuning.trials).toEqual(
          points.map((options, i) => ({ options, trainErrors: errors[i] })),
        );
        expect(tuning).toMatchObject({
          ...tuning.trials[best],
          trainPredictions: predictions[best],
        });
        expect(tuning.measure.fixed).toEqual(points[best]);
      },
    ),
  );
});

test("a sequence is transformed once for each choice of the transform's options", async () => {
  const apply = vi.fn((samples) => samples);
  await tune(
    pipe(
      coarsen(apply),
      slanted(() => [1, 2]),
    ),
    training,
  );
  expect(apply).toHaveBeenCalledTimes(3 * training.sequences.length);
});

test("a grid that depends on the data sees what its stage receives", async () => {
  const greatest = (items) => [Math.max(...items.map((item) => item[0]))];
  const { trials } = await tune(pipe(coarsen(), slanted(greatest).with({ down: 1 })), training);
  expect(trials.map(({ options }) => options.up)).toEqual([3, 9, 4]);
});

test("the grid of a transform that takes each channel in turn sees single channels", async () => {
  const grid = vi.fn(() => [1]);
  const any = defineMetric({ name: "any", input: "series", channels: true, compute: () => 0 });
  const sequences = [
    [
      [1, 2],
      [3, 4],
    ],
    [
      [5, 6],
      [7, 8],
    ],
  ];
  await tune(pipe(coarsen(undefined, grid), any), { sequences, labels: [0, 1] });
  expect(grid).toHaveBeenCalledWith(sequences.flat().map((channel) => Float64Array.from(channel)));
});

test("the user's grid replaces or adds to the declared ones, in declaration order", async () => {
  const grid = { power: [1, 2], up: (items) => [items.length, 5] };
  const { trials } = await tune(slanted().with({ down: 1 }), training, { grid });
  expect(trials.map(({ options }) => Object.values(options))).toEqual([
    [4, 1],
    [4, 2],
    [5, 1],
    [5, 2],
  ]);
});

test("progress never falls, and reaches its total only at the end", async () => {
  const shares = [];
  const onProgress = ({ done, total }) => shares.push(done / total);
  await tune(pipe(coarsen(), slanted()), training, { onProgress });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.indexOf(1)).toBe(shares.length - 1);
});

test("an abort stops the tuning", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(tune(pipe(coarsen(), slanted()), training, options)).rejects.toThrow(/aborted/);
});

test("a measure that throws or gives NaN rejects the tuning", async () => {
  const tuneWith = (compute) =>
    tune(defineMetric({ name: "broken", input: "series", compute }), training);
  await expect(tuneWith(() => NaN)).rejects.toThrow(/broken: compute gave NaN/);
  await expect(tuneWith(() => JSON.parse("{"))).rejects.toThrow(SyntaxError);
});

const many = Array.from({ length: 200 }, (_, i) => i);

test.each([
  [{ grid: { upp: [1] } }, /unknown option "upp"/],
  [{ grid: { up: [] } }, /the grid of up must be a list of values, not an empty one/],
  [{ grid: { up: 2 } }, /the grid of up must be a list of values, not 2/],
  [{ grid: { up: () => ["x"] } }, /up must be a number, not "x"/],
  [{ grid: [1] }, /grid must give lists by option name/],
  [{ grid: { up: many, down: many } }, /40000 points or more, and the limit is 10000/],
  [{ k: 4 }, /k = 4 needs 5 or more training sequences, not 4/],
  [{ k: 1.5 }, /k must be an integer/],
  [{ up: 1 }, /tune: unknown option "up"/],
])("bad options are refused: case %#", (options, message) =>
  expect(tune(slanted(), training, options)).rejects.toThrow(message),
);

test.each([
  [[[0], [1]], /must be { sequences, labels }/],
  [{ ...training, labels: ["a"] }, /4 training sequences but 1 labels/],
  [
    { ...training, labels: ["a", undefined, "b", "b"] },
    /label of training sequence 1 is undefined/,
  ],
  [{ sequences: [[0], [NaN]], labels: [0, 1] }, /training sequence 1 has NaN/],
  [{ sequences: [[0], []], labels: [0, 1], names: ["x", "y"] }, /y is an empty series/],
])("a bad training set is refused: case %#", (bad, message) =>
  expect(tune(pipe(coarsen(), slanted()), bad)).rejects.toThrow(message),
);

test("an abort gets through while the training set is transformed", async () => {
  const controller = new AbortController();
  const apply = vi.fn((samples) => {
    setTimeout(() => controller.abort("enough"));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    return samples;
  });
  const any = defineMetric({ name: "any", input: "series", compute: () => 0 });
  const labels = Array.from({ length: 1000 }, (_, i) => i);
  const training = { sequences: labels.map((label) => [label]), labels };
  const tuning = tune(pipe(coarsen(apply), any), training, { signal: controller.signal });
  await expect(tuning).rejects.toBe("enough");
  expect(apply.mock.calls.length).toBeLessThan(100);
});
