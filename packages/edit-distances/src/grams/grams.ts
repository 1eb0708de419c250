import type { SymbolList } from "@seqsim/core";
import { Alphabet } from "../alphabet.js";

/** The number of q-grams in a sequence of this length. */
export const gramCount = (length: number, q: number): number => Math.max(length - q + 1, 0);

/** Numbers the q-grams of some sequences from 1 up, so that equal grams get equal numbers. */
export class Grams {
  /** Every number is below this. */
  size = 1;
  private readonly q: number;
  private readonly alphabet = new Alphabet();
  /** For symbols, then for grams of 2, 4, 8 … q symbols: the number of each that was seen. */
  private readonly levels: Map<number, number>[] = [];
  private isClosed = false;

  constructor(q: number) {
    this.q = q;
  }

  /** From now on, a new gram gets the number 0. */
  close(): void {
    this.isClosed = true;
    this.alphabet.close();
  }

  /** A gram is the pair of two shorter ones that cover it, so this takes O(n log q) time. */
  numbersOf(sequence: SymbolList): number[] {
    const numbers = this.alphabet.encode(sequence);
    if (numbers.length < this.q) return [];
    let known = this.level(0);
    for (let i = 0; i < numbers.length; i++) numbers[i] = this.numberOf(known, numbers[i]);
    for (let covered = 1, level = 1; covered < this.q; level++) {
      const step = Math.min(covered, this.q - covered);
      known = this.level(level);
      for (let i = step; i < numbers.length; i++) {
        numbers[i - step] = this.numberOf(known, pairKey(numbers[i - step], numbers[i]));
      }
      for (let i = 0; i < step; i++) numbers.pop();
      covered += step;
    }
    this.size = known.size + 1;
    return numbers;
  }

  private level(level: number): Map<number, number> {
    return (this.levels[level] ??= new Map<number, number>());
  }

  private numberOf(known: Map<number, number>, key: number): number {
    const number = known.get(key);
    if (number !== undefined || this.isClosed) return number ?? 0;
    known.set(key, known.size + 1);
    return known.size;
  }
}

/** Szudzik's pairing: no two pairs share a key, and small numbers give a small one. */
const pairKey = (x: number, y: number): number => (x < y ? y * y + x : x * x + x + y);

/** The L1 gap between the q-gram counts of two sequences. */
export function gramGap(a: SymbolList, b: SymbolList, q: number): number {
  const grams = new Grams(q);
  const inA = grams.numbersOf(a);
  grams.close();
  const inB = grams.numbersOf(b);
  const unmatched = new Array<number>(grams.size).fill(0);
  for (const gram of inA) unmatched[gram]++;
  let shared = 0;
  for (const gram of inB) if (unmatched[gram]-- > 0) shared++;
  return inA.length + inB.length - 2 * shared;
}
