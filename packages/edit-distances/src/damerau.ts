import { defineMetric, type Batch, type SymbolList } from "@seqsim/core";
import { Alphabet } from "./alphabet.js";
import { BitParallelBatch } from "./bit-parallel/batch.js";
import { distance } from "./bit-parallel/pair.js";
import { OSA } from "./bit-parallel/recurrence.js";
import { findScript, type EditAlignment, type EditModel } from "./edit-script.js";
import { kernel } from "./generated/damerau.js";
import { PackedItems } from "./packed-items.js";
import { source } from "./source.js";

const SPARE_BYTES = 16;

// OSA is quick, never lower, and at most half as much again, since it pays 3 where a transposition
// across one symbol costs 2. So it settles most searches, and gives the others their band.
const OSA_RATIO = 1.5;
const isSettled = (osa: number, cutoff: number): boolean => osa <= 2 || osa > OSA_RATIO * cutoff;

function compute(first: SymbolList, second: SymbolList, cutoff: number): number {
  const osa = distance(OSA, first, second, OSA_RATIO * cutoff);
  if (isSettled(osa, cutoff)) return osa;
  const workspace = kernel.scratch();
  const { a, b } = new Alphabet().putPair(workspace, first, second);
  const spare = workspace.allocate(SPARE_BYTES * (b.length + 3));
  return workspace.exports.tableRow(
    a.address,
    a.length,
    b.address,
    b.length,
    a.length,
    osa,
    spare,
    0,
  );
}

function align(first: SymbolList, second: SymbolList): EditAlignment {
  const value = compute(first, second, Infinity);
  const workspace = kernel.scratch();
  const { a, b } = new Alphabet().putPair(workspace, first, second);
  const spare = workspace.allocate(SPARE_BYTES * (Math.max(a.length, b.length) + 3));
  const model: EditModel = {
    transposes: true,
    keepsEnds: true,
    costOf: () => 1,
    writeRow: (x, y, rows, cost, out) =>
      workspace.exports.tableRow(x.address, x.length, y.address, y.length, rows, cost, spare, out),
  };
  return findScript(workspace, model, a, b, value);
}

function createBatch(sequences: readonly SymbolList[]): Batch<SymbolList> {
  const osaBatch = new BitParallelBatch(OSA, sequences);
  const items = new PackedItems(kernel.create(), sequences, SPARE_BYTES);
  const { tableRow } = items.workspace.exports;

  function refine(index: number, osa: number, cutoff: number): number {
    if (isSettled(osa, cutoff)) return osa;
    const { address, length } = items.query;
    return tableRow(
      address,
      length,
      items.starts[index],
      items.lengthOf(index),
      length,
      osa,
      items.spare,
      0,
    );
  }
  return {
    row(query, cutoff, from, to) {
      items.setQuery(query);
      const values = osaBatch.row(query, OSA_RATIO * cutoff, from, to);
      for (let i = from; i < to; i++) values[i] = refine(i, values[i], cutoff);
      return values;
    },
    scan(query, collector, from) {
      items.setQuery(query);
      const widened = {
        cutoff: OSA_RATIO * collector.cutoff,
        offer(index: number, osa: number): void {
          collector.offer(index, refine(index, osa, collector.cutoff));
          widened.cutoff = OSA_RATIO * collector.cutoff;
        },
      };
      osaBatch.scan(query, widened, from);
    },
  };
}

/**
 * The Damerau-Levenshtein distance: the fewest insertions, deletions, substitutions and swaps of
 * neighbours, in any order. Unlike {@link osa}, it may edit between two symbols that it swaps.
 *
 * ```text
 * D(i, j) = min(the Levenshtein terms,
 *               D(k−1, l−1) + (i−k−1) + 1 + (j−l−1)   for a[k] = b[j], a[i] = b[l], k < i, l < j)
 * ```
 *
 * A metric. For a distance or cutoff d it takes O(n · d) time and O(n) memory.
 *
 * @see Lowrance and Wagner, "An extension of the string-to-string correction problem", 1975.
 * @example
 * ```ts
 * damerau("ca", "abc"); // 2
 * ```
 */
export const damerau = /* @__PURE__ */ defineMetric({
  name: "damerau",
  description: "Levenshtein, with swaps of neighbours in any order",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute: (a, b, _, cutoff) => compute(a, b, cutoff),
  maximum: (n, m) => Math.max(n, m),
  align,
  batch: createBatch,
});
