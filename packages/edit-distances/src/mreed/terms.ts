import type { Batch, Collector, SymbolList } from "@seqsim/core";
import { kernel } from "../generated/counts.js";
import { GramIndex } from "../grams/gram-index.js";

export interface Weights {
  readonly lambda: number;
  readonly delta: number;
}

export const weigh = (edits: number, symbols: number, bigrams: number, weights: Weights): number =>
  edits + weights.lambda * symbols + weights.delta * bigrams;

/** A search of the items from index `from` on, with a collector for each choice of weights. */
type Scan = (query: SymbolList, collectors: readonly Collector[], from: number) => void;

/** MREED's three terms for a query against a set. They serve every choice of weights. */
export class MreedTerms {
  private readonly workspace = kernel.create();
  private readonly count: number;
  private readonly editBatch: Batch<SymbolList>;
  private readonly symbolIndex: GramIndex;
  private readonly bigramIndex: GramIndex;
  private readonly edits: number;
  private readonly winners: number;
  private readonly values: Float64Array;
  private others: Int32Array | undefined;

  constructor(items: readonly SymbolList[], editBatch: Batch<SymbolList>) {
    const { workspace } = this;
    this.count = items.length;
    this.editBatch = editBatch;
    this.symbolIndex = new GramIndex(workspace, items, 1);
    this.bigramIndex = new GramIndex(workspace, items, 2);
    this.edits = workspace.allocate(4 * items.length);
    this.winners = workspace.allocate(4 * (items.length + 1));
    workspace.exports.useTerms(this.edits, this.symbolIndex.gaps, this.bigramIndex.gaps);
    this.values = new Float64Array(items.length);
  }

  row(query: SymbolList, weights: Weights, cutoff: number, from: number, to: number): Float64Array {
    const { values } = this;
    const edits = this.editBatch.row(query, cutoff, from, to);
    const symbols = this.symbolIndex.row(query, from, to);
    const bigrams = this.bigramIndex.row(query, from, to);
    for (let i = from; i < to; i++) values[i] = weigh(edits[i], symbols[i], bigrams[i], weights);
    return values;
  }

  /** Offers the winners first (see assembly/winners.ts). They settle a search for the nearest. */
  scanner(points: readonly Weights[]): Scan {
    const { workspace, count, winners } = this;
    const mostLambda = points.reduce((most, { lambda }) => Math.max(most, lambda), 0);
    const mostDelta = points.reduce((most, { delta }) => Math.max(most, delta), 0);
    const [choices, choicesEnd] = this.putChoices(points);

    return (query, collectors, from) => {
      if (from >= count) return;
      const loosest = collectors.reduce((most, { cutoff }) => Math.max(most, cutoff), 0);
      workspace.i32.set(this.editBatch.row(query, loosest, from, count), this.edits >> 2);
      this.symbolIndex.row(query, from, count);
      this.bigramIndex.row(query, from, count);
      const found = workspace.exports.listWinners(
        from,
        count,
        mostLambda,
        mostDelta,
        choices,
        choicesEnd,
        winners,
      );
      const listed = workspace.i32.subarray(winners >> 2, (winners >> 2) + found);
      let others: Int32Array | undefined;
      for (let point = 0; point < points.length; point++) {
        const least = this.offer(listed, points[point], collectors[point]);
        if (collectors[point].cutoff <= least && least < Infinity) continue;
        this.offer((others ??= this.allBut(listed, from)), points[point], collectors[point]);
      }
    };
  }

  private putChoices(points: readonly Weights[]): [start: number, end: number] {
    const floats = new Float32Array(12 * Math.ceil(points.length / 4));
    for (let lane = 0; lane < floats.length / 3; lane++) {
      const { lambda, delta } = points[Math.min(lane, points.length - 1)];
      const at = 12 * (lane >> 2) + (lane & 3);
      floats[at] = lambda;
      floats[at + 4] = delta;
    }
    const start = this.workspace.putIntegers(new Int32Array(floats.buffer));
    return [start, start + floats.byteLength];
  }

  /** Gives the least value above 0. */
  private offer(indices: Int32Array, { lambda, delta }: Weights, collector: Collector): number {
    const { i32 } = this.workspace;
    const edits = this.edits >> 2;
    const symbols = this.symbolIndex.gaps >> 2;
    const bigrams = this.bigramIndex.gaps >> 2;
    let least = Infinity;
    for (let at = 0; at < indices.length; at++) {
      const i = indices[at];
      const value = i32[edits + i] + lambda * i32[symbols + i] + delta * i32[bigrams + i];
      if (value <= collector.cutoff) collector.offer(i, value);
      if (value > 0 && value < least) least = value;
    }
    return least;
  }

  private allBut(winners: Int32Array, from: number): Int32Array {
    const others = (this.others ??= new Int32Array(this.count));
    let length = 0;
    for (let i = from; i < this.count; i++) {
      if (i !== winners[i - from - length]) others[length++] = i;
    }
    return others.subarray(0, length);
  }
}
