import type { NumberArray } from "@seqsim/core";

/** Rows filled at a time: few enough for their cache lines to stay while the columns go by. */
const BAND = 32;

/** Fills the rows `from` ≤ row < `to` of a square, left of the diagonal, from the rows above. */
export function mirror(values: NumberArray, size: number, from: number, to: number): void {
  const bytes = new DataView(values.buffer, values.byteOffset, values.byteLength);
  for (let top = from; top < to; top += BAND) {
    const bottom = Math.min(top + BAND, to);
    const hasBlocks = values.BYTES_PER_ELEMENT === 1 && (bottom - top) % 4 === 0;
    const left = hasBlocks ? top - (top % 4) : 0;
    mirrorBlocks(bytes, size, top, bottom, left);
    mirrorCells(values, size, top, bottom, left);
  }
}

function mirrorCells(
  values: NumberArray,
  size: number,
  top: number,
  bottom: number,
  left: number,
): void {
  for (let column = left; column < bottom; column++) {
    for (let row = Math.max(top, column + 1); row < bottom; row++) {
      values[row * size + column] = values[column * size + row];
    }
  }
}

/**
 * Mirrors bytes in blocks of 4 × 4, held in four integers. Swapping bytes and then halves turns
 * a block's rows into its columns:
 *
 *     a0 a1 a2 a3      a0 b0 a2 b2      a0 b0 c0 d0
 *     b0 b1 b2 b3  →   a1 b1 a3 b3  →   a1 b1 c1 d1
 *     c0 c1 c2 c3      c0 d0 c2 d2      a2 b2 c2 d2
 *     d0 d1 d2 d3      c1 d1 c3 d3      a3 b3 c3 d3
 */
function mirrorBlocks(
  bytes: DataView,
  size: number,
  top: number,
  bottom: number,
  right: number,
): void {
  const EVEN = 0x00ff00ff;
  const LOW = 0x0000ffff;
  for (let column = 0; column < right; column += 4) {
    for (let row = top; row < bottom; row += 4) {
      const source = column * size + row;
      const a = bytes.getInt32(source, true);
      const b = bytes.getInt32(source + size, true);
      const c = bytes.getInt32(source + 2 * size, true);
      const d = bytes.getInt32(source + 3 * size, true);
      const abEven = (a & EVEN) | ((b & EVEN) << 8);
      const abOdd = ((a >>> 8) & EVEN) | (b & ~EVEN);
      const cdEven = (c & EVEN) | ((d & EVEN) << 8);
      const cdOdd = ((c >>> 8) & EVEN) | (d & ~EVEN);
      const target = row * size + column;
      bytes.setInt32(target, (abEven & LOW) | (cdEven << 16), true);
      bytes.setInt32(target + size, (abOdd & LOW) | (cdOdd << 16), true);
      bytes.setInt32(target + 2 * size, (abEven >>> 16) | (cdEven & ~LOW), true);
      bytes.setInt32(target + 3 * size, (abOdd >>> 16) | (cdOdd & ~LOW), true);
    }
  }
}
