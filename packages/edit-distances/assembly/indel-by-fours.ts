// A step of Indel is so short that loads and stores would take most of its time. So items of many
// words take four columns at once, with the carries in registers. The first four are filled up with
// a symbol that matches nothing, which leaves Indel's state as it is.
//
// The top bit of each word is a guard (see shelf.ts), and is always in vp. A carry clears it in the
// sum, so that one comparison finds the carry, as −1.

import { Step } from "./recurrences";
import { plainRowOf, Shelf } from "./shelf";
import { VP } from "./tile";

class IndelStep {
  @inline static sum(eq: v128, vp: v128, hn: v128): v128 {
    return i64x2.sub(i64x2.add(v128.and(eq, vp), vp), hn);
  }

  @inline static vp(eq: v128, vp: v128, hn: v128): v128 {
    return Step.vp<v128>(eq, vp, vp, IndelStep.sum(eq, vp, hn), vp);
  }

  @inline static hn(eq: v128, vp: v128, hn: v128): v128 {
    return i64x2.gt_s(IndelStep.sum(eq, vp, hn), i64x2(-1, -1));
  }
}

export function sweepIndelByFours(
  shelf: Shelf,
  offset: usize,
  bytes: usize,
  query: usize,
  length: i32,
): void {
  const wordBytes = shelf.wordBytes;
  const rowBytes = shelf.words * wordBytes;
  const masks = shelf.masks + offset;
  const end = bytes * shelf.words;
  for (let j = -(-length & 3); j < length; j += 4) {
    const maskA = masks + plainRowOf(query, j) * rowBytes;
    const maskB = masks + plainRowOf(query, j + 1) * rowBytes;
    const maskC = masks + plainRowOf(query, j + 2) * rowBytes;
    const maskD = masks + plainRowOf(query, j + 3) * rowBytes;
    for (let i: usize = 0; i < bytes; i += 16) {
      let hnA = i64x2(0, 0);
      let hnB = hnA;
      let hnC = hnA;
      let hnD = hnA;
      for (let at = i, inRow = i; at < end; at += bytes, inRow += wordBytes) {
        const eqA = v128.load(maskA + inRow);
        const eqB = v128.load(maskB + inRow);
        const eqC = v128.load(maskC + inRow);
        const eqD = v128.load(maskD + inRow);
        const vpA = v128.load(at, VP);
        const vpB = IndelStep.vp(eqA, vpA, hnA);
        hnA = IndelStep.hn(eqA, vpA, hnA);
        const vpC = IndelStep.vp(eqB, vpB, hnB);
        hnB = IndelStep.hn(eqB, vpB, hnB);
        const vpD = IndelStep.vp(eqC, vpC, hnC);
        hnC = IndelStep.hn(eqC, vpC, hnC);
        v128.store(at, IndelStep.vp(eqD, vpD, hnD), VP);
        hnD = IndelStep.hn(eqD, vpD, hnD);
      }
    }
  }
}
