import type { Batch, Collector, SymbolList } from "@seqsim/core";
import { PackedItems } from "../packed-items.js";
import { quickScan } from "./quick-scan.js";
import { CARRY_BYTES, MASK_BYTES, toEdits, type Exports, type Recurrence } from "./recurrence.js";
import { Shelves, type Shelf } from "./shelves.js";
import { isShort } from "./short-words.js";
import { MAX_SIFTED_EDITS, MAX_SIFTED_LENGTH, Sieve } from "./sieve.js";

/** A word on its own takes about as long as this many in lanes. */
const WORDS_PER_PAIR = 32;

/** A set of sequences to be compared with many queries. Each layout is built when first needed. */
export class BitParallelBatch implements Batch<SymbolList> {
  private readonly recurrence: Recurrence;
  private readonly sequences: readonly SymbolList[];
  private packed: PackedItems<Exports> | undefined;
  private out = 0;
  private isFirstScan = true;
  private masks: number | undefined;
  private shelves: Shelves | undefined;
  private sieve: Sieve | undefined;
  /** Pairs compared one by one where lanes would have been quicker. */
  private wasted = 0;

  constructor(recurrence: Recurrence, sequences: readonly SymbolList[]) {
    this.recurrence = recurrence;
    this.sequences = sequences;
  }

  private get items(): PackedItems<Exports> {
    if (this.packed) return this.packed;
    const workspace = this.recurrence.kernel.create();
    this.out = workspace.allocate(4 * this.sequences.length);
    return (this.packed = new PackedItems(workspace, this.sequences, CARRY_BYTES));
  }

  row(query: SymbolList, cutoff: number, from: number, to: number): Uint8Array | Int32Array {
    this.items.setQuery(query);
    const { all } = (this.shelves ??= new Shelves(this.items, this.recurrence));
    for (const shelf of all) this.fill(shelf, toEdits(cutoff), from, to);
    return this.viewValues();
  }

  /** Looks within 1 edit, then 2, and so on while the sieve lets few through; then everywhere. */
  scan(query: SymbolList, collector: Collector, from: number): void {
    // The first word may be the only one, and a layout costs as much as several searches without.
    if (this.isFirstScan && !this.packed && isShort(query)) {
      this.isFirstScan = false;
      return quickScan(this.recurrence, query, this.sequences, collector, from);
    }
    this.items.setQuery(query);
    const { items } = this;
    let done = -1;
    while (items.query.length <= MAX_SIFTED_LENGTH && done < MAX_SIFTED_EDITS) {
      const edits = Math.min(Math.max(done + 1, 1), toEdits(collector.cutoff));
      if (edits <= done) return;
      const sieve = (this.sieve ??= new Sieve(items));
      const survivors = sieve.sift(this.recurrence, edits, from);
      if (this.prefersLanes(survivors, items.count - from)) break;
      sieve.offer(survivors, done, edits, collector);
      done = edits;
    }
    this.scanShelves(collector, from, done);
  }

  /** Gives up its memory. Nothing may use it afterwards. */
  release(): void {
    if (this.packed) this.recurrence.kernel.recycle(this.packed.workspace);
  }

  /** Shelves are built only once going without has cost about as much as building them. */
  private prefersLanes(survivors: number, candidates: number): boolean {
    if (survivors * WORDS_PER_PAIR <= candidates) return false;
    this.wasted += survivors;
    return this.shelves !== undefined || this.wasted > this.items.count;
  }

  /** Offers the items that are more than `done` edits away, those of the nearest length first. */
  private scanShelves(collector: Collector, from: number, done: number): void {
    const { all, groups } = (this.shelves ??= new Shelves(this.items, this.recurrence));
    const { order, starts } = groups;
    let edits = toEdits(collector.cutoff);
    for (const shelf of [...all].sort((p, q) => this.gapTo(p) - this.gapTo(q))) {
      if (edits <= done || this.gapTo(shelf) > edits) return;
      this.fill(shelf, edits, from, this.items.count);
      const values = this.viewValues();
      for (let at = groups.find(shelf.key, from), end = starts[shelf.key + 1]; at < end; at++) {
        const value = values[order[at]];
        if (value > edits || value <= done) continue;
        collector.offer(order[at], value);
        edits = toEdits(collector.cutoff);
      }
    }
  }

  private fill(shelf: Shelf, edits: number, from: number, to: number): void {
    const { groups } = this.shelves!;
    const { query } = this.items;
    const first = groups.find(shelf.key, from);
    const last = groups.find(shelf.key, to);
    const gap = this.gapTo(shelf);
    // A narrow band around a stripe of 128 rows beats the whole table in lanes.
    const isBanded = 2 * (edits + 128) < Math.min(query.length, shelf.shortest);

    if (gap > edits) {
      const values = this.viewValues();
      for (let at = first; at < last; at++) values[groups.order[at]] = gap;
    } else if (!shelf.sweep || isBanded) {
      this.fillOneByOne(groups.order.subarray(first, last), edits);
    } else if (first < last) {
      const start = groups.starts[shelf.key];
      shelf.sweep(
        shelf.address,
        first - start,
        last - start,
        query.address,
        query.length,
        this.out,
        this.isWide(),
        // A best script strays from the corners' diagonals by at most half of its spare edits.
        (query.length - shelf.longest - Math.min(edits, this.maximumTo(shelf.longest))) >> 1,
        (query.length - shelf.shortest + Math.min(edits, this.maximumTo(shelf.shortest))) >> 1,
      );
    }
  }

  private fillOneByOne(indices: Int32Array, edits: number): void {
    const { workspace, codeCount, query, spare } = this.items;
    const { useMemory, distance } = workspace.exports;
    useMemory((this.masks ??= workspace.allocate(MASK_BYTES * codeCount)), spare);
    const values = this.viewValues();
    for (const index of indices) {
      const item = this.items.at(index);
      values[index] = distance(query.address, query.length, item.address, item.length, edits);
    }
  }

  /** Whether a distance from the query may not fit in a byte. */
  private isWide(): boolean {
    return this.maximumTo(this.items.longest) > 255;
  }

  /** The greatest distance from the query to an item of this length. */
  private maximumTo(length: number): number {
    const { query } = this.items;
    return this.recurrence.substitutes ? Math.max(query.length, length) : query.length + length;
  }

  private viewValues(): Uint8Array | Int32Array {
    const { workspace, count } = this.items;
    if (this.isWide()) return workspace.i32.subarray(this.out >> 2, (this.out >> 2) + count);
    return workspace.u8.subarray(this.out, this.out + count);
  }

  private gapTo({ shortest, longest }: Shelf): number {
    const { length } = this.items.query;
    return Math.max(shortest - length, length - longest, 0);
  }
}
