import { pipe, znorm, type AnyTransform, type Candidate } from "@seqsim/core";
import type { Channels, Series } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import { adtw } from "./adtw.js";
import { derivative } from "./derivative.js";
import { dtw } from "./dtw.js";
import { penaltyGrid } from "./grids.js";
import { momentsOf } from "./moments.js";
import { msm } from "./msm.js";
import { resample } from "./resample.js";
import { scaleChannels } from "./scale-channels.js";
import { twe } from "./twe.js";

/** Levels and spreads that differ by less than this share of a deviation count as the same. */
const ALIKE = 0.05;

// The first of equally good points wins, and small training sets have many ties. So each grid
// starts in its middle, which is the safest guess, and works outwards.
function warpingMeasures(): Candidate[] {
  const window = "25%";
  const penalties = [0.3, 1, 0.1, 3, 0.03, 0.003];
  return [
    { measure: dtw, grid: { window: ["6%", "3%", "12%", "1%", window, 0] } },
    { measure: adtw.with({ window, power: 2 }), grid: { penalty: penaltyGrid(penalties, 2) } },
    { measure: adtw.with({ window, power: 1 }), grid: { penalty: penaltyGrid(penalties) } },
    { measure: msm.with({ window }), grid: { cost: penaltyGrid([0.3, 1, 0.1, 3, 0.03, 0.01]) } },
    {
      measure: twe.with({ window }),
      grid: { nu: penaltyGrid([0.003, 0.03, 0.0003]), lambda: penaltyGrid([0.1, 1]) },
    },
  ];
}

/** Whether z-normalising would change every series in the same way, and so change nothing. */
function shareLevelAndSpread(training: readonly Channels[]): boolean {
  const first = training[0].map((channel) => momentsOf([channel]));
  return training.every((series) =>
    first.every((expected, c) => {
      const { mean, deviation } = momentsOf([series[c]]);
      const gap = Math.max(
        Math.abs(mean - expected.mean),
        Math.abs(deviation - expected.deviation),
      );
      return gap <= ALIKE * expected.deviation;
    }),
  );
}

/** The ways to prepare the series that are worth trying, the plainest first. */
function preparationsOf(training: readonly Channels[]): AnyTransform[][] {
  const plain = training[0].length > 1 ? [scaleChannels] : [];
  const scalings = shareLevelAndSpread(training) ? [plain] : [plain, [znorm]];

  const lengths = training.map(([channel]) => channel.length).sort((a, b) => a - b);
  if (lengths[0] === lengths.at(-1)) return scalings;
  const toMedian = resample.with({ samples: Math.max(2, lengths[lengths.length >> 1]) });
  return [...scalings, ...scalings.map((scaling) => [toMedian, ...scaling])];
}

/**
 * The ready list for `fitEnsemble` of `@seqsim/learn` on series: DTW, ADTW with squared and with
 * absolute costs, MSM and TWE, each on the series and on its derivative. Each of the ten has six
 * grid points, in the units of the data, and a window of at most 25%.
 *
 * Each also picks how the series are prepared: as they are or, if their levels or spreads differ,
 * z-normalised; and if their lengths differ, with or without resampling to the median length.
 * Several channels are first brought to one scale.
 *
 * @example
 * ```ts
 * const sequences = [[0, 5, 0, 0], [0, 0, 5, 0, 0], [0, 2, 2, 0], [0, 2, 3, 2, 0]];
 * const labels = ["spike", "spike", "hump", "hump"];
 * const classifier = await fitEnsemble(seriesCandidates, { sequences, labels });
 * classifier.predictOne([0, 0, 0, 6, 0]); // "spike"
 * ```
 */
export function seriesCandidates(sequences: readonly Series[]): Candidate[][] {
  const [training] = new Engine("seriesCandidates", dtw).prepareAll({
    sequences,
    place: (index) => `training sequence ${index}`,
  }) as Channels[][];
  if (training.length === 0) return [];
  const preparations = preparationsOf(training);
  return [[], [derivative]].flatMap((slopes) =>
    warpingMeasures().map(({ measure, grid }) =>
      preparations.map((steps) => ({ measure: pipe(...steps, ...slopes, measure), grid })),
    ),
  );
}
