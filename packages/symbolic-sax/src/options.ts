export const defaultSegments = (series: { length: number }): number =>
  Math.max(1, Math.floor(series.length / 4));

export const segments = {
  type: "integer",
  min: 1,
  default: defaultSegments,
  help: "Frames to cut a series into (default: a quarter of its length)",
} as const;

export const alphabet = {
  type: "integer",
  min: 2,
  max: 256,
  default: 4,
  grid: [3, 4, 5, 6, 7, 8, 9, 10],
  help: "Number of symbols",
} as const;
