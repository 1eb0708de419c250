import { Engine } from "@seqsim/core/engine";
import { expect, test } from "vitest";
import { describeWithData, readData, readUcr } from "../../core/test/support/real-data.js";
import { mindist } from "../src/index.js";

function countErrors(alphabet, train, queries) {
  const batch = new Engine("test", mindist.with({ alphabet })).ownBatch(train.series);
  return queries.series.filter((query, q) => {
    const row = batch.row(query, Infinity, 0, train.series.length);
    let best = -1;
    for (let i = 0; i < train.series.length; i++)
      if (!(queries === train && i === q) && (best < 0 || row[i] < row[best])) best = i;
    return train.labels[best] !== queries.labels[q];
  }).length;
}

function readHalf(name, half) {
  const { labels, series } = readUcr(name, half);
  return { labels, series: series.map((samples) => Float64Array.from(samples)) };
}

describeWithData("the MREED paper's experiment", () => {
  test("mindist tunes and classifies as the reference does, ties and all", () => {
    for (const { name, mindist: expected } of JSON.parse(
      readData("expected/sax-classification.json"),
    )) {
      const train = readHalf(name, "TRAIN");
      const { grid } = mindist.options.alphabet;
      const counts = grid.map((alphabet) => countErrors(alphabet, train, train));
      const trainErrors = Math.min(...counts);
      const alphabet = grid[counts.indexOf(trainErrors)];
      const errors = countErrors(alphabet, train, readHalf(name, "TEST"));
      expect.soft({ options: { alphabet }, trainErrors, errors }, name).toEqual(expected);
    }
  });
});
