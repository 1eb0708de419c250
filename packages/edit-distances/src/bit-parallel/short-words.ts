import { mayHoldSurrogate } from "../alphabet.js";

export const MAX_SHORT_LENGTH = 32;
const UNITS = 0x10000;

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Gives Levenshtein for a short pattern that is not empty, or −1 if there may be a surrogate pair.
 * It is done before the kernel would have the two words. The names are those of
 * assembly/recurrences.ts. A closure lets the compiler treat the table as a constant.
 */
export function createShortDistance(): (pattern: string, text: string) => number {
  // For each UTF-16 unit, the rows that hold it, all zeros between calls; then the pattern's units.
  const masks = new Int32Array(UNITS + MAX_SHORT_LENGTH);
  return (pattern, text) => {
    const rows = pattern.length;
    let union = 0;
    for (let i = 0; i < rows; i++) {
      const unit = (masks[UNITS + i] = pattern.charCodeAt(i));
      union |= unit;
      masks[unit] |= 1 << i;
    }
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
    for (let i = 0; i < rows; i++) masks[masks[UNITS + i]] = 0;
    if (mayHoldSurrogate(union)) return -1;
    return text.length + countBits(vp << (32 - rows)) - countBits(vn << (32 - rows));
  };
}
