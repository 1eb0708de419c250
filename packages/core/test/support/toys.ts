import { defineMetric, defineTransform } from "../../src/index.js";

export const lengthGap = defineMetric({
  name: "length-gap",
  input: "symbols",
  options: { weight: { type: "number", min: 0, default: 1, help: "Cost of a symbol" } },
  traits: ({ weight }) => ({ symmetric: true, triangle: weight > 0 }),
  maximum: (n, m, { weight }) => weight * Math.max(n, m),
  compute: (a, b, { weight }) => weight * Math.abs(a.length - b.length),
  align: (a, b, { weight }) => ({
    value: weight * Math.abs(a.length - b.length),
    longer: a.length > b.length,
  }),
});

export const firstGap = defineMetric({
  name: "first-gap",
  input: "series",
  compute: (a, b) => Math.abs(a[0] - b[0]),
});

export const shift = defineTransform({
  name: "shift",
  input: "series",
  output: "series",
  options: {
    by: { type: "number", default: (series) => series.length, help: "Added to each sample" },
  },
  apply: (series, { by }) => series.map((sample) => sample + by),
});

export const positives = defineTransform({
  name: "positives",
  input: "series",
  output: "symbols",
  apply: (series) => "+".repeat(series.filter((sample) => sample > 0).length),
});
