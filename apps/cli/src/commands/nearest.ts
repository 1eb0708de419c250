import type { Measure } from "@seqsim/core";
import { badCall } from "@seqsim/core/engine";
import type { SequenceSet } from "@seqsim/formats";
import type { LinearLcssAlignment } from "@seqsim/lcss-similarity";
import { nearest, shardRange } from "@seqsim/search";
import { doubtOf, DOUBTS, fitsLine } from "../alignment/fit.js";
import { defineCommand, literal, type Sequences } from "../command.js";
import { addressesOf, jobOptions, parseShard, SHARD, THREADS } from "../jobs.js";
import { BY_SHAPE } from "../measure-choice.js";
import { inBatches, Streamed, tableOf } from "../output/report.js";
import { counted, notify } from "../output/style.js";
import { lineOf, titleOf } from "../sequences.js";
import { describeUsage, usageOf } from "../usage.js";

const MOST_DRAWN = 4;

/** A neighbour, as the output gives it. The last three are for a measure that fits a line. */
type Found = {
  index: number;
  name: string;
  label: string | undefined;
  value: number;
  slope?: number;
  flat?: number;
  doubt?: keyof typeof DOUBTS;
};

export default defineCommand({
  operands: { "<queries>": "What to look for", "<set>": "Where to look" },
  flags: {
    k: {
      type: "integer",
      min: 1,
      help: "How many for each query (default: 1, or all within --cutoff)",
    },
    cutoff: { type: "number", help: "Leave out what is worse than this" },
    ties: { type: "boolean", help: "Also give all that tie with the last" },
    text: { type: "boolean", help: "Take the query as a string, not as a file" },
    ...SHARD,
    ...THREADS,
  },
  reads: true,
  seriesDefault: BY_SHAPE,
  plots: "the first queries with their neighbours",
  examples: [
    "seqsim nearest --text recieve american-english.txt -m osa -k 3",
    "seqsim nearest 'stock_prices.csv#JPM' stock_prices.csv --from 2015-04-13 -k 3",
  ],
  async run(call) {
    const { operands, flags, choice } = call;
    const { cutoff, ties, k = cutoff === undefined ? 1 : Infinity } = flags;
    const shard = parseShard(flags.shard);
    const read = await (await call.inputs()).readTogether(operands.slice(flags.text ? 1 : 0));
    const [queries, set] = [flags.text ? literal(operands[0]) : read[0], read.at(-1)!];
    const measure = choice.measureFor(queries, set);
    if (set.kind === "symbols" && call.output.plot !== undefined)
      throw badCall(`--plot draws series, but ${set.file} holds text.`);

    const neighbors = await nearest(measure, queries.sequences, set.sequences, {
      ...(await jobOptions(call, "Searching")),
      ...{ k, cutoff, ties, shard, queryNames: addressesOf(queries), itemNames: addressesOf(set) },
      exclude: flags.text ? [] : ownRecords(read[0], set),
    });
    const { from, to } = shardRange(shard, queries.names.length);
    const results = neighbors.map((list, query) =>
      list.map(({ index, value }): Found => ({
        ...{ index, name: set.names[index], label: set.labels?.[index], value },
        ...(fitsLine(measure) && fitOf(measure, queries, from + query, set, index)),
      })),
    );
    warnOfFits(results.flat());

    const rows = results.flatMap((list, query) =>
      list.map((found, i) => ({ query: queries.names[from + query], rank: i + 1, ...found })),
    );
    const columns = [
      "query",
      "rank",
      "index",
      "name",
      ...(set.labels ? ["label"] : []),
      "value",
      ...(fitsLine(measure) ? ["slope", "flat", "doubt"] : []),
    ];
    const usage = usageOf(measure);
    return {
      usage,
      json: {
        queries: queries.names.slice(from, to),
        results: new Streamed(inBatches(results.length, (i) => results[i])),
      },
      table: { ...tableOf(rows, ...columns), continues: (shard?.part ?? 1) > 1 },
      plot: ({ panels }) =>
        panels(
          { title: "Nearest neighbours", subtitle: describeUsage(usage) },
          results.length,
          (query) => ({
            title: `Query: ${titleOf(queries, from + query)}`,
            lines: [
              lineOf(queries, from + query, measure),
              ...results[query]
                .slice(0, MOST_DRAWN)
                .map(({ index }) => lineOf(set, index, measure)),
            ],
          }),
        ),
    };
  },
});

/** For each query, its own place in the set, if both come from one file. */
function ownRecords(queries: SequenceSet, set: SequenceSet): (number | undefined)[] {
  if (queries.file !== set.file || set.chosen !== undefined) return [];
  // A range can leave out some columns, and so move the others.
  return queries.names.map((name, index) => {
    const place = queries.chosen ?? index;
    if (set.names[place] === name) return place;
    return set.names.includes(name) ? set.names.indexOf(name) : undefined;
  });
}

function fitOf(
  measure: Measure,
  queries: Sequences,
  query: number,
  set: Sequences,
  index: number,
): Partial<Found> {
  const fit = measure.align(queries.sequences[query], set.sequences[index]) as LinearLcssAlignment;
  return { slope: fit.transform.slope, flat: fit.flat.value, doubt: doubtOf(fit) };
}

function warnOfFits(all: readonly Found[]): void {
  for (const [doubt, explanation] of Object.entries(DOUBTS)) {
    const { length } = all.filter((found) => found.doubt === doubt);
    if (length > 0) notify(`in ${counted(length, "result")}, ${explanation}.`);
  }
}
