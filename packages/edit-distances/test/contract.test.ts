import { createRegistry, toSimilarity } from "@seqsim/core";
import { checkMeasure } from "@seqsim/core/testing";
import { editDistances } from "@seqsim/edit-distances";
import { expect, test } from "vitest";
import cases from "./fixtures/expected.json";

const registry = createRegistry().use(editDistances);
const named = (measures) => measures.map((measure) => [measure.name, measure]);

test.each(cases)("$measure gives $value: $why", ({ measure, a, b, options, value }) => {
  expect(registry.get(measure)(a, b, options)).toBe(value);
});

test.each(named(editDistances.measures))("%s keeps the contract", (_, measure) => {
  expect(() => checkMeasure(measure)).not.toThrow();
});

test.each(named(editDistances.measures.filter(({ kind }) => kind === "metric")))(
  "%s turns into a similarity from 0 to 1",
  (_, measure) => {
    expect(toSimilarity(measure)("a😀c", "a😀c")).toBe(1);
    expect(toSimilarity(measure)("a😀c", "xyz")).toBe(0);
  },
);

test.each(named(editDistances.measures))("%s sees symbols, not how they are held", (_, measure) => {
  const same = measure("a😀1", "a😀1");
  expect(measure("a😀1", ["a", "😀", "1"])).toBe(same);
  expect(measure([97, 0], Uint8Array.of(97, 0))).toBe(same);
  expect(measure("a😀1", ["a", "😀", 1])).not.toBe(same);
  expect(measure("aa", [97, 97])).not.toBe(same);
});
