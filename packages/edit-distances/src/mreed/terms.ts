import type { Batch, Collector, SymbolList } from "@seqsim/core";
import { kernel } from "../generated/counts.js";
import { GramIndex } from "../grams/gram-index.js";

export interface Weights {
  readonly lambda: number;
  readonly delta: number;
}

export const weigh = (edits: number, symbols: number, bigrams: number, weights: Weights): number =>
  edits + weights.lambda * symbols + weights.delta * bigrams;

/** MREED's three terms for a query against a set. They serve every choice of weights. */
export class MreedTerms {
  private readonly workspace = kernel.create();
  private readonly count: number;
  private readonly editBatch: Batch<SymbolList>;
  private readonly symbolIndex: GramIndex;
  private readonly bigramIndex: GramIndex;
  private readonly edits: number;
  private readonly packed: number;
  private readonly values: Float64Array;

  constructor(items: readonly SymbolList[], editBatch: Batch<SymbolList>) {
    const { workspace } = this;
    this.count = items.length;
    this.editBatch = editBatch;
    this.symbolIndex = new GramIndex(workspace, items, 1);
    this.bigramIndex = new GramIndex(workspace, items, 2);
    this.edits = workspace.allocate(4 * items.length);
    this.packed = workspace.allocate(12 * (items.length + 3));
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

  /** Searches the items from index `from` on, with a collector for each choice of weights. */
  scan(
    query: SymbolList,
    points: readonly Weights[],
    collectors: readonly Collector[],
    from: number,
  ): void {
    const { workspace, count, packed, symbolIndex, bigramIndex } = this;
    const { packTerms, nextWithin } = workspace.exports;
    const loosest = collectors.reduce((most, { cutoff }) => Math.max(most, cutoff), 0);
    const edits = this.editBatch.row(query, loosest, from, count);
    const symbols = symbolIndex.row(query, from, count);
    const bigrams = bigramIndex.row(query, from, count);
    workspace.i32.set(edits, this.edits >> 2);
    packTerms(this.edits, symbolIndex.gaps, bigramIndex.gaps, count, packed);

    // The best item for one choice of weights is good for the next, so it goes first.
    let best = -1;
    for (let point = 0; point < points.length; point++) {
      const weights = points[point];
      const collector = collectors[point];
      const first = best;
      if (first >= 0)
        collector.offer(first, weigh(edits[first], symbols[first], bigrams[first], weights));
      for (let i = from; ; i++) {
        const { cutoff } = collector;
        i = nextWithin(packed, i, count, weights.lambda, weights.delta, cutoff);
        if (i >= count) break;
        if (i !== first) collector.offer(i, weigh(edits[i], symbols[i], bigrams[i], weights));
        if (collector.cutoff < cutoff) best = i;
      }
    }
  }
}
