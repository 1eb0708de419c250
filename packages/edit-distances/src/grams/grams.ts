import type { SymbolList } from "@seqsim/core";
import { Alphabet, type TextSpace } from "../alphabet.js";
import { kernel } from "../generated/counts.js";

/** The number of q-grams in a sequence of this length. */
export const gramCount = (length: number, q: number): number => Math.max(length - q + 1, 0);

/** Keys below this are looked up in an array, which is several times faster than a map. */
const SMALL_KEYS = 1024;

/** Numbers keys from 1 up, as they come. */
class Numbering {
  count = 0;
  private readonly small: (number | undefined)[] = [];
  private large: Map<number, number> | undefined;

  /** The key's number. A new key gets the next one if it `mayAdd`, else 0. */
  of(key: number, mayAdd: boolean): number {
    const known = key < SMALL_KEYS ? this.small[key] : this.large?.get(key);
    if (known !== undefined || !mayAdd) return known ?? 0;
    if (key < SMALL_KEYS) this.small[key] = ++this.count;
    else (this.large ??= new Map()).set(key, ++this.count);
    return this.count;
  }
}

/** Numbers the q-grams of some sequences from 1 up, so that equal grams get equal numbers. */
export class Grams {
  /** Every number is below this. */
  size = 1;
  private readonly q: number;
  private readonly alphabet = new Alphabet();
  /** For symbols, then for grams of 2, 4, 8 … q symbols. */
  private readonly levels = [new Numbering()];
  private isOpen = true;

  constructor(q: number) {
    this.q = q;
  }

  /** From now on, a new gram gets the number 0. */
  close(): void {
    this.isOpen = false;
    this.alphabet.close();
  }

  /**
   * Writes the numbers of a sequence's grams at an address, and gives how many there are.
   * A gram is the pair of two shorter ones that cover it, so this takes O(n log q) time.
   */
  write(sequence: SymbolList, workspace: TextSpace, address: number): number {
    const { isOpen, levels, q } = this;
    const length = this.alphabet.write(sequence, workspace, address);
    if (length < q) return 0;
    const codes = workspace.i32;
    const start = address >> 2;
    const end = start + length;
    let level = levels[0];
    for (let i = start; i < end; i++) codes[i] = level.of(codes[i], isOpen);
    for (let covered = 1, depth = 1; covered < q; depth++) {
      const step = Math.min(covered, q - covered);
      level = levels[depth] ??= new Numbering();
      covered += step;
      for (let i = start; i + covered <= end; i++) {
        codes[i] = level.of(pairKey(codes[i], codes[i + step]), isOpen);
      }
    }
    this.size = level.count + 1;
    return gramCount(length, q);
  }
}

/** Cantor's pairing: no two pairs share a key, and small numbers give a small one. */
const pairKey = (x: number, y: number): number => ((x + y) * (x + y + 1)) / 2 + y;

/** The L1 gap between the q-gram counts of two sequences. */
export function gramGap(a: SymbolList, b: SymbolList, q: number): number {
  const grams = new Grams(q);
  const workspace = kernel.scratch();
  const start = workspace.allocate(4 * (a.length + b.length));
  const middle = start + 4 * grams.write(a, workspace, start);
  grams.close();
  const end = middle + 4 * grams.write(b, workspace, middle);
  const surplus = new Array<number>(grams.size).fill(0);
  for (let at = start; at < end; at += 4) surplus[workspace.i32[at >> 2]] += at < middle ? 1 : -1;
  return surplus.reduce((gap, count) => gap + Math.abs(count), 0);
}
