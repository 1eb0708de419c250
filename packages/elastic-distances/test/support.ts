import fc from "fast-check";
import { expect } from "vitest";

export function expectClose(actual, expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-9 * expected);
}

// Small integers tie often. Tenths round, so that the order of additions shows.
const sample = fc.oneof(
  fc.integer({ min: -2, max: 2 }),
  fc.integer({ min: -30, max: 30 }).map((n) => n / 10),
);

/** Two or more series with the same channels. Lengths cross every strip, lane and call boundary. */
export function seriesSets({ maxCount, maxLength = 40, equalLengths = false }) {
  const shape = fc.record({
    channels: fc.constantFrom(1, 1, 2, 3),
    lengths: fc.array(fc.integer({ min: 1, max: maxLength }), {
      minLength: 2,
      maxLength: maxCount,
    }),
    isEven: equalLengths ? fc.constant(true) : fc.boolean(),
  });
  return shape.chain(({ channels, lengths, isEven }) =>
    fc.tuple(
      ...lengths.map((own) => {
        const length = Math.max(channels, isEven ? lengths[0] : own);
        const channel = fc.array(sample, { minLength: length, maxLength: length });
        return fc.array(
          channel.map((values) => Float64Array.from(values)),
          { minLength: channels, maxLength: channels },
        );
      }),
    ),
  );
}

/** Waves of 70 to 110 samples, a little out of step and rounded so that they tie. */
export const lookAlikes = fc
  .record({
    channels: fc.integer({ min: 1, max: 2 }),
    spread: fc.constantFrom(0, 1),
    waves: fc.array(fc.tuple(fc.nat(40), fc.nat(8), fc.nat(3)), { minLength: 6, maxLength: 9 }),
  })
  .map(({ channels, spread, waves }) =>
    waves.map(([extra, shift, level]) =>
      Array.from({ length: channels }, (_, c) =>
        Float64Array.from(
          { length: 70 + spread * extra },
          (_, i) => Math.round(20 * Math.sin((i + shift) / (7 + c)) + 3 * level) / 10,
        ),
      ),
    ),
  );
