import type { SymbolList } from "@seqsim/core";
import { MreedTerms } from "./terms.js";

/** The table then takes 32 MB. */
const MAX_ITEMS = 5600;

/**
 * Leave-one-out asks for each item in turn. Its grams are then counted already, and its edits from
 * the items before it are known from their rows, which halves the work. See assembly/mirror.ts.
 */
export class MirroredTerms extends MreedTerms {
  private readonly items: readonly SymbolList[];
  private readonly table: number | undefined;
  private next = 0;

  constructor(items: readonly SymbolList[]) {
    super(items);
    const fits = items.length <= MAX_ITEMS && items.every((item) => item.length < 2 ** 16);
    const strips = Math.ceil(items.length / 8);
    this.items = items;
    this.table = fits ? this.workspace.allocate(64 * strips * (strips + 1)) : undefined;
  }

  override compute(query: SymbolList, cutoff: number, from: number): void {
    const { table, next } = this;
    if (!table || query !== this.items[next]) return super.compute(query, cutoff, from);
    this.computeEdits(query, Infinity, next);
    this.workspace.exports.mirrorRow(table, next, this.count, this.edits);
    this.symbolIndex.writeOwnRow(next);
    this.bigramIndex.writeOwnRow(next);
    this.next++;
  }
}
