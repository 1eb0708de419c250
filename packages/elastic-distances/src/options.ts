import type { Traits, Window } from "@seqsim/core";

/** Squares of the differences of such samples stay finite, even summed over any series. */
export const MAX_SAMPLE = 1e140;

/** A number in the units of the data, or their squares. Its sums along any path stay finite. */
export const amount = { type: "number", min: 0, max: 1e290 } as const;

export const window = {
  type: "window",
  help: "How far a sample may move in time: samples, or a share of the longer length such as 10%",
} as const;

export const power = {
  type: "choice",
  choices: [1, 2],
  default: 2,
  help: "2 takes the root of summed squared differences; 1 sums absolute differences",
} as const;

/** Two moves within a window can add up to one beyond it, which breaks the triangle inequality. */
export const metricWithoutWindow = (options: { window: Window | undefined }): Traits => ({
  symmetric: true,
  triangle: options.window === undefined,
});
