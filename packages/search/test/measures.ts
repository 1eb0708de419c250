import { defineMetric, defineSimilarity, defineTransform } from "@seqsim/core";
import fc from "fast-check";

// Small integers tie all the time.
const point = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 3, maxLength: 3 });
export const points = (maxLength) => fc.array(point, { maxLength, size: "max" });

/** Adds zeros, so that few jobs are too small for batches and pivots. */
export const pad = defineTransform({
  name: "pad",
  input: "series",
  output: "series",
  apply(series) {
    const padded = new Float64Array(192);
    padded.set(series);
    return padded;
  },
});

const sumOf = (cost) => (a, b) => {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += cost(a[i], b[i]);
  return sum;
};
const cityBlock = sumOf((x, y) => Math.abs(x - y));
const uphill = sumOf((x, y) => Math.max(0, y - x));
const firstGap = (a, b) => Math.abs(a[0] - b[0]);

/** Each way in which a measure can help a search. All abandon as rudely as the contract allows. */
function capabilities(sign, value, bound) {
  const compute = (a, b, _, cutoff) =>
    sign * value(a, b) > sign * cutoff ? cutoff + sign / 2 : value(a, b);
  const batchOf = (...names) => ({
    batch(items) {
      const buffer = new Float64Array(items.length);
      const fill = (indices, at, valueOf) => {
        buffer.fill(NaN);
        indices.forEach((index, i) => (buffer[at + i] = valueOf(items[index])));
        return buffer;
      };
      const all = [...items.keys()];
      const batch = {
        row: (query, cutoff, from, to) =>
          fill(all.slice(from, to), from, (item) => compute(query, item, {}, cutoff)),
        pick: (query, indices, cutoff) =>
          fill(indices, 0, (item) => compute(query, item, {}, cutoff)),
        bounds: (query) => fill(all, 0, (item) => bound(query, item)),
        scan(query, collector, from) {
          for (const i of all.slice(from).reverse()) {
            collector.offer(i, compute(query, items[i], {}, collector.cutoff));
          }
        },
      };
      return Object.fromEntries(["row", ...names].map((name) => [name, batch[name]]));
    },
  });
  return Object.entries({
    plain: {},
    bound: { bound },
    row: batchOf(),
    bounds: batchOf("bounds"),
    pick: batchOf("bounds", "pick"),
    scan: batchOf("scan"),
  }).map(([name, extra]) => ({ name, input: "series", compute, ...extra }));
}

const family = (prefix, define, traits, ...rest) =>
  capabilities(...rest).map((definition) =>
    define({ ...definition, name: `${prefix}-${definition.name}`, traits }),
  );

export const measures = [
  ...family("metric", defineMetric, { symmetric: true, triangle: true }, 1, cityBlock, firstGap),
  ...family("one-way", defineMetric, { triangle: true }, 1, uphill, () => 0),
  ...family(
    "similarity",
    defineSimilarity,
    { symmetric: true },
    -1,
    (a, b) => 5 - cityBlock(a, b),
    (a, b) => 5 - firstGap(a, b),
  ),
];

export const signOf = (measure) => (measure.kind === "metric" ? 1 : -1);

export function bruteNearest(measure, query, items, { k = 1, cutoff, ties, exclude } = {}) {
  const sign = signOf(measure);
  const sorted = items
    .map((item, index) => ({ index, item, value: measure(query, item) }))
    .filter(({ index, value }) => index !== exclude && !(sign * value > sign * cutoff))
    .sort((a, b) => sign * (a.value - b.value));
  return sorted.filter(({ value }, rank) => rank < k || (ties && value === sorted[k - 1].value));
}

export async function collect(stream) {
  const all = [];
  for await (const value of stream) all.push(value);
  return all;
}
