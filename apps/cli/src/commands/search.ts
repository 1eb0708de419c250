import type { Measure } from "@seqsim/core";
import { badData, lengthOf, withPlace } from "@seqsim/core/engine";
import { search, type Match, type SearchOptions } from "@seqsim/search";
import { partOf } from "@seqsim/search/tasks";
import { defineCommand, literal, type Sequences } from "../command.js";
import { jobOptions, THREADS } from "../jobs.js";
import { EUCLIDEAN } from "../measure-choice.js";
import { tableOf } from "../output/report.js";
import { counted, listSome, notify } from "../output/style.js";
import { addressOf, expectOne, lengthIn, lineOf, titleOf } from "../sequences.js";
import { EXCLUSION, normalizeFlag, placeOf, plotStretches, usageOnWindows } from "../stretches.js";
import { headingOf } from "../usage.js";

const MOST_TOLD_APART = 7;

/** A place in the sequence `index` of a set, and in a text what stands there. */
type Hit = Match & { index: number; match: string | undefined };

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
    const { cutoff, exclusion, normalize = set.kind === "series" } = flags;
    const { k = cutoff === undefined ? 1 : Infinity } = flags;
    const options = { ...(await jobOptions(call, "Searching")), k, cutoff, exclusion, normalize };
    const hits = await searchAll(measure, query, set, options);

    const results = hits.map(({ index, start, end, value, match }) => ({
      ...(set.names.length > 1 && { index, name: set.names[index] }),
      ...placeOf(set, index, start, end),
      value,
      match,
    }));
    // The plot shows the sequence that has the best hit.
    const index = hits.at(0)?.index ?? 0;
    const marks = hits
      .map((hit, i) => ({ ...hit, key: hits.length > MOST_TOLD_APART ? "hit" : `hit ${i + 1}` }))
      .filter((hit) => hit.index === index);
    const usage = usageOnWindows(measure, normalize);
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

/** The indices of the sequences that are long enough to hold a match. */
function searchable(measure: Measure, query: Sequences, set: Sequences): number[] {
  const { definition } = measure.stages.at(-1)!;
  const least = set.kind === "symbols" && "substrings" in definition ? 1 : lengthIn(query, 0);
  const all = [...set.names.keys()];
  const fitting = all.filter((index) => lengthIn(set, index) >= least);
  if (fitting.length === 0) {
    const longest = all.reduce((most, index) => Math.max(most, lengthIn(set, index)), 0);
    throw badData(
      `the query has length ${lengthIn(query, 0)}, but the longest sequence in ${set.file} has ` +
        `${longest}. The query comes first, and then where to look.`,
    );
  }
  const short = set.names.filter((_, index) => lengthIn(set, index) < least);
  if (short.length > 0) {
    notify(
      `passing over ${counted(short.length, "sequence")} shorter than the query: ${listSome(short, 5)}.`,
    );
  }
  return fitting;
}

/** The best places in all the sequences of a set. */
async function searchAll(
  measure: Measure,
  query: Sequences,
  set: Sequences,
  options: SearchOptions & { k: number },
): Promise<Hit[]> {
  const indices = searchable(measure, query, set);
  const hits: Hit[] = [];
  for (const [part, index] of indices.entries()) {
    const sequence = set.sequences[index];
    const job = { ...options, ...partOf(options, part, indices.length) };
    const matches = await search(measure, query.sequences[0], sequence, job).catch(
      (error: unknown) => {
        throw set.names.length > 1 ? withPlace(error, `searching ${addressOf(set, index)}`) : error;
      },
    );
    const textOf = set.kind === "symbols" && matches.length > 0 ? slicerOf(sequence) : undefined;
    for (const found of matches) hits.push({ ...found, index, match: textOf?.(found) });
  }
  const sign = measure.kind === "metric" ? 1 : -1;
  return hits.sort((a, b) => sign * (a.value - b.value)).slice(0, options.k);
}

/** Gives the text at a place. A genome is not split into its letters for that. */
function slicerOf(sequence: Sequences["sequences"][number]): (place: Match) => string {
  if (typeof sequence === "string" && lengthOf(sequence) === sequence.length)
    return ({ start, end }) => sequence.slice(start, end);
  const symbols = [...(sequence as Iterable<string>)];
  return ({ start, end }) => symbols.slice(start, end).join(Array.isArray(sequence) ? " " : "");
}
