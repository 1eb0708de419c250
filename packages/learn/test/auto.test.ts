import { createRandom } from "@seqsim/core/engine";
import { stringCandidates } from "@seqsim/edit-distances";
import { seriesCandidates } from "@seqsim/elastic-distances";
import { fitEnsemble } from "@seqsim/learn";
import { describe, expect, test } from "vitest";
import { range } from "./support.js";

/** Fits on some examples from `make(label, random)`, and counts the errors on as many more. */
async function tryOn(candidates, make, labels = range(24).map((i) => i % 2)) {
  const random = createRandom(7);
  const [sequences, queries] = range(2).map(() => labels.map((label) => make(label, random)));
  const classifier = await fitEnsemble(candidates, { sequences, labels });
  const predictions = await classifier.predict(queries);
  const errors = predictions.filter((label, i) => label !== labels[i]).length;
  return { errors, predictions, names: classifier.voters.map(({ measure }) => measure.name) };
}

const wave = (label, random, { length = 30, noise = 0.3 } = {}) =>
  range(length).map((i) => Math.sin(((label + 1) * 6 * i) / length) + noise * random());

describe("series", () => {
  test("the units do not matter", async () => {
    const inUnits = (scale, offset) =>
      tryOn(seriesCandidates, (label, random) =>
        wave(label, random, { noise: 6 }).map((x) => x * scale + offset),
      );
    const plain = await inUnits(1, 0);
    expect(plain.errors).toBeGreaterThan(0);
    expect(await inUnits(1e-9, 0)).toEqual(plain);
    expect(await inUnits(1e6, 1e9)).toEqual(plain);
  });

  test("shapes are found under random levels and sizes", async () => {
    const { errors } = await tryOn(seriesCandidates, (label, random) => {
      const [level, size] = [1000 * random(), 100 ** random()];
      return wave(label, random).map((x) => level + size * x);
    });
    expect(errors).toBe(0);
  });

  test("a rare class that differs only in level is found", async () => {
    const labels = range(30).map((i) => Number(i % 10 === 0));
    const make = (label, random) => range(20).map(() => 5 * label + random());
    expect((await tryOn(seriesCandidates, make, labels)).errors).toBe(0);
  });

  test("a loud channel does not drown a quiet one", async () => {
    const { errors } = await tryOn(seriesCandidates, (label, random) => [
      range(20).map(() => 1e4 * random()),
      range(20).map(() => 1e-3 * (label + random() / 2)),
      range(20).map(() => 0.1),
    ]);
    expect(errors).toBe(0);
  });

  test("resampling is tried on unequal lengths only", async () => {
    const triesResampling = (...lengths) =>
      seriesCandidates(lengths.map(range))[0].some(({ measure }) => /resample/.test(measure.name));
    expect([triesResampling(9, 9), triesResampling(9, 10)]).toEqual([false, true]);
    const { errors } = await tryOn(seriesCandidates, (label, random) =>
      wave(label, random, { length: 12 + Math.floor(80 * random()) }),
    );
    expect(errors).toBe(0);
  });

  test.each([1, 2, 3])("series of at most %i samples work", async (most) => {
    const make = (label, random) =>
      range(1 + Math.floor(most * random())).map(() => 9 * label + random());
    expect((await tryOn(seriesCandidates, make)).errors).toBe(0);
  });

  test("series that are all the same go to the first example", async () => {
    const { predictions } = await tryOn(seriesCandidates, () => [2, 2, 2]);
    expect(new Set(predictions)).toEqual(new Set([0]));
  });

  test("series with different channels are refused", async () => {
    const sequences = [
      [
        [1, 2],
        [3, 4],
      ],
      [1, 2],
    ];
    await expect(fitEnsemble(seriesCandidates, { sequences, labels: [0, 1] })).rejects.toThrow(
      /training sequence 1 has 1/,
    );
  });
});

describe("symbols", () => {
  const motifs = ["GATTACA", "CCGGCGC"];
  const dna = (label, random) =>
    range(2 + Math.floor(6 * random()))
      .map(() => motifs[label] + "ACGT"[Math.floor(4 * random())])
      .join("");

  test("strings of unequal lengths", async () => {
    expect((await tryOn(stringCandidates, dna)).errors).toBe(0);
  });

  test("token arrays", async () => {
    const tokens = (label, random) => [...dna(label, random)].map((base) => `base ${base}`);
    expect((await tryOn(stringCandidates, tokens)).errors).toBe(0);
  });
});
