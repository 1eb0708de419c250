import { pipe, znorm, type AnyMeasure } from "@seqsim/core";
import { levenshtein, mreed } from "@seqsim/edit-distances";
import { adtw, dtw, euclidean, msm } from "@seqsim/elastic-distances";
import { readSequences } from "@seqsim/formats";
import { lcss, linearLcss } from "@seqsim/lcss-similarity";
import { fitClassifier } from "@seqsim/learn";
import { mindist, sax } from "@seqsim/symbolic-sax";
import { drawEdits } from "../alignment/edits.js";
import { describeLine, doubtOf } from "../alignment/fit.js";
import { defineCommand } from "../command.js";
import { cylinderBellFunnel } from "../demo/cylinder-bell-funnel.js";
import macrodata from "../demo/macrodata.csv";
import { tableOf, type Block, type Cell } from "../output/report.js";
import { formatShare } from "../output/style.js";
import { sparkline } from "../output/sparkline.js";
import { describeUsage, usageOf } from "../usage.js";

const [TRAINING_SIZE, TEST_SIZE] = [30, 300];
const INDICATORS = [
  ["realgdp", "realcons"],
  ["realgdp", "realinv"],
  ["realgdp", "pop"],
  ["cpi", "m1"],
  ["realgdp", "unemp"],
];

/** One stop of the tour. */
interface Stop {
  readonly results: Record<string, Cell>[];
  readonly blocks: readonly Block[];
}

export default defineCommand({
  operands: {},
  flags: {},
  examples: ["seqsim demo"],
  async run() {
    const [classification, economy] = [await classifyShapes(), await compareIndicators()];
    const { value, edits } = levenshtein.align("kitten", "sitting");
    return {
      json: { classification: classification.results, economy: economy.results },
      table: tableOf(classification.results),
      blocks: [
        ...classification.blocks,
        ...economy.blocks,
        `3. Strings: "kitten" is ${value} edits from "sitting"`,
        ...(await drawEdits("kitten", "sitting", edits)),
        "Next, on a file of your own:\n  seqsim inspect FILE     how it is read\n  seqsim cluster FILE     which of its series are alike\n  seqsim --help           every command",
      ],
    };
  },
});

async function classifyShapes(): Promise<Stop> {
  const [train, test] = [cylinderBellFunnel(TRAINING_SIZE, 1), cylinderBellFunnel(TEST_SIZE, 2)];
  const measures: AnyMeasure[] = [
    ...[euclidean, dtw, adtw, msm, lcss].map((measure) => pipe(znorm, measure)),
    ...[levenshtein, mreed].map((measure) => pipe(sax, measure)),
    mindist,
  ];
  const results = [];
  for (const measure of measures) {
    const classifier = await fitClassifier(measure, train, { threads: 1 });
    const predictions = await classifier.predict(test.sequences, { threads: 1 });
    const errors = predictions.filter((label, i) => label !== test.labels[i]).length;
    const usage = usageOf(classifier.voters[0].measure);
    results.push({
      measure: usage.measure,
      errors,
      rate: formatShare(errors / TEST_SIZE),
      "tuned to": describeUsage(usage),
    });
  }
  const shapes = train.labels
    .slice(0, 3)
    .map((label, i) => `  ${label.padEnd(10)}${sparkline(train.sequences[i], 43)}`);
  const intro =
    "1. Classifying shapes\n" +
    "These cylinder-bell-funnel series are generated from Saito's formula, noise included.\n" +
    `Each measure is tuned on ${TRAINING_SIZE} of them, then labels ${TEST_SIZE} others by the nearest neighbour.`;
  return { results, blocks: [intro, shapes.join("\n"), tableOf(results)] };
}

async function compareIndicators(): Promise<Stop> {
  const { names, sequences } = await readSequences(macrodata, { file: "macrodata.csv" });
  const results = INDICATORS.map((pair) => {
    const [x, y] = pair.map((name) => sequences[names.indexOf(name)] as Float64Array);
    const fit = linearLcss.align(x, y, { relativeTolerance: 0.05, window: 2 });
    const [similarity, flat] = [fit.value, fit.flat.value].map(formatShare);
    return {
      similarity,
      "flat line": flat,
      "best line": describeLine(fit, pair),
      doubt: doubtOf(fit),
    };
  });
  const intro =
    "2. The same shape, up to scale and shift?\n" +
    "US macro-economic data, 1959 to 2009. linear-lcss finds the line under which the most\n" +
    "quarters match, within 5% and two quarters. A good fit does far better than a flat line.";
  return { results, blocks: [intro, tableOf(results)] };
}
