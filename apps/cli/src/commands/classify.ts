import { badCall } from "@seqsim/core/engine";
import type { Voter } from "@seqsim/learn";
import { classifierFor, type Labeller } from "../classifier.js";
import { defineCommand, type Sequences } from "../command.js";
import { jobOptions, THREADS } from "../jobs.js";
import { AUTO, expectOneKind } from "../measure-choice.js";
import { writeWhole } from "../output/files.js";
import { tableOf, type Block, type Fact, type Report, type Table } from "../output/report.js";
import { counted, formatErrors, inLabelOrder, listSome, notify } from "../output/style.js";
import { addressesOf } from "../sequences.js";
import { describeUsage, headingOf, usageOf, type Usage } from "../usage.js";

export default defineCommand({
  operands: {
    "<train>": "Sequences with labels",
    "[test]": "Sequences to label; with labels of their own, errors are counted",
  },
  flags: {
    k: { type: "integer", min: 1, help: "How many neighbours vote (default: 1)" },
    grid: {
      type: "text",
      repeats: true,
      placeholder: "option=a,b,c",
      help: "Tune an option over these values",
    },
    save: { type: "text", placeholder: "file.json", help: "Store the tuned settings" },
    settings: {
      type: "text",
      placeholder: "file.json",
      help: "Use stored settings, and tune nothing",
    },
    ...THREADS,
  },
  reads: true,
  seriesDefault: AUTO,
  plots: "the confusion matrix",
  examples: [
    "seqsim classify GunPoint_TRAIN.tsv.gz GunPoint_TEST.tsv.gz --save gun.json",
    "seqsim classify Trace_TRAIN.tsv.gz Trace_TEST.tsv.gz -m mreed --grid delta=0,0.75,2",
  ],
  async run(call) {
    const { operands, flags, choice } = call;
    if (flags.settings !== undefined && operands.length < 2)
      throw badCall("classify: with --settings, give the sequences to label too.");
    const inputs = await call.inputs();
    const train = await inputs.read(operands[0], { labelled: true });
    const test = operands.length > 1 ? await inputs.read(operands[1], { like: train }) : undefined;
    expectOneKind([train, test ?? train]);
    if (test && !test.labels && call.output.plot !== undefined)
      throw badCall(`--plot draws a confusion matrix, but ${test.file} has no labels.`);
    if (test) warnOfNewLabels(train, test);

    const classifier = await classifierFor(train, choice, flags, await jobOptions(call, "Tuning"));
    if (flags.save !== undefined)
      await writeWhole(flags.save, [`${JSON.stringify(classifier.settings, null, 2)}\n`]);
    if (!test) return reportOf(classifier, train, classifier.trainPredictions!, false);
    const options = { ...(await jobOptions(call, "Predicting")), names: addressesOf(test) };
    return reportOf(classifier, test, await classifier.predict(test.sequences, options), true);
  },
});

function warnOfNewLabels(train: Sequences, test: Sequences): void {
  const known = new Set(train.labels);
  const strangers = test.labels?.filter((label) => !known.has(label)) ?? [];
  if (known.size === 0 || strangers.length === 0) return;
  notify(
    `${test.file} has labels that ${train.file} lacks (${listSome(inLabelOrder(strangers), 5)}), ` +
      `which makes ${counted(strangers.length, "error")} certain.`,
  );
}

function reportOf(
  classifier: Labeller,
  { names, labels }: Sequences,
  predictions: readonly string[],
  isTest: boolean,
): Report {
  const { k, voters, trainErrors, trainTotal } = classifier;
  const usage: Usage =
    voters.length === 1
      ? usageOf(voters[0].measure)
      : { measure: "auto", transforms: [], options: {} };
  const errors = labels?.filter((label, i) => label !== predictions[i]).length;
  const total = names.length;
  const table = tableOf(
    names.map((name, i) => ({ name, label: labels?.[i], predicted: predictions[i] })),
  );

  const facts: Fact[] = [];
  if (k > 1) facts.push(["Neighbours", String(k)]);
  if (trainErrors !== undefined && trainTotal !== undefined) {
    const when = classifier.trainPredictions ? "" : " when the settings were saved";
    facts.push(["Training", `${formatErrors(trainErrors, trainTotal)}, by leave-one-out${when}`]);
  }
  if (isTest && errors !== undefined) facts.push(["Test", formatErrors(errors, total)]);
  const blocks: Block[] = [facts];
  if (voters.length > 1) blocks.push(votersTable(voters));
  blocks.push(labels ? classesTable(labels, predictions) : table);

  return {
    usage,
    json: {
      ...{ k, trainErrors, trainTotal },
      voters:
        voters.length > 1
          ? voters.map((voter) => ({ ...voter, ...usageOf(voter.measure) }))
          : undefined,
      ...(isTest && { errors: errors ?? null, total, predictions }),
    },
    table,
    blocks,
    plot: ({ confusion }) =>
      confusion(
        headingOf(`${isTest ? "Test" : "Leave-one-out"}: ${formatErrors(errors!, total)}`, usage),
        labels!,
        predictions,
      ),
  };
}

const votersTable = (voters: readonly Voter[]): Table =>
  tableOf(
    voters.map(({ measure, weight, trainErrors }) => ({
      weight: Number(weight.toFixed(3)),
      "training errors": trainErrors,
      voter: describeUsage(usageOf(measure)),
    })),
  );

function classesTable(labels: readonly string[], predictions: readonly string[]): Table {
  const rows = new Map(
    inLabelOrder(labels).map((label) => [label, { class: label, sequences: 0, errors: 0 }]),
  );
  for (const [i, label] of labels.entries()) {
    const row = rows.get(label)!;
    row.sequences++;
    if (predictions[i] !== label) row.errors++;
  }
  return tableOf([...rows.values()]);
}
