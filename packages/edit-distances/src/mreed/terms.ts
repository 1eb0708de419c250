import type { Batch, SymbolList } from "@seqsim/core";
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
  readonly workspace = kernel.create();
  readonly count: number;
  /** The addresses of the terms that `compute` last gave, an integer for each item. */
  readonly edits: number;
  readonly symbols: number;
  readonly bigrams: number;
  private readonly editBatch: Batch<SymbolList>;
  private readonly symbolIndex: GramIndex;
  private readonly bigramIndex: GramIndex;
  private readonly values: Float64Array;

  constructor(items: readonly SymbolList[], editBatch: Batch<SymbolList>) {
    const { workspace } = this;
    this.count = items.length;
    this.editBatch = editBatch;
    this.symbolIndex = new GramIndex(workspace, items, 1);
    this.bigramIndex = new GramIndex(workspace, items, 2);
    this.edits = workspace.allocate(4 * items.length);
    this.symbols = this.symbolIndex.gaps;
    this.bigrams = this.bigramIndex.gaps;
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

  /** Leaves the terms of the items from index `from` on in the workspace. */
  compute(query: SymbolList, cutoff: number, from: number): void {
    this.workspace.i32.set(this.editBatch.row(query, cutoff, from, this.count), this.edits >> 2);
    this.symbolIndex.row(query, from, this.count);
    this.bigramIndex.row(query, from, this.count);
  }
}
