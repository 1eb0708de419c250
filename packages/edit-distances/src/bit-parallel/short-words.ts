// Two short strings are compared here before the kernel would have them. The names are those of
// assembly/recurrences.ts. Each recurrence has its own loop: a shared one is a fifth slower.

import type { SymbolList } from "@seqsim/core";
import { mayHoldSurrogate } from "../alphabet.js";
import type { Recurrence } from "./recurrence.js";

const MAX_SHORT_LENGTH = 32;
const UNITS = 0x10000;

export const isShort = (sequence: SymbolList): sequence is string =>
  typeof sequence === "string" && sequence.length > 0 && sequence.length <= MAX_SHORT_LENGTH;

/** The pattern is not empty. Gives −1 if there may be a surrogate pair. */
export type ShortDistance = (recurrence: Recurrence, pattern: string, text: string) => number;

/** How many of the lowest `rows` bits are set. */
function countBits(bits: number, rows: number): number {
  bits <<= 32 - rows;
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function levenshtein(masks: Int32Array, rows: number, text: string): number {
  let union = 0;
  let vp = -1;
  let vn = 0;
  for (let j = 0; j < text.length; j++) {
    const unit = text.charCodeAt(j);
    union |= unit;
    const eq = masks[unit];
    const sum = ((eq & vp) + vp) | 0;
    const hqAbove = ((sum | eq | vp) & ~vn) << 1;
    vp = (sum ^ (vp & ~eq)) | (hqAbove & ~(eq | vn));
    vn = (eq | vn) & ~hqAbove;
  }
  return mayHoldSurrogate(union) ? -1 : text.length + countBits(vp, rows) - countBits(vn, rows);
}

function osa(masks: Int32Array, rows: number, text: string): number {
  let union = 0;
  let vp = -1;
  let vn = 0;
  for (let j = 0, d0 = 0, lastEq = 0; j < text.length; j++) {
    const unit = text.charCodeAt(j);
    union |= unit;
    const eq = masks[unit];
    const swaps = ((eq & ~d0) << 1) & lastEq;
    d0 = (((eq & vp) + vp) ^ vp) | eq | vn | swaps;
    const hqAbove = ((d0 | vp) & ~vn) << 1;
    vp = ((d0 & vp) << 1) | (hqAbove & ~d0);
    vn = d0 & ~hqAbove;
    lastEq = eq;
  }
  return mayHoldSurrogate(union) ? -1 : text.length + countBits(vp, rows) - countBits(vn, rows);
}

function indel(masks: Int32Array, rows: number, text: string): number {
  let union = 0;
  let vp = -1;
  for (let j = 0; j < text.length; j++) {
    const unit = text.charCodeAt(j);
    union |= unit;
    const eq = masks[unit];
    vp = ((eq & vp) + vp) | (vp & ~eq);
  }
  return mayHoldSurrogate(union) ? -1 : text.length + 2 * countBits(vp, rows) - rows;
}

/** A closure lets the compiler treat the table as a constant. */
export function createShortDistance(): ShortDistance {
  // For each UTF-16 unit, the rows that hold it, all zeros between calls; then the pattern's units.
  const masks = new Int32Array(UNITS + MAX_SHORT_LENGTH);
  return ({ substitutes, transposes }, pattern, text) => {
    const rows = pattern.length;
    let union = 0;
    for (let i = 0; i < rows; i++) {
      const unit = (masks[UNITS + i] = pattern.charCodeAt(i));
      union |= unit;
      masks[unit] |= 1 << i;
    }
    let edits: number;
    if (transposes) edits = osa(masks, rows, text);
    else if (substitutes) edits = levenshtein(masks, rows, text);
    else edits = indel(masks, rows, text);
    for (let i = 0; i < rows; i++) masks[masks[UNITS + i]] = 0;
    return mayHoldSurrogate(union) ? -1 : edits;
  };
}
