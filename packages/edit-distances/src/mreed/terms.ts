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
  /** The winners and then the other items, each as its index and its three terms. */
  private readonly ranked: Float64Array;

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
    this.ranked = new Float64Array(4 * items.length);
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
      let loosest = 0;
      let mostTies = 0;
      for (const collector of collectors) {
        loosest = Math.max(loosest, collector.cutoff);
        mostTies = Math.max(mostTies, collector.mostTies ?? Infinity);
      }
      workspace.i32.set(this.editBatch.row(query, loosest, from, count), this.edits >> 2);
      this.symbolIndex.row(query, from, count);
      this.bigramIndex.row(query, from, count);
      const listed = workspace.exports.listWinners(
        from,
        count,
        mostLambda,
        mostDelta,
        choices,
        choicesEnd,
        winners,
      );
      const found = this.putWinners(listed, mostTies);
      let hasOthers = false;
      for (let point = 0; point < points.length; point++) {
        const least = this.offer(0, found, points[point], collectors[point]);
        if (collectors[point].cutoff <= least && least < Infinity) continue;
        if (!hasOthers) this.putOthers(found, from);
        hasOthers = true;
        this.offer(found, count - from, points[point], collectors[point]);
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

  private put(rank: number, index: number): void {
    const { ranked } = this;
    const { i32 } = this.workspace;
    ranked[4 * rank] = index;
    ranked[4 * rank + 1] = i32[(this.edits >> 2) + index];
    ranked[4 * rank + 2] = i32[(this.symbolIndex.gaps >> 2) + index];
    ranked[4 * rank + 3] = i32[(this.bigramIndex.gaps >> 2) + index];
  }

  /** Items with the same terms tie under all weights, so only the first few are kept. */
  private putWinners(listed: number, mostTies: number): number {
    const { ranked } = this;
    let kept = 0;
    for (let winner = 0; winner < listed; winner++) {
      this.put(kept, this.workspace.i32[(this.winners >> 2) + winner]);
      const own = 4 * kept;
      let ties = 0;
      for (let at = 0; at < own && mostTies < listed && ties < mostTies; at += 4) {
        const isAlike =
          ranked[at + 1] === ranked[own + 1] &&
          ranked[at + 2] === ranked[own + 2] &&
          ranked[at + 3] === ranked[own + 3];
        if (isAlike) ties++;
      }
      if (ties < mostTies) kept++;
    }
    return kept;
  }

  private putOthers(winnerCount: number, from: number): void {
    for (let index = from, winner = 0, rank = winnerCount; index < this.count; index++) {
      if (winner < winnerCount && index === this.ranked[4 * winner]) winner++;
      else this.put(rank++, index);
    }
  }

  /** Offers the ranks `first` ≤ rank < `end`, and gives their least value above 0. */
  private offer(
    first: number,
    end: number,
    { lambda, delta }: Weights,
    collector: Collector,
  ): number {
    const { ranked } = this;
    let least = Infinity;
    for (let at = 4 * first; at < 4 * end; at += 4) {
      const value = ranked[at + 1] + lambda * ranked[at + 2] + delta * ranked[at + 3];
      if (value <= collector.cutoff) collector.offer(ranked[at] | 0, value);
      if (value < least && value > 0) least = value;
    }
    return least;
  }
}
