import type { Measure } from "@seqsim/core";
import { search, type Match, type SearchOptions } from "@seqsim/search";
import { defineCommand, literal, type Sequences } from "../command.js";
import { jobOptions, THREADS } from "../jobs.js";
import { EUCLIDEAN } from "../measure-choice.js";
import { tableOf } from "../output/report.js";
import { counted } from "../output/style.js";
import { expectOne, lengthIn, lineOf, titleOf } from "../sequences.js";
import { EXCLUSION, normalizeFlag, placeOf, plotStretches, usageOnWindows } from "../stretches.js";
import { headingOf } from "../usage.js";

const MOST_TOLD_APART = 7;

type Hit = Match & { index: number };

export default defineCommand({
  operands: {
    "<query>": "The pattern",
    "<series>": "Where to look: one sequence, or every sequence of a file",
  },
  flags: {
    k: { type: "integer", min: 1, help: "How many places (default: 1, or all within --cutoff)" },
    cutoff: { type: "number", help: "Leave out what is worse than this" },
    ...EXCLUSION,
    normalize: normalizeFlag(true),
    text: { type: "boolean", help: "Take the query as a string, not as a file" },
    ...THREADS,
  },
  reads: true,
  seriesDefault: EUCLIDEAN,
  plots: "the places on the series",
  examples: [
    "seqsim search ecg0606_1.csv@100:220 ecg0606_1.csv -k 5 --plot beats.svg",
    "seqsim search --text GATCACAGGTCTATCACCC MT-orang.fa",
  ],
  async run(call) {
    const { operands, flags } = call;
    const inputs = await call.inputs();
    const query = flags.text ? literal(operands[0]) : expectOne(await inputs.read(operands[0]));
    const set = await inputs.read(operands[1]);
    const measure = call.choice.measureFor(query, set);
    const {
      cutoff,
      exclusion,
      k = cutoff === undefined ? 1 : Infinity,
      normalize = set.kind === "series",
    } = flags;
    const hits = await searchAll(measure, query, set, {
      ...(await jobOptions(call, "Searching")),
      k,
      cutoff,
      exclusion,
      normalize,
    });

    const symbols = new Map<number, string[]>();
    const textOf = ({ index, start, end }: Hit): string => {
      if (!symbols.has(index)) symbols.set(index, [...(set.sequences[index] as string)]);
      return symbols
        .get(index)!
        .slice(start, end)
        .join(typeof set.sequences[index] === "string" ? "" : " ");
    };
    const results = hits.map((hit) => ({
      ...(set.names.length > 1 && { index: hit.index, name: set.names[hit.index] }),
      ...placeOf(set, hit.index, hit.start, hit.end),
      value: hit.value,
      match: set.kind === "symbols" ? textOf(hit) : undefined,
    }));
    const usage = usageOnWindows(measure, normalize);
    const index = hits.at(0)?.index ?? 0;
    const marks = hits
      .map((hit, i) => ({ ...hit, key: hits.length > MOST_TOLD_APART ? "hit" : `hit ${i + 1}` }))
      .filter((hit) => hit.index === index);
    const heading = headingOf(`${counted(marks.length, "hit")} in ${titleOf(set, index)}`, usage);
    const pattern = set.kind === "series" ? [{ ...lineOf(query, 0), name: "query" }] : [];
    return {
      usage,
      json: { results },
      table: tableOf(results, ...(results.length > 0 ? [] : ["start", "end", "value"])),
      plot: plotStretches(heading, { measure, normalize, set, index }, marks, pattern),
    };
  },
});

/** The best places in all the sequences of a set. Those that the query cannot fit in are passed over. */
async function searchAll(
  measure: Measure,
  query: Sequences,
  set: Sequences,
  options: SearchOptions & { k: number },
): Promise<Hit[]> {
  const sign = measure.kind === "metric" ? 1 : -1;
  const count = set.names.length;
  const takesAnyLength = "substrings" in measure.stages.at(-1)!.definition;
  const least = count === 1 ? 0 : takesAnyLength ? 1 : lengthIn(query, 0);
  const hits: Hit[] = [];
  for (const [index, sequence] of set.sequences.entries()) {
    if (lengthIn(set, index) < least) continue;
    const onProgress: SearchOptions["onProgress"] = ({ done, total }) =>
      options.onProgress?.({ done: index + done / total, total: count });
    for (const match of await search(measure, query.sequences[0], sequence, {
      ...options,
      onProgress,
    }))
      hits.push({ ...match, index });
  }
  return hits.sort((a, b) => sign * (a.value - b.value)).slice(0, options.k);
}
