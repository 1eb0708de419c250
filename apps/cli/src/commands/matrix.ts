import type { Measure } from "@seqsim/core";
import { badCall } from "@seqsim/core/engine";
import { pairsWithin, pairwise, shardRange, type Pair, type TableOptions } from "@seqsim/search";
import { defineCommand, type Sequences } from "../command.js";
import { jobOptions, parseShard, SHARD, THREADS } from "../jobs.js";
import { BY_SHAPE } from "../measure-choice.js";
import { inBatches, Streamed, type Report } from "../output/report.js";
import { addressesOf } from "../sequences.js";
import { headingOf, usageOf } from "../usage.js";

const CELLS_PER_BATCH = 65_536;
const PAIRS_PER_BATCH = 4096;
const BATCH_MILLISECONDS = 200;

interface Task {
  readonly measure: Measure;
  readonly a: Sequences;
  readonly b: Sequences | undefined;
  readonly options: TableOptions;
}

export default defineCommand({
  operands: { "<set>": "The rows", "[set2]": "The columns, if they are not the same set" },
  flags: {
    cutoff: { type: "number", help: "List only the pairs that are at least this close" },
    ...SHARD,
    ...THREADS,
  },
  reads: true,
  seriesDefault: BY_SHAPE,
  plots: "a heat map",
  examples: [
    "seqsim matrix stock_prices.csv --from 2016 --plot stocks.svg",
    "seqsim matrix proteins.fasta --cutoff 10 --csv",
  ],
  async run(call) {
    const { cutoff } = call.flags;
    if (cutoff !== undefined && call.output.plot !== undefined) {
      throw badCall("a heat map needs every pair. Leave out --cutoff or --plot.");
    }
    const shard = parseShard(call.flags.shard);
    const sets = await (await call.inputs()).readTogether(call.operands);
    const [a, b] = [sets[0], sets.at(1)];
    const names = { rowNames: addressesOf(a), columnNames: b && addressesOf(b) };
    const options = { ...(await jobOptions(call, "Comparing")), ...names, shard };
    const task = { measure: call.choice.measureFor(...sets), a, b, options };
    return cutoff === undefined ? allPairs(task) : closePairs(task, cutoff);
  },
});

async function allPairs({ measure, a, b, options }: Task): Promise<Report> {
  const { values } = await pairwise(measure, a.sequences, b?.sequences, options);
  const { from, to } = shardRange(options.shard, a.names.length);
  const [rows, columns] = [a.names.slice(from, to), (b ?? a).names];
  const rowAt = (row: number): number[] =>
    Array.from(values.subarray(row * columns.length, (row + 1) * columns.length));
  const rowsPerBatch = Math.ceil(CELLS_PER_BATCH / columns.length);
  const usage = usageOf(measure);
  return {
    usage,
    json: { rows, columns, values: new Streamed(inBatches(rows.length, rowAt, rowsPerBatch)) },
    table: {
      columns: ["name", ...columns],
      rows: inBatches(rows.length, (row) => [rows[row], ...rowAt(row)], rowsPerBatch),
      shard: options.shard,
    },
    plot: ({ heatMap }) =>
      heatMap(
        headingOf("All pairs", usage),
        { rows, columns, values },
        [a.file, (b ?? a).file],
        measure.kind,
      ),
  };
}

async function closePairs({ measure, a, b, options }: Task, cutoff: number): Promise<Report> {
  const pairs = pairsWithin(measure, a.sequences, b?.sequences, { ...options, cutoff });
  // The sequences are checked on the way to the first pair: a fault there must precede any output.
  const first = await pairs.next();
  const [rows, columns] = [a.names, (b ?? a).names];

  async function* batchesOf<Item>(show: (pair: Pair) => Item): AsyncGenerator<Item[]> {
    if (first.done) return;
    let batch = [show(first.value)];
    let dueAt = Date.now() + BATCH_MILLISECONDS;
    for await (const pair of pairs) {
      if (batch.length === PAIRS_PER_BATCH || Date.now() > dueAt) {
        yield batch;
        [batch, dueAt] = [[], Date.now() + BATCH_MILLISECONDS];
      }
      batch.push(show(pair));
    }
    yield batch;
  }

  const record = ({ row, column, value }: Pair): object => ({
    row: rows[row],
    column: columns[column],
    value,
    rowIndex: row,
    columnIndex: column,
  });
  return {
    usage: usageOf(measure),
    json: { cutoff, pairs: new Streamed(batchesOf(record)) },
    table: {
      columns: ["row", "column", "value"],
      rows: batchesOf(({ row, column, value }) => [rows[row], columns[column], value]),
      shard: options.shard,
    },
  };
}
