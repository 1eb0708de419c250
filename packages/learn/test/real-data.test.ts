import { pipe } from "@seqsim/core";
import { levenshtein, mreed, stringCandidates } from "@seqsim/edit-distances";
import { euclidean, seriesCandidates } from "@seqsim/elastic-distances";
import { fitClassifier, fitEnsemble } from "@seqsim/learn";
import { mindist, sax } from "@seqsim/symbolic-sax";
import { expect, test } from "vitest";
import { describeWithData, readData, readUcr } from "../../core/test/support/real-data.js";

const SETS =
  "SyntheticControl GunPoint CBF FaceAll OSULeaf2008 SwedishLeaf FiftyWords Trace Adiac Beef2008 OliveOil";

const MEASURES = {
  euclidean,
  levenshtein: pipe(sax, levenshtein),
  mreed: pipe(sax, mreed),
  mindist,
};

const readHalves = (name) =>
  ["TRAIN", "TEST"]
    .map((half) => readUcr(name, half))
    .map(({ series, labels }) => ({ sequences: series, labels }));

async function errorsOn({ sequences, labels }, classifier) {
  return (await classifier.predict(sequences)).filter((label, i) => label !== labels[i]).length;
}

describeWithData("the MREED paper's experiment", () => {
  test.each(SETS.split(" "))("%s", async (name) => {
    const expected = JSON.parse(readData("expected/sax-classification.json")).find(
      (set) => set.name === name,
    );
    const [training, testing] = readHalves(name);
    const found = {};
    for (const [key, measure] of Object.entries(MEASURES)) {
      const classifier = await fitClassifier(measure, training);
      const [{ options, trainErrors }] = classifier.tunings;
      found[key] = { options, trainErrors, errors: await errorsOn(testing, classifier) };
    }
    expect(found).toMatchObject(
      Object.fromEntries(Object.keys(MEASURES).map((key) => [key, expected[key]])),
    );
  });
});

describeWithData("auto", () => {
  // The bounds are the UCR archive's errors for DTW with a learnt window.
  test.each([
    ["GunPoint", 13],
    ["CBF", 4],
    ["Beef", 10],
  ])("beats tuned DTW on %s", async (name, errorsOfDtw) => {
    const [training, testing] = readHalves(name);
    const classifier = await fitEnsemble(seriesCandidates, training);
    expect(await errorsOn(testing, classifier)).toBeLessThan(errorsOfDtw);
  });

  test("beats the edit distance on protein families", async () => {
    const records = readData("data/strings/proteins.fasta").split(/^>/m).slice(1);
    const [training, testing] = [0, 1].map((parity) => {
      const half = records.filter((_, i) => i % 2 === parity);
      return {
        sequences: half.map((record) => record.split("\n").slice(1).join("")),
        labels: half.map((record) => /family=(\S+)/.exec(record)[1]),
      };
    });
    expect(await errorsOn(testing, await fitEnsemble(stringCandidates, training))).toBeLessThan(
      await errorsOn(testing, await fitClassifier(levenshtein, training)),
    );
  });
});
