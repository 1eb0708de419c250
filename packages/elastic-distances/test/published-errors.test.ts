import { nearest } from "@seqsim/search";
import { expect, test } from "vitest";
import { describeWithData, readData, readUcr } from "../../core/test/support/real-data.js";
import { dtw, euclidean } from "../src/index.js";

const SETS =
  "Adiac Beef CBF FaceAll FiftyWords GunPoint OliveOil OSULeaf SwedishLeaf SyntheticControl Trace";

describeWithData("the UCR archive's 1-NN errors", () => {
  test.each(SETS.split(" "))("%s", async (name) => {
    const rows = readData("data/ucr/published-errors.csv")
      .split("\n")
      .map((line) => line.split(","));
    const published = rows.find((row) => row[2] === name).slice(7, 10);
    const window = `${/\((\d+)\)/.exec(published[1])[1]}%`;
    const [train, tests] = [readUcr(name, "TRAIN"), readUcr(name, "TEST")];

    const errors = [];
    for (const measure of [euclidean, dtw.with({ window }), dtw]) {
      const results = await nearest(measure, tests.series, train.series, { threads: 1 });
      const wrong = results.filter(([best], k) => train.labels[best.index] !== tests.labels[k]);
      errors.push(Number((wrong.length / results.length).toFixed(4)));
    }
    expect(errors).toEqual(published.map(parseFloat));
  });
});
