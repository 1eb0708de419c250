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

/** The root mean square gap between each training series and the next, at like positions. */
function typicalGap(training: readonly Channels[]): number {
  let squares = 0;
  let count = 0;
  for (let k = 1; k < training.length; k++) {
    training[k].forEach((channel, c) => {
      const other = training[k - 1][c];
      for (let i = 0; i < channel.length; i++) {
        squares += (channel[i] - other[Math.floor((i * other.length) / channel.length)]) ** 2;
      }
      count += channel.length;
    });
  }
  return Math.sqrt(squares / count) || 1;
}

/** A grid in the data's units: multiples of the typical gap between two series, to a power. */
export function scaledGrid(
  multiples: readonly number[],
  power = 1,
): (training: readonly Channels[]) => number[] {
  return (training) => {
    const unit = typicalGap(training) ** power;
    return multiples.map((multiple) => Number((multiple * unit).toPrecision(2)));
  };
}
