import type { Traits, Window } from "@seqsim/core";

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
