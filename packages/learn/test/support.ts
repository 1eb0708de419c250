import { defineMetric, defineSimilarity } from "@seqsim/core";
import fc from "fast-check";

export const range = (length) => Array.from({ length }, (_, i) => i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * A measure that looks its values up, where the series [i] stands for item i. Any table of values,
 * however odd, is then a measure.
 */
export function lookUp(table, { isSimilarity = false, symmetric = false } = {}) {
  const define = isSimilarity ? defineSimilarity : defineMetric;
  const compute = (a, b) => table[a[0]][b[0]];
  const measure = define({ name: "look-up", input: "series", traits: { symmetric }, compute });
  return { measure, sequences: table.map((_, i) => [i]) };
}

const square = (size, cell) =>
  fc.array(fc.array(cell, { minLength: size, maxLength: size }), {
    minLength: size,
    maxLength: size,
  });

/** A metric or a similarity, symmetric or not, with so few values that ties abound. */
export const oddMeasure = fc
  .record({
    size: fc.integer({ min: 1, max: 14 }),
    min: fc.constantFrom(0, 0, -2),
    spread: fc.constantFrom(0, 1, 3, 50),
  })
  .chain(({ size, min, spread }) =>
    fc.record({
      cells: square(size, fc.integer({ min, max: min + spread })),
      isSimilarity: fc.boolean(),
      symmetric: fc.boolean(),
    }),
  )
  .map(({ cells, isSimilarity, symmetric }) => {
    const table = cells.map((row, i) =>
      row.map((cell, j) => (symmetric && j < i ? cells[j][i] : cell)),
    );
    return { table, isSimilarity, symmetric };
  });

/** The label that most of the k best values have, with ties to the lowest index, then the nearest. */
export function naiveLabel(values, labels, k, isSimilarity = false, leftOut = -1) {
  const ballots = range(values.length)
    .filter((i) => i !== leftOut)
    .sort((i, j) => (isSimilarity ? values[j] - values[i] : values[i] - values[j]) || i - j)
    .slice(0, k)
    .map((i) => labels[i]);
  const counts = ballots.map((label) => ballots.filter((other) => other === label).length);
  return ballots[counts.indexOf(Math.max(...counts))];
}
