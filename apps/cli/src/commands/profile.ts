import { badCall } from "@seqsim/core/engine";
import { discords, motifs } from "@seqsim/search";
import { defineCommand, type Command } from "../command.js";
import { jobOptions, THREADS } from "../jobs.js";
import { EUCLIDEAN } from "../measure-choice.js";
import { tableOf } from "../output/report.js";
import { counted } from "../output/style.js";
import { expectOne, titleOf } from "../sequences.js";
import { EXCLUSION, normalizeFlag, placeOf, plotStretches, usageOnWindows } from "../stretches.js";
import { headingOf } from "../usage.js";

const MOST_TOLD_APART = 10;

/** `motifs` and `discords`, which read the two ends of one matrix profile. */
export function profileCommand(noun: "motif" | "discord", example: string): Command {
  const isMotif = noun === "motif";
  return defineCommand({
    operands: { "<series>": "One long series or text" },
    flags: {
      length: { type: "integer", min: 1, help: "The length of a stretch, in samples (needed)" },
      k: { type: "integer", min: 1, default: 1, help: `How many ${noun}s` },
      ...EXCLUSION,
      normalize: normalizeFlag(isMotif),
      ...THREADS,
    },
    reads: true,
    seriesDefault: EUCLIDEAN,
    plots: `the ${noun}s on the series`,
    examples: [example],
    async run(call) {
      const { length, k, exclusion } = call.flags;
      if (length === undefined)
        throw badCall(`${noun}s: give the length of a stretch in samples, as in --length 48.`);
      const set = expectOne(await (await call.inputs()).read(call.operands[0]));
      const measure = call.choice.measureFor(set);
      const { normalize = isMotif && set.kind === "series" } = call.flags;
      const options = { ...(await jobOptions(call, "Comparing")), length, k, exclusion, normalize };
      const found = await (isMotif ? motifs : discords)(measure, set.sequences[0], options);

      const results = found.map(({ start, neighbor, value }) => ({
        ...placeOf(set, 0, start, start + length),
        value,
        neighbor: set.rowAt(0, neighbor),
        neighborFrom: set.timeAt(0, neighbor),
      }));
      const marks = found.flatMap(({ start, neighbor, value }, i) =>
        (isMotif ? [start, neighbor] : [start]).map((at) => ({
          key: found.length > MOST_TOLD_APART ? noun : `${noun} ${i + 1}`,
          start: at,
          end: at + length,
          value,
        })),
      );
      const usage = usageOnWindows(measure, normalize);
      const heading = headingOf(
        `${counted(found.length, noun)} of length ${length} in ${titleOf(set)}`,
        usage,
      );
      return {
        usage,
        json: { length, results },
        table: tableOf(results),
        plot: plotStretches(heading, { measure, normalize, set, index: 0 }, marks),
      };
    },
  });
}
