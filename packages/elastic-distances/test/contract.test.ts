import { createRegistry } from "@seqsim/core";
import { checkMeasure } from "@seqsim/core/testing";
import { expect, test } from "vitest";
import { elasticDistances } from "../src/index.js";
import cases from "./expected.json";
import { expectClose } from "./support.js";

const registry = createRegistry().use(elasticDistances);

test.each(cases)("$measure: $why", ({ measure, a, b, options, value }) => {
  expectClose(registry.get(measure)(a, b, options), value);
});

test.each(elasticDistances.measures.map((measure) => measure.name))(
  "%s keeps the contract",
  (name) => {
    expect(() => checkMeasure(registry.get(name))).not.toThrow();
  },
);
