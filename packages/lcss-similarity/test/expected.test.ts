import { createRegistry } from "@seqsim/core";
import { checkMeasure } from "@seqsim/core/testing";
import { expect, test } from "vitest";
import { lcss, lcssSimilarity, linearLcss } from "../src/index.js";
import cases from "./cases.json";

const registry = createRegistry().use(lcssSimilarity);

test.each(cases)("$measure: $why", ({ measure, a, b, options, value }) => {
  expect(registry.get(measure)(a, b, options)).toBe(value);
  expect(registry.get(measure).align(a, b, options).value).toBe(value);
});

test("the contract holds", () => {
  checkMeasure(lcss);
  checkMeasure(linearLcss);
});
