import { sax, type Word } from "@seqsim/symbolic-sax";
import { badCall, createStep } from "@seqsim/core/engine";
import { defineCommand } from "../command.js";
import { tableOf } from "../output/report.js";
import { addressOf, lineOf } from "../sequences.js";
import { headingOf, usageOf } from "../usage.js";

export default defineCommand({
  operands: { "<set>": "The series" },
  flags: sax.options,
  reads: true,
  plots: "the first words over their series",
  examples: ["seqsim sax 'macrodata.csv#unemp' --segments 20 --alphabet 5 --plot unemp.svg"],
  async run({ operands: [operand], flags, inputs }) {
    const set = await (await inputs()).read(operand);
    const { file, names, labels } = set;
    if (set.kind !== "series") throw badCall(`sax takes numbers, but ${file} holds text.`);
    const spell = sax.with(flags as object);
    const step = createStep(spell.stages[0]);
    const words = set.sequences.map((series, i) => step(series, addressOf(set, i)) as Word);
    const [{ length }] = words;
    const usage = usageOf(
      spell,
      words.every((word) => word.length === length) ? { segments: length } : {},
    );
    return {
      usage,
      json: {
        names,
        labels,
        words: words.map((word) => (typeof word === "string" ? word : Array.from(word))),
      },
      table: tableOf(
        words.map((word, i) => ({
          name: names[i],
          label: labels?.[i],
          word: typeof word === "string" ? word : word.join(" "),
        })),
      ),
      plot: ({ saxWords }) =>
        saxWords(
          headingOf("SAX words", usage),
          names.length,
          (index) => lineOf(set, index),
          usage.options,
        ),
    };
  },
});
