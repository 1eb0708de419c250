import type { Collector, Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import { notANumber } from "../best/collectors.js";
import { Searcher } from "../best/searcher.js";
import type { Job } from "../jobs/job.js";

interface PairsData {
  rows: readonly Prepared[];
  columns: readonly Prepared[];
  /** The row of unit 0. */
  firstRow: number;
  /** One for all rows, or one for each. */
  cutoff: number | Float64Array;
  /** Which pairs count: all, those off the diagonal, or those right of it. */
  region: "all" | "off-diagonal" | "upper";
}

/** Keeps all that is within the cutoff, for one row at a time. */
class RowCollector implements Collector {
  cutoff = 0;
  /** By column. */
  readonly values: Float64Array;
  private readonly engine: Engine;
  private readonly found: Int32Array;
  private count = 0;

  constructor(engine: Engine, columns: number) {
    this.engine = engine;
    this.values = new Float64Array(columns);
    this.found = new Int32Array(columns);
  }

  offer(column: number, value: number): void {
    const { engine } = this;
    if (engine.sign * value > engine.sign * this.cutoff) return;
    if (Number.isNaN(value)) throw notANumber(engine);
    this.found[this.count++] = column;
    this.values[column] = value;
  }

  /** Ends the row, and gives its columns in order. */
  drain(): Int32Array {
    const columns = this.found.subarray(0, this.count).sort();
    this.count = 0;
    return columns;
  }
}

/** A unit is a row. A part holds a row, a column and a value for each pair. */
export const pairsJob: Job<PairsData, Float64Array<ArrayBuffer>> = {
  name: "pairs",
  buffers: (part) => [part.buffer],
  start(engine, { rows, columns, firstRow, cutoff, region }) {
    const searcher = new Searcher(engine, columns, rows);
    const collector = new RowCollector(engine, columns.length);
    return {
      *run(from, to) {
        const triples: number[] = [];
        for (let row = firstRow + from; row < firstRow + to; row++) {
          const firstColumn = region === "upper" ? row + 1 : 0;
          collector.cutoff = typeof cutoff === "number" ? cutoff : cutoff[row];
          yield* searcher.search(rows[row], collector, firstColumn);
          for (const column of collector.drain()) {
            const isWanted = region === "all" || (column >= firstColumn && column !== row);
            if (isWanted) triples.push(row, column, collector.values[column]);
          }
        }
        return new Float64Array(triples);
      },
    };
  },
};
