import { expect, test } from "vitest";
import { mindist, sax } from "../src/index.js";
import cases from "./cases.json";

test.each(cases.filter((c) => c.transform))("sax: $why", ({ a, options, value }) => {
  expect(sax(a, options)).toBe(value);
});

test.each(cases.filter((c) => c.measure))("mindist: $why", ({ a, b, options, value }) => {
  expect(mindist(a, b, options)).toBeCloseTo(value, 10);
});
