import { createRegistry, isSeqsimError, pipe } from "@seqsim/core";
import { editDistances, mreed } from "@seqsim/edit-distances";
import { elasticDistances, seriesCandidates } from "@seqsim/elastic-distances";
import { createClassifier, fitEnsemble, restoreClassifier } from "@seqsim/learn";
import { sax, symbolicSax } from "@seqsim/symbolic-sax";
import fc from "fast-check";
import { expect, test } from "vitest";
// Users have files like this one. Never change it: a new version gets a sample of its own.
import sample from "./fixtures/settings-v1.json";

const registry = createRegistry().use(elasticDistances).use(symbolicSax).use(editDistances);
const training = {
  sequences: [
    [0, 1, 2, 3],
    [0, 2, 3, 5, 8],
    [3, 2, 1, 0],
    [9, 5, 4, 2, 1, 0],
  ],
  labels: ["up", "up", "down", "down"],
};
const restore = (settings) => restoreClassifier(settings, registry, training);

/** The sample with one field replaced. */
function sampleWith(path, value) {
  const copy = structuredClone(sample);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

const pathsIn = (value) =>
  Object.entries(typeof value === "object" ? value : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);

test("settings stored in version 1 still load and predict", async () => {
  const classifier = restore(sample);
  expect(classifier.settings).toMatchObject(sample);
  expect(classifier.voters.map(({ measure }) => measure.kind)).toEqual(["metric", "similarity"]);
  expect(
    await classifier.predict([
      [5, 6, 8, 9, 9],
      [7, 7, 3, 1],
    ]),
  ).toEqual(["up", "down"]);
});

test("a restored ensemble has the same settings and measures as the fitted one", async () => {
  const fitted = await fitEnsemble(seriesCandidates, training, { k: 2 });
  const restored = restore(JSON.parse(JSON.stringify(fitted.settings)));
  const valuesOf = ({ voters }) => voters.map(({ measure }) => measure([1, 4, 2], [3, 0, 5, 1]));
  expect(restored.settings).toStrictEqual(fitted.settings);
  expect(valuesOf(restored)).toEqual(valuesOf(fitted));
});

test("defaults are written out, but for those that depend on the data", () => {
  const { settings } = createClassifier(pipe(sax, mreed.with({ lambda: 0.5 })), training);
  expect(settings).toStrictEqual({
    format: "seqsim-classifier",
    version: 1,
    k: 1,
    voters: [
      {
        measure: [
          { name: "sax", options: { alphabet: 4 } },
          { name: "mreed", options: { lambda: 0.5, delta: 1 } },
        ],
        weight: 1,
      },
    ],
  });
});

test("a field that this version does not know is ignored", () => {
  expect(restore({ ...sample, note: "tuned in May" }).settings).toEqual(restore(sample).settings);
});

test.each([
  [["format"], undefined, /settings.format must be "seqsim-classifier", but it is missing/],
  [["version"], 2, /of version 2, and this release reads version 1/],
  [["version"], "1", /settings.version must be 1, but it is "1"/],
  [["k"], 0, /settings.k must be an integer of 1 or more/],
  [["k"], 5, /k = 5 needs 5 or more training sequences, not 4/],
  [["voters"], [], /settings.voters must be a list of one or more/],
  [["voters", 1, "weight"], -1, /settings.voters\[1\].weight must be a number of 0 or more/],
  [["voters", 0, "measure", 3, "name"], "mine", /unknown measure or transform "mine"/],
  [["voters", 0, "measure", 3, "options", "power"], 3, /adtw: power must be one of 1, 2/],
])("%j set to %j is refused", (path, value, message) => {
  expect(() => restore(sampleWith(path, value))).toThrow(message);
});

test("damaged settings give a classifier or an error of ours", () => {
  const damage = fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, "sax", "dtw", [], {}, [{}]));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(sample)), damage, (path, value) => {
      try {
        return training.labels.includes(restore(sampleWith(path, value)).predictOne([1, 2, 3, 4]));
      } catch (error) {
        return isSeqsimError(error);
      }
    }),
    { numRuns: 1000 },
  );
});
