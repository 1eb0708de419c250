import { defineMetric, type Batch, type SymbolList } from "@seqsim/core";
import { Alphabet, MAX_BULK_LENGTH, mayHoldSurrogate, stageAscii } from "./alphabet.js";
import type { Edit, EditAlignment } from "./edit-script.js";
import { kernel } from "./generated/hamming.js";
import { PackedItems, VECTOR_BYTES } from "./packed-items.js";
import { source } from "./source.js";

/** Up to this many shared places, a loop is done before the kernel would have the two strings. */
const MAX_LOOP_LENGTH = 32;
const SURROGATE = /[\ud800-\udbff]/;

/** Gives −1 if there may be a surrogate pair. */
function countInLoop(shorter: string, longer: string): number {
  let count = longer.length - shorter.length;
  // The loop sees every pair that starts in a shared place. Any other takes two more units.
  if (count > 1 && SURROGATE.test(longer)) return -1;
  let union = 0;
  for (let i = 0; i < shorter.length; i++) {
    const x = shorter.charCodeAt(i);
    const y = longer.charCodeAt(i);
    union |= x | y;
    count += Number(x !== y);
  }
  return mayHoldSurrogate(union) ? -1 : count;
}

function compute(a: SymbolList, b: SymbolList): number {
  if (a.length > b.length) return compute(b, a);
  const isShort = typeof a === "string" && typeof b === "string" && a.length <= MAX_LOOP_LENGTH;
  const count = isShort ? countInLoop(a, b) : -1;
  return count >= 0 ? count : countInKernel(a, b);
}

function countInKernel(first: SymbolList, second: SymbolList): number {
  const workspace = kernel.scratch();
  const { distance } = workspace.exports;
  const areTexts = typeof first === "string" && typeof second === "string";
  const fit = first.length + second.length <= MAX_BULK_LENGTH;
  if (areTexts && fit && stageAscii(first + second, workspace)) {
    return distance(0, first.length, first.length, second.length, true);
  }
  const { a, b } = new Alphabet().putPair(workspace, first, second);
  workspace.allocate(VECTOR_BYTES);
  return distance(a.address, a.length, b.address, b.length, false);
}

function align(first: SymbolList, second: SymbolList): EditAlignment {
  const [a, b] = [[...first], [...second]];
  const edits: Edit[] = [];
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    if (a[i] === b[i]) continue;
    const type = i >= a.length ? "insert" : i >= b.length ? "delete" : "substitute";
    edits.push({ type, a: Math.min(i, a.length), b: Math.min(i, b.length), cost: 1 });
  }
  return { value: edits.length, edits };
}

function createBatch(sequences: readonly SymbolList[]): Batch<SymbolList> {
  const workspace = kernel.create();
  const items = new PackedItems(workspace, sequences, 0);
  const out = workspace.allocate(4 * items.count);
  const inBytes = items.codeCount <= 256;
  for (let i = 0; inBytes && i < items.count; i++) {
    workspace.exports.narrow(items.starts[i], items.lengthOf(i));
  }
  return {
    row(query, _, from, to) {
      items.setQuery(query);
      workspace.exports.distances(
        items.query.address,
        items.query.length,
        items.startsAddress,
        from,
        to,
        inBytes,
        out,
      );
      return workspace.i32.subarray(out >> 2, (out >> 2) + items.count);
    },
  };
}

/**
 * The number of positions at which two sequences differ. For codes of a fixed layout.
 *
 * ```text
 * result = |n − m| + the number of i < min(n, m) with a[i] ≠ b[i]
 * ```
 *
 * The extra symbols of the longer sequence all count, as in RapidFuzz. A metric. O(n) time.
 *
 * @see Hamming, "Error detecting and error correcting codes", 1950.
 * @example
 * ```ts
 * hamming("karolin", "kathrin"); // 3
 * hamming("abc", "abcde"); // 2
 * ```
 */
export const hamming = /* @__PURE__ */ defineMetric({
  name: "hamming",
  description: "Positions that differ",
  input: "symbols",
  wholeStrings: true,
  source,
  traits: { symmetric: true, triangle: true },
  compute,
  maximum: (n, m) => Math.max(n, m),
  align,
  batch: createBatch,
});
