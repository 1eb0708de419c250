import { isHighSurrogate } from "../alphabet.js";

/** For each UTF-16 unit, the rows that hold it. All zeros between calls. */
let masks: Int32Array | undefined;

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Levenshtein for a pattern of 1 to 32 UTF-16 units, or −1 if the pattern may hold a surrogate pair
 * or the text does. Copying two words into the kernel would take longer than this whole function.
 * The names are those of assembly/recurrences.ts.
 */
export function shortDistance(pattern: string, text: string): number {
  const table = (masks ??= new Int32Array(0x10000));
  const rows = pattern.length;
  let hasPairs = false;
  for (let i = 0; i < rows; i++) {
    const unit = pattern.charCodeAt(i);
    if (isHighSurrogate(unit)) hasPairs = true;
    table[unit] |= 1 << i;
  }
  let vp = -1;
  let vn = 0;
  for (let j = 0; j < text.length; j++) {
    const unit = text.charCodeAt(j);
    if (isHighSurrogate(unit)) hasPairs = true;
    const eq = table[unit];
    const sum = ((eq & vp) + vp) | 0;
    const hqAbove = ((sum | eq | vp) & ~vn) << 1;
    vp = (sum ^ (vp & ~eq)) | (hqAbove & ~(eq | vn));
    vn = (eq | vn) & ~hqAbove;
  }
  for (let i = 0; i < rows; i++) table[pattern.charCodeAt(i)] = 0;
  return hasPairs ? -1 : text.length + countBits(vp << (32 - rows)) - countBits(vn << (32 - rows));
}
