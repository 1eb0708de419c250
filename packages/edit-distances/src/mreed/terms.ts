import type { SymbolList } from "@seqsim/core";
import { BitParallelBatch } from "../bit-parallel/batch.js";
import { LEVENSHTEIN } from "../bit-parallel/recurrence.js";
import { kernel } from "../generated/counts.js";
import { allocateByItem, GramIndex } from "../grams/gram-index.js";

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
  private readonly editBatch: BitParallelBatch;
  protected readonly symbolIndex: GramIndex;
  protected readonly bigramIndex: GramIndex;
  private values: Float64Array | undefined;

  constructor(items: readonly SymbolList[]) {
    const { workspace } = this;
    this.count = items.length;
    this.editBatch = new BitParallelBatch(LEVENSHTEIN, items);
    this.symbolIndex = new GramIndex(workspace, items, 1);
    this.bigramIndex = new GramIndex(workspace, items, 2);
    this.edits = allocateByItem(workspace, items.length);
    this.symbols = this.symbolIndex.gaps;
    this.bigrams = this.bigramIndex.gaps;
  }

  row(query: SymbolList, weights: Weights, cutoff: number, from: number, to: number): Float64Array {
    const values = (this.values ??= new Float64Array(this.count));
    const edits = this.editBatch.row(query, cutoff, from, to);
    const symbols = this.symbolIndex.row(query, from, to);
    const bigrams = this.bigramIndex.row(query, from, to);
    for (let i = from; i < to; i++) values[i] = weigh(edits[i], symbols[i], bigrams[i], weights);
    return values;
  }

  /** Leaves the terms of the items from index `from` on in the workspace. */
  compute(query: SymbolList, cutoff: number, from: number): void {
    this.computeEdits(query, cutoff, from);
    this.symbolIndex.row(query, from, this.count);
    this.bigramIndex.row(query, from, this.count);
  }

  release(): void {
    this.editBatch.release();
    kernel.recycle(this.workspace);
  }

  protected computeEdits(query: SymbolList, cutoff: number, from: number): void {
    const edits = this.editBatch.row(query, cutoff, from, this.count);
    this.workspace.i32.set(edits.subarray(from), (this.edits >> 2) + from);
  }
}
