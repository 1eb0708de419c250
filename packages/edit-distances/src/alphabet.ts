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

/** From this length on, two calls into the runtime copy text faster than a loop does. */
const MIN_BULK_LENGTH = 64;
let bulk: { encoder: TextEncoder; bytes: Uint8Array } | undefined;

/** Copies a text, a buffer at a time, unless it turns out not to be ASCII. */
function writeAscii(text: string, codes: Int32Array, start: number): boolean {
  const { encoder, bytes } = (bulk ??= {
    encoder: new TextEncoder(),
    bytes: new Uint8Array(2 ** 14),
  });
  for (let done = 0; done < text.length; done += bytes.length) {
    if (text.charCodeAt(done) > 127) return false;
    const { read, written } = encoder.encodeInto(text.slice(done, done + bytes.length), bytes);
    if (read !== written || read < Math.min(bytes.length, text.length - done)) return false;
    codes.set(bytes.subarray(0, written), start + done);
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

  /** Writes a sequence's codes from index `start` on, and gives how many there are. */
  write(sequence: SymbolList, codes: Int32Array, start: number): number {
    if (typeof sequence === "string") return this.writeText(sequence, codes, start);
    for (let i = 0; i < sequence.length; i++) codes[start + i] = this.codeOf(sequence[i]);
    return sequence.length;
  }

  putPair(workspace: Workspace<unknown>, a: SymbolList, b: SymbolList): { a: Span; b: Span } {
    return { a: this.put(workspace, a), b: this.put(workspace, b) };
  }

  private put(workspace: Workspace<unknown>, sequence: SymbolList): Span {
    const address = workspace.allocate(4 * sequence.length);
    return { address, length: this.write(sequence, workspace.i32, address >> 2) };
  }

  private writeText(text: string, codes: Int32Array, start: number): number {
    const { length } = text;
    if (length >= MIN_BULK_LENGTH && writeAscii(text, codes, start)) return length;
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
