import type { SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { Alphabet, type Span, type TextExports } from "./alphabet.js";

/** A kernel may read this far past a sequence, so long as it ignores what it finds. */
export const VECTOR_BYTES = 16;

function greatest(codes: Int32Array, from: number, to: number): number {
  let most = 0;
  for (let at = from; at < to; at++) if (codes[at] > most) most = codes[at];
  return most;
}

/**
 * The items of a batch as codes, end to end in a workspace of their own, and the query at hand.
 * Nothing there is ever freed, so whatever is allocated starts as zeros.
 */
export class PackedItems<Exports extends TextExports = TextExports> {
  readonly workspace: Workspace<Exports>;
  /** Every code, the query's too, is below this. Tables by code are then small for most text. */
  readonly codeCount: number;
  readonly count: number;
  readonly longest: number = 0;
  /** The address of each item, and of the end of the last. */
  readonly starts: Int32Array;
  /** Where the kernel has a copy of `starts`. */
  readonly startsAddress: number;
  query: Span = { address: 0, length: 0 };
  /** Working memory for each symbol of the longest sequence, query included, and three more. */
  spare = 0;
  private readonly alphabet: Alphabet;
  private readonly sparePerSymbol: number;
  private capacity = -1;

  constructor(
    workspace: Workspace<Exports>,
    items: readonly SymbolList[],
    sparePerSymbol: number,
    ownAlphabet?: Alphabet,
  ) {
    this.alphabet = ownAlphabet ?? new Alphabet();
    this.workspace = workspace;
    this.count = items.length;
    this.sparePerSymbol = sparePerSymbol;
    const starts = (this.starts = new Int32Array(items.length + 1));
    starts[0] = workspace.allocate(4 * items.reduce((sum, item) => sum + item.length, 0));
    for (let i = 0; i < items.length; i++) {
      const length = this.alphabet.write(items[i], workspace, starts[i]);
      starts[i + 1] = starts[i] + 4 * length;
      if (length > this.longest) this.longest = length;
    }
    this.alphabet.close();
    // A measure that brings its own alphabet may tell apart symbols that no item has.
    this.codeCount = ownAlphabet
      ? Infinity
      : greatest(workspace.i32, starts[0] >> 2, starts[items.length] >> 2) + 2;
    this.startsAddress = workspace.putIntegers(starts);
  }

  lengthOf(index: number): number {
    return (this.starts[index + 1] - this.starts[index]) >> 2;
  }

  at(index: number): Span {
    return { address: this.starts[index], length: this.lengthOf(index) };
  }

  setQuery(query: SymbolList): void {
    const { workspace } = this;
    let { address } = this.query;
    if (query.length > this.capacity) {
      this.capacity = Math.max(query.length, 2 * this.capacity, this.longest);
      address = workspace.allocate(4 * this.capacity);
      this.spare = workspace.allocate(this.sparePerSymbol * (this.capacity + 3) + VECTOR_BYTES);
    }
    const { i32 } = workspace;
    const length = this.alphabet.write(query, workspace, address);
    const unused = this.codeCount - 1;
    for (let at = address >> 2; at < (address >> 2) + length; at++) {
      if (i32[at] > unused) i32[at] = unused;
    }
    this.query = { address, length };
  }
}
