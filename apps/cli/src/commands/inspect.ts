import type { SequenceSet } from "@seqsim/formats";
import { defineCommand } from "../command.js";
import {
  inBatches,
  Streamed,
  tableOf,
  type Cell,
  type Fact,
  type Report,
} from "../output/report.js";
import { sparkline } from "../output/sparkline.js";
import { capitalize, counted, inLabelOrder, formatCount, shorten } from "../output/style.js";
import { channelsOf, lengthIn, lineOf } from "../sequences.js";

const MOST_SHOWN = 40;
const SPARK_WIDTH = 24;

export default defineCommand({
  operands: { "<file>": "The file, or a part of it" },
  flags: {},
  reads: true,
  plots: "the first series, or the lengths of strings",
  examples: ["seqsim inspect stock_prices.csv", "seqsim inspect proteins.fasta --label family"],
  async run({ operands: [operand], inputs }) {
    const set = await (await inputs()).read(operand);
    const { file, format, layout, kind, details, names } = set;
    const recordAt = (index: number): Record<string, Cell> => describe(set, index);
    const shown = names.slice(0, MOST_SHOWN).map((_, index) => preview(set, index));
    const rest = names.length - shown.length;
    return {
      json: {
        ...{ file, format, layout, input: kind, details },
        sequences: new Streamed(
          inBatches(names.length, (index) => ({
            ...recordAt(index),
            label: set.labels?.[index] ?? null,
          })),
        ),
      },
      table: {
        columns: Object.keys(recordAt(0)),
        rows: inBatches(names.length, (index) => Object.values(recordAt(index))),
      },
      blocks: [
        factsOf(set),
        tableOf(shown),
        ...(rest > 0 ? [`… and ${formatCount(rest)} more, which --csv and --json list.`] : []),
      ],
      plot: plotOf(set),
    };
  },
});

function plotOf(set: SequenceSet): Report["plot"] {
  const { file, names, labels } = set;
  const titleAt = (index: number): string => names[index] + (labels ? ` (${labels[index]})` : "");
  return ({ bars, panels }) =>
    set.kind === "symbols"
      ? bars(
          { title: file },
          names.map((_, index) => [titleAt(index), lengthIn(set, index)]),
          "Length",
        )
      : panels({ title: file }, names.length, (index) => ({
          title: titleAt(index),
          lines: [lineOf(set, index)],
        }));
}

function factsOf({ file, format, layout, kind, details, names, labels }: SequenceSet): Fact[] {
  const classes = inLabelOrder(labels ?? []);
  return [
    ["File", file],
    ["Format", layout ? `${format}, ${LAYOUTS[layout]}` : format],
    ...Object.entries(details).map(([name, text]): Fact => [capitalize(name), text]),
    [
      "Holds",
      kind === "series"
        ? counted(names.length, "series", "series")
        : counted(names.length, "string"),
    ],
    ...(labels
      ? [["Classes", `${classes.length}: ${shorten(classes.join(", "), 70)}`] as const]
      : []),
  ];
}

const LAYOUTS = { columns: "a series per column", rows: "a series per row", long: "in long form" };

function describe(set: SequenceSet, index: number): Record<string, Cell> {
  const length = lengthIn(set, index);
  return {
    name: set.names[index],
    label: set.labels?.[index],
    length,
    channels: set.kind === "series" ? channelsOf(set.sequences[index]).length : 1,
    from: set.timeAt(index, 0),
    to: set.timeAt(index, length - 1),
  };
}

function preview(set: SequenceSet, index: number): Record<string, Cell> {
  const { channels, ...record } = describe(set, index);
  const sequence = set.sequences[index];
  if (set.kind === "symbols") {
    const text = typeof sequence === "string" ? sequence : sequence.slice(0, 40).join(" ");
    return { ...record, start: text === record.name ? undefined : shorten(text, 40) };
  }
  const [samples] = channelsOf(sequence);
  const [min, max] = [
    samples.reduce((a, b) => Math.min(a, b)),
    samples.reduce((a, b) => Math.max(a, b)),
  ];
  return {
    ...record,
    channels: channels === 1 ? undefined : channels,
    min,
    max,
    shape: sparkline(samples, SPARK_WIDTH),
  };
}
