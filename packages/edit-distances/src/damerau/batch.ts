import type { Batch, Collector, NumberArray, SymbolList } from "@seqsim/core";
import { BitParallelBatch } from "../bit-parallel/batch.js";
import { OSA } from "../bit-parallel/recurrence.js";
import { kernel, type Exports } from "../generated/damerau.js";
import { canShareTable, LengthOrder } from "../length-order.js";
import { PackedItems } from "../packed-items.js";
import { isSettled, OSA_RATIO } from "./pair.js";
import { COLUMN_BYTES, LANES, Table } from "./table.js";

/** Runs OSA on all the items, and the table on those that it leaves open. */
export class DamerauBatch implements Batch<SymbolList> {
  private readonly osaBatch: BitParallelBatch;
  private readonly items: PackedItems<Exports>;
  private order: LengthOrder | undefined;
  private readonly inLanes = new Int32Array(LANES);

  constructor(sequences: readonly SymbolList[]) {
    this.osaBatch = new BitParallelBatch(OSA, sequences);
    this.items = new PackedItems(kernel.create(), sequences, COLUMN_BYTES);
  }

  row(query: SymbolList, cutoff: number, from: number, to: number): NumberArray {
    const { items, inLanes } = this;
    items.setQuery(query);
    const values = this.osaBatch.row(query, OSA_RATIO * cutoff, from, to);
    const indices = (this.order ??= new LengthOrder(items)).list(from, to);
    for (let at = 0; at < indices.length;) {
      const table = this.createTable();
      const firstLength = items.lengthOf(indices[at]);
      for (; at < indices.length && table.lanes < LANES; at++) {
        const index = indices[at];
        if (isSettled(values[index], cutoff)) continue;
        if (!canShareTable(firstLength, items.lengthOf(index))) break;
        inLanes[table.lanes] = index;
        table.add(items.starts[index], items.lengthOf(index), values[index]);
      }
      if (table.lanes > 0) table.fill();
      for (let lane = 0; lane < table.lanes; lane++) {
        values[inLanes[lane]] = table.at(lane, items.query.length, items.lengthOf(inLanes[lane]));
      }
    }
    return values;
  }

  scan(query: SymbolList, collector: Collector, from: number): void {
    const { items } = this;
    items.setQuery(query);
    const refine = (index: number, osa: number): number => {
      const table = this.createTable().add(items.starts[index], items.lengthOf(index), osa);
      return table.fill().at(0, items.query.length, items.lengthOf(index));
    };
    const widened = {
      cutoff: OSA_RATIO * collector.cutoff,
      offer(index: number, osa: number): void {
        collector.offer(index, isSettled(osa, collector.cutoff) ? osa : refine(index, osa));
        widened.cutoff = OSA_RATIO * collector.cutoff;
      },
    };
    this.osaBatch.scan(query, widened, from);
  }

  private createTable(): Table {
    const { workspace, spare, query } = this.items;
    return new Table(workspace.exports, spare, query);
  }
}
