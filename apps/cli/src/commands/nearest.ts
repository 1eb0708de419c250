import type { Measure } from "@seqsim/core";
import type { SequenceSet } from "@seqsim/formats";
import type { LinearLcssAlignment } from "@seqsim/lcss-similarity";
import { nearest, shardRange } from "@seqsim/search";
import { doubtOf, DOUBTS, fitsLine } from "../alignment/fit.js";
import { defineCommand, literal, type Sequences } from "../command.js";
import { jobOptions, parseShard, SHARD, THREADS } from "../jobs.js";
import { BY_SHAPE } from "../measure-choice.js";
import { inBatches, Streamed, tableOf, type Report } from "../output/report.js";
import { capitalize, counted, notify, shorten } from "../output/style.js";
import { addressesOf, lineOf } from "../sequences.js";
import { headingOf, usageOf, valueNoun } from "../usage.js";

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

/** The neighbours of one query, best first. */
interface Answer {
  readonly query: number;
  readonly name: string;
  readonly found: readonly Found[];
}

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
    const [queries, set] = [flags.text ? literal(operands[0]) : read[0], read[read.length - 1]];
    const measure = choice.measureFor(queries, set);
    const neighbors = await nearest(measure, queries.sequences, set.sequences, {
      ...(await jobOptions(call, "Searching")),
      ...{ k, cutoff, ties, shard, queryNames: addressesOf(queries), itemNames: addressesOf(set) },
      exclude: flags.text ? [] : ownRecords(read[0], set),
    });

    const { from } = shardRange(shard, queries.names.length);
    const answers = neighbors.map((list, i): Answer => {
      const query = from + i;
      const found = list.map(({ index, value }) => ({
        ...{ index, name: set.names[index], label: set.labels?.[index], value },
        ...(fitsLine(measure) && fitOf(measure, queries, query, set, index)),
      }));
      return { query, name: queries.names[query], found };
    });
    const rows = answers.flatMap(({ name, found }) =>
      found.map((each, i) => ({ query: name, rank: i + 1, ...each })),
    );
    warnOfFits(rows);
    // Every shard has the same columns, whatever it found.
    const columns = ["query", "rank", "index", "name", ...(set.labels ? ["label"] : []), "value"];
    if (fitsLine(measure)) columns.push("slope", "flat", "doubt");
    return {
      usage: usageOf(measure),
      json: {
        queries: answers.map(({ name }) => name),
        results: new Streamed(inBatches(answers.length, (i) => answers[i].found)),
      },
      table: { ...tableOf(rows, ...columns), shard },
      plot: plotOf(measure, queries, set, answers),
    };
  },
});

function plotOf(
  measure: Measure,
  queries: Sequences,
  set: Sequences,
  answers: readonly Answer[],
): Report["plot"] {
  return ({ bars, panels }) => {
    const heading = headingOf("Nearest neighbours", usageOf(measure));
    if (set.kind === "symbols") {
      const values = answers.flatMap(({ name, found }) =>
        found.map((each) => [`${shorten(name, 14)} → ${each.name}`, each.value] as const),
      );
      return bars(heading, values, capitalize(valueNoun(measure)));
    }
    return panels(heading, answers.length, (i) => {
      const query = lineOf(queries, answers[i].query, measure);
      const found = answers[i].found
        .slice(0, MOST_DRAWN)
        .map(({ index }) => lineOf(set, index, measure));
      return { title: `Query: ${query.name}`, lines: [query, ...found] };
    });
  };
}

/** For each query, its own place in the set, if both come from one file. */
function ownRecords(queries: SequenceSet, set: SequenceSet): (number | undefined)[] {
  if (queries.file !== set.file) return [];
  const placeOfName = new Map(set.names.map((name, place) => [name, place]));
  const isUnique = [queries, set].every(({ names }) => new Set(names).size === names.length);
  // Names come first, since a range can leave out some columns and so move the others.
  if (isUnique) return queries.names.map((name) => placeOfName.get(name));
  return queries.names.map((_, index) => {
    const record = queries.chosen ?? index;
    if (set.chosen === undefined) return record;
    return record === set.chosen ? 0 : undefined;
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
