import { isSeqsimError, type Alignment, type Measure, type Sequence } from "@seqsim/core";
import { badCall, Engine } from "@seqsim/core/engine";
import { plotAlignment, showAlignment, warnOfFit } from "../alignment/view.js";
import { defineCommand, literal, type Sequences } from "../command.js";
import { BY_SHAPE } from "../measure-choice.js";
import { tableOf, type Report } from "../output/report.js";
import { capitalize, formatNumber, notify, shorten } from "../output/style.js";
import { expectOne, titleOf } from "../sequences.js";
import { headingOf, usageOf, valueNoun } from "../usage.js";

export default defineCommand({
  operands: { "<a>": "The first sequence", "<b>": "The second" },
  flags: {
    text: { type: "boolean", help: "Take A and B as strings, not as files" },
    cutoff: { type: "number", help: "Give up once the value is sure to be worse than this" },
    align: {
      type: "boolean",
      default: true,
      help: "Also find the alignment, if the measure has one",
    },
  },
  reads: "without --text",
  seriesDefault: BY_SHAPE,
  plots: "the two sequences and their alignment",
  examples: [
    "seqsim compare --text kitten sitting",
    "seqsim compare 'macrodata.csv#realgdp' 'macrodata.csv#realinv' -m linear-lcss --plot fit.svg",
  ],
  async run({ operands, flags, choice, inputs, output }) {
    const [a, b] = flags.text
      ? operands.map(literal)
      : await (await inputs()).readTogether(operands);
    const measure = choice.measureFor(expectOne(a), expectOne(b));
    const isSureToAlign = measure.canAlign && flags.align && flags.cutoff === undefined;
    if (output.plot !== undefined && a.kind === "symbols" && !isSureToAlign) {
      throw badCall(
        "for text, --plot draws the alignment. " +
          "Choose a measure that has one, and leave out --cutoff and --no-align.",
      );
    }
    return comparePair(measure, [a, b], flags);
  },
});

async function comparePair(
  measure: Measure,
  sets: readonly [Sequences, Sequences],
  wanted: { align: boolean; cutoff?: number },
): Promise<Report> {
  const engine = new Engine("compare", measure);
  const names = sets.map((set) => titleOf(set));
  const sides = sets.map(({ sequences }, i) => ({ sequences, place: () => shorten(names[i], 40) }));
  const [[first], [second]] = engine.prepareAll(...sides);
  const alignment = evaluate(measure, sets[0].sequences[0], sets[1].sequences[0], wanted);
  const usage = usageOf(measure, {
    ...(engine.options.resolve(first, second) as object),
    ...alignment,
  });
  const compared = { measure, usage, sets, prepared: [first, second] as const, alignment };
  warnOfFit(compared);

  const noun = valueNoun(measure);
  const value =
    Number.isFinite(alignment.value) || wanted.cutoff === undefined
      ? formatNumber(alignment.value)
      : `beyond the cutoff of ${wanted.cutoff}`;
  const title = `${names.map((name) => shorten(name, 28)).join(" and ")}: ${noun} ${value}`;
  return {
    usage,
    json: { a: names[0], b: names[1], ...withPlainLists(alignment) },
    table: tableOf([{ a: names[0], b: names[1], value: alignment.value }]),
    blocks: [[[capitalize(noun), value]], ...(await showAlignment(compared))],
    plot: plotAlignment(headingOf(title, usage), compared),
  };
}

/** JSON would write a typed array as an object. */
const withPlainLists = (alignment: Alignment): object =>
  Object.fromEntries(
    Object.entries(alignment).map(([field, value]) => [
      field,
      ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value,
    ]),
  );

function evaluate(
  measure: Measure,
  a: Sequence,
  b: Sequence,
  { align, cutoff }: { align: boolean; cutoff?: number },
): Alignment {
  const isAligned = align && measure.canAlign;
  if (!isAligned || cutoff !== undefined) {
    const value = measure(a, b, { cutoff });
    if (!isAligned || !Number.isFinite(value)) return { value };
  }
  try {
    return measure.align(a, b);
  } catch (error) {
    if (!isSeqsimError(error) || error.code !== "SEQSIM_OVER_LIMIT") throw error;
    const value = measure(a, b);
    notify(`giving the value alone. ${error.message}`);
    return { value };
  }
}
