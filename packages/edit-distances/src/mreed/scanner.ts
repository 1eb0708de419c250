import type { Collector, SymbolList } from "@seqsim/core";
import { allocateByItem } from "../grams/gram-index.js";
import type { MreedTerms, Weights } from "./terms.js";

// The kernel's choices of weights come in fours: four λ, four δ, and four limits that it fills in.
const [LAMBDA, DELTA, LIMIT] = [0, 4, 8];
const placeOf = (point: number): number => 12 * (point >> 2) + (point & 3);

/** The last point pads. */
function layOutChoices(points: readonly Weights[]): Int32Array {
  const floats = new Float32Array(12 * Math.ceil(points.length / 4));
  for (let lane = 0; lane < floats.length / 3; lane++) {
    const { lambda, delta } = points[Math.min(lane, points.length - 1)];
    floats[placeOf(lane) + LAMBDA] = lambda;
    floats[placeOf(lane) + DELTA] = delta;
  }
  return new Int32Array(floats.buffer);
}

/**
 * Searches a set under several choices of weights. It offers the winners first (see
 * assembly/winners.ts), and they settle a search for the nearest.
 */
export class MreedScanner {
  private readonly terms: MreedTerms;
  private readonly points: readonly Weights[];
  private readonly choices: number;
  private readonly winners: number;
  /** Lists the winners from an index on, and counts them. */
  private readonly listWinners: (from: number) => number;
  /** The winners and then the other items, each as its index and its three terms. */
  private readonly ranked: Float64Array;

  constructor(terms: MreedTerms, points: readonly Weights[]) {
    const { workspace, count } = terms;
    const { useTerms, listWinners } = workspace.exports;
    const lambda = points.reduce((most, point) => Math.max(most, point.lambda), 0);
    const delta = points.reduce((most, point) => Math.max(most, point.delta), 0);
    const choices = layOutChoices(points);
    const start = (this.choices = workspace.putIntegers(choices));
    const end = start + choices.byteLength;
    useTerms(terms.edits, terms.symbols, terms.bigrams);
    this.terms = terms;
    this.points = points;
    this.winners = allocateByItem(workspace, count);
    this.listWinners = (from) => listWinners(from, count, lambda, delta, start, end, this.winners);
    this.ranked = new Float64Array(4 * count);
  }

  /** Searches the items from index `from` on, with a collector for each choice of weights. */
  scan(query: SymbolList, collectors: readonly Collector[], from = 0): void {
    const { terms, points } = this;
    if (from >= terms.count) return;
    let loosest = 0;
    let mostTies = 0;
    for (const collector of collectors) {
      loosest = Math.max(loosest, collector.cutoff);
      mostTies = Math.max(mostTies, collector.mostTies ?? Infinity);
    }
    terms.compute(query, loosest, from);
    const winners = this.putWinners(this.listWinners(from), mostTies);
    const choices = new Float32Array(terms.workspace.u8.buffer, this.choices);
    let hasOthers = false;
    for (let point = 0; point < points.length; point++) {
      const weights = points[point];
      const collector = collectors[point];
      // Just over the least value under these weights, or NaN if they are huge.
      const limit = choices[placeOf(point) + LIMIT] || Infinity;
      const least = this.offer(0, winners, weights, collector, -1, limit);
      if (collector.cutoff <= least && least < Infinity) continue;
      this.offer(0, winners, weights, collector, limit);
      if (!hasOthers) this.putOthers(winners, from);
      hasOthers = true;
      this.offer(winners, terms.count - from, weights, collector);
    }
  }

  release(): void {
    this.terms.release();
  }

  private put(rank: number, index: number): void {
    const { ranked, terms } = this;
    const { i32 } = terms.workspace;
    ranked[4 * rank] = index;
    ranked[4 * rank + 1] = i32[(terms.edits >> 2) + index];
    ranked[4 * rank + 2] = i32[(terms.symbols >> 2) + index];
    ranked[4 * rank + 3] = i32[(terms.bigrams >> 2) + index];
  }

  /** Items with the same terms tie under all weights, so only the first few are kept. */
  private putWinners(listed: number, mostTies: number): number {
    const { ranked } = this;
    let kept = 0;
    for (let winner = 0; winner < listed; winner++) {
      this.put(kept, this.terms.workspace.i32[(this.winners >> 2) + winner]);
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
    for (let index = from, winner = 0, rank = winnerCount; index < this.terms.count; index++) {
      if (winner < winnerCount && index === this.ranked[4 * winner]) winner++;
      else this.put(rank++, index);
    }
  }

  /** Offers a range of ranks, where `above` < value ≤ `upTo`. Gives the least such value but 0. */
  private offer(
    first: number,
    end: number,
    { lambda, delta }: Weights,
    collector: Collector,
    above = -1,
    upTo = Infinity,
  ): number {
    const { ranked } = this;
    let least = Infinity;
    for (let at = 4 * first; at < 4 * end; at += 4) {
      const value = ranked[at + 1] + lambda * ranked[at + 2] + delta * ranked[at + 3];
      if (value > upTo || value <= above) continue;
      if (value <= collector.cutoff) collector.offer(ranked[at] | 0, value);
      if (value < least && value > 0) least = value;
    }
    return least;
  }
}
