import type { Substrings, SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { Alphabet, type Span } from "../alphabet.js";
import { findScript, type EditAlignment, type EditModel } from "../edit-script.js";
import { CARRY_BYTES, MASK_BYTES, toEdits, type Exports, type Recurrence } from "./recurrence.js";
import { createShortDistance, isShort, type ShortDistance } from "./short-words.js";

/** Two sequences in the shared workspace, with the memory that the stripes need. */
function load(
  { kernel }: Recurrence,
  first: SymbolList,
  second: SymbolList,
): { workspace: Workspace<Exports>; a: Span; b: Span } {
  const workspace = kernel.scratch();
  const alphabet = new Alphabet();
  const { a, b } = alphabet.putPair(workspace, first, second);
  const carries = workspace.allocate(CARRY_BYTES * Math.max(a.length, b.length));
  workspace.exports.useMemory(workspace.allocate(MASK_BYTES * alphabet.size), carries);
  return { workspace, a, b };
}

let shortDistance: ShortDistance | undefined;

/** The distance, or any value above the cutoff. */
export function distance(
  recurrence: Recurrence,
  a: SymbolList,
  b: SymbolList,
  cutoff: number,
): number {
  const edits =
    isShort(a) && isShort(b) ? (shortDistance ??= createShortDistance())(recurrence, a, b) : -1;
  return edits >= 0 ? edits : distanceInStripes(recurrence, a, b, cutoff);
}

function distanceInStripes(
  recurrence: Recurrence,
  first: SymbolList,
  second: SymbolList,
  cutoff: number,
): number {
  const { workspace, a, b } = load(recurrence, first, second);
  return workspace.exports.distance(a.address, a.length, b.address, b.length, toEdits(cutoff));
}

export function align(
  recurrence: Recurrence,
  first: SymbolList,
  second: SymbolList,
): EditAlignment {
  const value = distance(recurrence, first, second, Infinity);
  const { substitutes, transposes } = recurrence;
  const { workspace, a, b } = load(recurrence, first, second);
  const model: EditModel = {
    transposes,
    keepsEnds: true,
    costOf: (type) => (type === "substitute" && !substitutes ? Infinity : 1),
    writeRow: (x, y, rows, cost, out) =>
      workspace.exports.tableRow(x.address, x.length, y.address, y.length, rows, cost, out),
  };
  return findScript(workspace, model, a, b, value);
}

export function substrings(
  recurrence: Recurrence,
  query: SymbolList,
  text: SymbolList,
  cutoff: number,
): Substrings {
  const { workspace, a, b } = load(recurrence, query, text);
  const out = workspace.allocate(4 * (b.length + 1));
  workspace.exports.bestEndings(a.address, a.length, b.address, b.length, toEdits(cutoff), out);
  const values = workspace.i32.slice(out >> 2, (out >> 2) + b.length + 1);
  let reversed: { query: Int32Array; text: Int32Array } | undefined;
  return {
    values,
    startOf(end) {
      reversed ??= reversedCodes(recurrence, query, text);
      const from = b.length - end;
      const before = reversed.text.subarray(from, from + a.length + values[end]);
      return end - longestPrefixAt(recurrence, reversed.query, before, values[end]);
    },
  };
}

function reversedCodes(
  recurrence: Recurrence,
  query: SymbolList,
  text: SymbolList,
): { query: Int32Array; text: Int32Array } {
  const { workspace, a, b } = load(recurrence, query, text);
  const reverse = ({ address, length }: Span): Int32Array =>
    workspace.i32.slice(address >> 2, (address >> 2) + length).reverse();
  return { query: reverse(a), text: reverse(b) };
}

/** The length of the longest prefix of the text that is `edits` from the query. */
function longestPrefixAt(
  recurrence: Recurrence,
  query: Int32Array,
  text: Int32Array,
  edits: number,
): number {
  if (query.length === 0) return 0;
  const { workspace, a, b } = load(recurrence, query, text);
  const out = workspace.allocate(8 * (b.length + 1));
  // The band aims at the end of the text, which is at most 2 · edits past that of the prefix.
  workspace.exports.tableRow(a.address, a.length, b.address, b.length, a.length, 3 * edits, out);
  return workspace.f64.subarray(out >> 3, (out >> 3) + b.length + 1).lastIndexOf(edits);
}
