import { defineMetric, defineTransform, pipe } from "@seqsim/core";
import { createClassifier, fitClassifier, fitEnsemble } from "@seqsim/learn";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { lookUp, naiveLabel, oddMeasure, range, sum } from "./support.js";

const coordinate = defineMetric({
  name: "coordinate",
  input: "series",
  options: { axis: { type: "integer", default: 0, grid: [0, 1], help: "" } },
  compute: (a, b, { axis }) => Math.abs(a[axis] - b[axis]),
});

// Only the second coordinate tells the classes apart.
const training = {
  sequences: [
    [0, 0],
    [5, 1],
    [1, 8],
    [6, 9],
  ],
  labels: ["a", "a", "b", "b"],
};

test("predict and predictOne equal the vote of the k nearest, ties included", () =>
  fc.assert(
    fc.asyncProperty(oddMeasure, fc.nat(), async (odd, pick) => {
      const { measure, sequences } = lookUp(odd.table, odd);
      const labels = sequences.map((_, i) => (i * i + (i >> 1)) % 3);
      const k = 1 + (pick % sequences.length);
      const expected = odd.table.map((row) => naiveLabel(row, labels, k, odd.isSimilarity));
      const classifier = createClassifier(measure, { sequences, labels }, { k });
      expect(await classifier.predict(sequences)).toEqual(expected);
      expect(sequences.map(classifier.predictOne)).toEqual(expected);
    }),
  ));

test("the training set is transformed once, however often it is asked", async () => {
  const apply = vi.fn((samples) => samples);
  const copy = defineTransform({ name: "copy", input: "series", output: "series", apply });
  const classifier = createClassifier(pipe(copy, coordinate), training);
  await classifier.predict([[0, 0]]);
  await classifier.predict([[0, 0]]);
  classifier.predictOne([0, 0]);
  expect(apply).toHaveBeenCalledTimes(training.sequences.length + 3);
});

test("fitClassifier predicts under the tuned options", async () => {
  const classifier = await fitClassifier(coordinate, training);
  expect(classifier).toMatchObject({
    trainErrors: 0,
    trainTotal: 4,
    trainPredictions: training.labels,
  });
  expect(classifier.voters[0].measure.fixed).toEqual({ axis: 1 });
  expect(
    await classifier.predict([
      [0, 9],
      [6, 0],
    ]),
  ).toEqual(["b", "a"]);
  expect(await classifier.predict([])).toEqual([]);
});

test("a bad query is named", async () => {
  const classifier = createClassifier(coordinate, training);
  await expect(classifier.predict([[0], [NaN]])).rejects.toThrow(/query 1 has NaN/);
  await expect(classifier.predict([[]], { names: ["row 7"] })).rejects.toThrow(/row 7 is an empty/);
  expect(() => classifier.predictOne("ab")).toThrow(/the query is "ab"/);
});

describe("fitEnsemble", () => {
  const axes = range(4).map((axis) => coordinate.with({ axis }));

  test("weighs each measure by its leave-one-out accuracy to the fourth power", () => {
    const point = fc.array(fc.nat(4), { minLength: 4, maxLength: 4 });
    return fc.assert(
      fc.asyncProperty(
        fc.array(point, { minLength: 6 }),
        fc.array(point),
        async (sequences, queries) => {
          const labels = sequences.map((_, i) => i % 3);
          const ballot = (measure, query, leftOut) =>
            naiveLabel(
              sequences.map((item) => measure(query, item)),
              labels,
              1,
              false,
              leftOut,
            );
          const rightCounts = axes.map(
            (measure) =>
              sequences.filter((query, i) => ballot(measure, query, i) === labels[i]).length,
          );
          fc.pre(sum(rightCounts) > 0);
          const weights = rightCounts.map((count) => (count / labels.length) ** 4);
          const outcome = (query, leftOut) => {
            const ballots = axes.map((measure) => ballot(measure, query, leftOut));
            const totals = ballots.map((label) =>
              sum(weights.filter((_, i) => ballots[i] === label)),
            );
            return ballots[totals.indexOf(Math.max(...totals))];
          };

          const classifier = await fitEnsemble(axes, { sequences, labels });
          expect(classifier.voters.map((voter) => voter.weight)).toEqual(weights);
          expect(classifier.trainPredictions).toEqual(sequences.map(outcome));
          const expected = queries.map((query) => outcome(query));
          expect(await classifier.predict(queries)).toEqual(expected);
          expect(queries.map(classifier.predictOne)).toEqual(expected);
        },
      ),
    );
  });

  test("with one example of each class, the measures vote as equals", async () => {
    const templates = {
      sequences: [
        [0, 0, 0, 0],
        [9, 9, 9, 9],
      ],
      labels: ["low", "high"],
    };
    expect((await fitEnsemble(axes, templates)).predictOne([0, 9, 9, 9])).toBe("high");
  });

  test("takes a function of the training set, and a grid for each candidate", async () => {
    const make = (sequences) => [
      { measure: coordinate, grid: { axis: [sequences[0][0]] } },
      coordinate,
    ];
    const { tunings } = await fitEnsemble(make, training);
    expect(tunings.map((tuning) => tuning.options)).toEqual([{ axis: 0 }, { axis: 1 }]);
  });

  test("of rivals for one seat, only the first with the fewest errors votes", async () => {
    const rivals = [axes[0], axes[1].named("first"), axes[1].named("second")];
    const { voters } = await fitEnsemble([rivals, axes[0]], training);
    expect(voters.map((voter) => voter.measure.name)).toEqual(["first", "coordinate"]);
  });

  test.each([
    [[[]], /needs a list of measures, not an empty one/],
    [[], /needs a list of measures, not an empty one/],
    [coordinate, /needs a list of measures, not a function/],
    [[coordinate, "dtw"], /needs a measure, not "dtw"/],
    [[{ measure: coordinate, grid: { axes: [1] } }], /unknown option "axes"/],
  ])("refuses bad candidates: case %#", (candidates, message) =>
    expect(fitEnsemble(candidates, training)).rejects.toThrow(message),
  );
});

test("a classifier keeps what the training buffers held", async () => {
  const sequences = [Float64Array.of(0), Float64Array.of(9)];
  const classifier = createClassifier(coordinate, { sequences, labels: ["low", "high"] });
  sequences[0].fill(20);
  expect([await classifier.predict([[1]]), classifier.predictOne([1])]).toEqual([["low"], "low"]);
});
