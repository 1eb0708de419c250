import type { Channels, Window } from "@seqsim/core";

/** Narrowest first, because the first of equally good points wins and a narrow window is fastest. */
export const WINDOWS: readonly Window[] = [
  0,
  "1%",
  "2%",
  "3%",
  "4%",
  "6%",
  "8%",
  "11%",
  "15%",
  "20%",
  "30%",
  "50%",
  "100%",
];

/** Two series hold a wild sample if their gap is over this many times the median one. */
const WILD_RATIO = 10;

/** The squared differences of two series at like positions: their sum and their count. */
function gapBetween(series: Channels, other: Channels): { squares: number; count: number } {
  const { length } = series[0];
  let squares = 0;
  series.forEach((channel, c) => {
    for (let i = 0; i < length; i++) {
      squares += (channel[i] - other[c][Math.floor((i * other[c].length) / length)]) ** 2;
    }
  });
  return { squares, count: series.length * length };
}

/** The root mean square gap between each training series and the next, wild pairs left out. */
function typicalGap(training: readonly Channels[]): number {
  const gaps = training.slice(1).map((series, k) => gapBetween(series, training[k]));
  const sizes = gaps.map(({ squares, count }) => Math.sqrt(squares / count));
  // Repeated series say nothing of the scale.
  const sorted = sizes.filter((size) => size > 0).sort((a, b) => a - b);
  if (sorted.length === 0) return 1;
  const median = sorted[(sorted.length - 1) >> 1];
  const tame = gaps.filter((_, k) => sizes[k] <= WILD_RATIO * median);
  const squares = tame.reduce((sum, gap) => sum + gap.squares, 0);
  return Math.sqrt(squares / tame.reduce((sum, gap) => sum + gap.count, 0));
}

type ScaledGrid = (training: readonly Channels[]) => number[];

const scale = (multiples: readonly number[], unit: number): number[] =>
  multiples.map((multiple) => Number((multiple * unit).toPrecision(2)));

/** A grid for a difference in one channel: multiples of the typical gap between two series. */
export function toleranceGrid(multiples: readonly number[]): ScaledGrid {
  return (training) => scale(multiples, typicalGap(training));
}

/** A grid for what a step pays once: multiples of its typical cost, which all channels add to. */
export function penaltyGrid(multiples: readonly number[], power = 1): ScaledGrid {
  return (training) => scale(multiples, typicalGap(training) ** power * (training[0]?.length ?? 1));
}
