import type { SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";

/** A sequence in a kernel's memory, as 32-bit codes. */
export interface Span {
  readonly address: number;
  readonly length: number;
}

// Codes: the UTF-16 units as they are, then the integers of 16 bits, then the rest as they come.
const SIXTEEN_BITS = 0x10000;
const UNKNOWN = 2 * SIXTEEN_BITS;

/** Takes the OR of some UTF-16 units, which is cheaper than a test of each. */
export const mayHoldSurrogate = (union: number): boolean => (union & 0xd800) === 0xd800;

/** What every kernel has from assembly/text.ts. */
export interface TextExports {
  widen(count: number, out: number): void;
}
export type TextSpace = Workspace<TextExports>;

/** From this length on, a call into the runtime copies text faster than a loop does. */
const MIN_BULK_LENGTH = 28;
/** So many UTF-16 units always fit the kernel's place for text, at 3 bytes each. */
export const MAX_BULK_LENGTH = 4096;
let encoder: TextEncoder | undefined;

/** Puts a text of up to `MAX_BULK_LENGTH` units at address 0, and tells whether it is ASCII. */
export const stageAscii = (text: string, workspace: TextSpace): boolean =>
  text.charCodeAt(0) < 128 &&
  (encoder ??= new TextEncoder()).encodeInto(text, workspace.u8).written === text.length;

/** Copies a text, a piece at a time, unless it turns out not to be ASCII. */
function writeAscii(text: string, workspace: TextSpace, address: number): boolean {
  for (let done = 0; done < text.length; done += MAX_BULK_LENGTH) {
    const piece = text.length > MAX_BULK_LENGTH ? text.slice(done, done + MAX_BULK_LENGTH) : text;
    if (!stageAscii(piece, workspace)) return false;
    workspace.exports.widen(piece.length, address + 4 * done);
  }
  return true;
}

/** Gives equal symbols equal codes. The common ones need no look-up. */
export class Alphabet {
  private others: Map<string | number, number> | undefined;
  private isClosed = false;

  /** Every code is below this. */
  get size(): number {
    return UNKNOWN + 1 + (this.others?.size ?? 0);
  }

  /** Stops the alphabet from growing: from now on, new symbols may share a code. */
  close(): void {
    this.isClosed = true;
  }

  /** Writes a sequence's codes at an address, and gives how many there are. */
  write(sequence: SymbolList, workspace: TextSpace, address: number): number {
    if (typeof sequence === "string") return this.writeText(sequence, workspace, address);
    const codes = workspace.i32;
    for (let i = 0; i < sequence.length; i++) codes[(address >> 2) + i] = this.codeOf(sequence[i]);
    return sequence.length;
  }

  putPair(workspace: TextSpace, a: SymbolList, b: SymbolList): { a: Span; b: Span } {
    return { a: this.put(workspace, a), b: this.put(workspace, b) };
  }

  private put(workspace: TextSpace, sequence: SymbolList): Span {
    const address = workspace.allocate(4 * sequence.length);
    return { address, length: this.write(sequence, workspace, address) };
  }

  private writeText(text: string, workspace: TextSpace, address: number): number {
    const { length } = text;
    if (length >= MIN_BULK_LENGTH && writeAscii(text, workspace, address)) return length;
    const codes = workspace.i32;
    const start = address >> 2;
    let union = 0;
    for (let i = 0; i < length; i++) union |= codes[start + i] = text.charCodeAt(i);
    return mayHoldSurrogate(union) ? this.joinPairs(text, codes, start) : length;
  }

  private joinPairs(text: string, codes: Int32Array, start: number): number {
    let end = start;
    for (let i = 0; i < text.length; i++) {
      const point = text.codePointAt(i)!;
      codes[end++] = point < SIXTEEN_BITS ? point : this.codeOf(text.slice(i, ++i + 1));
    }
    return end - start;
  }

  protected codeOf(symbol: string | number): number {
    if (typeof symbol === "string") {
      if (symbol.length === 1) return symbol.charCodeAt(0);
    } else if (symbol >= 0 && symbol < SIXTEEN_BITS) return SIXTEEN_BITS + symbol;

    const known = this.others?.get(symbol);
    if (known !== undefined) return known;
    if (this.isClosed) return UNKNOWN;
    const code = this.size;
    (this.others ??= new Map()).set(symbol, code);
    return code;
  }
}
