import type { Batch, Collector, SymbolList } from "@seqsim/core";
import { kernel, type Exports } from "../generated/bit-parallel.js";
import { PackedItems } from "../packed-items.js";
import { CARRY_BYTES, MASK_BYTES, toEdits, type Recurrence } from "./recurrence.js";
import { Shelves, type Shelf } from "./shelves.js";
import { MAX_SIFTED_EDITS, MAX_SIFTED_LENGTH, Sieve } from "./sieve.js";

/** A word on its own takes about as long as this many in lanes. */
const WORDS_PER_PAIR = 32;

/** A set of sequences to be compared with many queries. Each layout is built when first needed. */
export class BitParallelBatch implements Batch<SymbolList> {
  private readonly recurrence: Recurrence;
  private readonly items: PackedItems<Exports>;
  private readonly masks: number;
  private readonly out: number;
  private shelves: Shelves | undefined;
  private sieve: Sieve | undefined;
  /** Pairs compared one by one where lanes would have been quicker. */
  private wasted = 0;

  constructor(recurrence: Recurrence, sequences: readonly SymbolList[]) {
    const workspace = kernel.create();
    this.recurrence = recurrence;
    this.items = new PackedItems(workspace, sequences, CARRY_BYTES);
    this.masks = workspace.allocate(MASK_BYTES * this.items.alphabet.size);
    this.out = workspace.allocate(4 * sequences.length);
  }

  row(query: SymbolList, cutoff: number, from: number, to: number): Uint8Array | Int32Array {
    this.items.setQuery(query);
    const { all } = (this.shelves ??= new Shelves(this.items));
    const values = this.viewValues();
    for (const shelf of all) this.fill(values, shelf, toEdits(cutoff), from, to);
    return values;
  }

  /** Looks within 1 edit, then 2, and so on while the sieve lets few through; then everywhere. */
  scan(query: SymbolList, collector: Collector, from: number): void {
    this.items.setQuery(query);
    const { items } = this;
    let done = -1;
    while (items.query.length <= MAX_SIFTED_LENGTH && done < MAX_SIFTED_EDITS) {
      const edits = Math.min(Math.max(done + 1, 1), toEdits(collector.cutoff));
      if (edits <= done) return;
      const sieve = (this.sieve ??= new Sieve(items));
      const survivors = sieve.sift(this.recurrence, edits, from);
      if (this.prefersLanes(survivors, items.count - from)) break;
      sieve.offer(this.recurrence, survivors, done, edits, collector);
      done = edits;
    }
    this.scanShelves(collector, from, done);
  }

  /** Shelves are built only once going without has cost about as much as building them. */
  private prefersLanes(survivors: number, candidates: number): boolean {
    if (survivors * WORDS_PER_PAIR <= candidates) return false;
    this.wasted += survivors;
    return this.shelves !== undefined || this.wasted > this.items.count;
  }

  /** Offers the items that are more than `done` edits away, those of the nearest length first. */
  private scanShelves(collector: Collector, from: number, done: number): void {
    const { all, groups } = (this.shelves ??= new Shelves(this.items));
    const { order, starts } = groups;
    const values = this.viewValues();
    let edits = toEdits(collector.cutoff);
    for (const shelf of [...all].sort((p, q) => this.gapTo(p) - this.gapTo(q))) {
      if (edits <= done || this.gapTo(shelf) > edits) return;
      this.fill(values, shelf, edits, from, this.items.count);
      for (let at = groups.find(shelf.key, from), end = starts[shelf.key + 1]; at < end; at++) {
        const value = values[order[at]];
        if (value > edits || value <= done) continue;
        collector.offer(order[at], value);
        edits = toEdits(collector.cutoff);
      }
    }
  }

  private fill(
    values: Uint8Array | Int32Array,
    shelf: Shelf,
    edits: number,
    from: number,
    to: number,
  ): void {
    const { groups } = this.shelves!;
    const { workspace, query } = this.items;
    const first = groups.find(shelf.key, from);
    const last = groups.find(shelf.key, to);
    const gap = this.gapTo(shelf);
    // A narrow band around a stripe of 128 rows beats the whole table in lanes.
    const isBanded = 2 * (edits + 128) < Math.min(query.length, shelf.shortest);

    if (first === last) return;
    if (gap > edits) {
      for (let at = first; at < last; at++) values[groups.order[at]] = gap;
    } else if (!shelf.address || isBanded) {
      workspace.exports.useMemory(this.masks, this.items.spare);
      for (let at = first; at < last; at++) {
        values[groups.order[at]] = this.distanceTo(groups.order[at], edits);
      }
    } else {
      const start = groups.starts[shelf.key];
      workspace.exports.sweepShelf(
        this.recurrence.kind,
        shelf.address,
        first - start,
        last - start,
        query.address,
        query.length,
        this.out,
        values.BYTES_PER_ELEMENT > 1,
      );
    }
  }

  /** The output as bytes, if every distance from the query fits in one. */
  private viewValues(): Uint8Array | Int32Array {
    const { workspace, query, longest, count } = this.items;
    const most = this.recurrence.substitutes
      ? Math.max(query.length, longest)
      : query.length + longest;
    if (most <= 255) return workspace.u8.subarray(this.out, this.out + count);
    return workspace.i32.subarray(this.out >> 2, (this.out >> 2) + count);
  }

  private gapTo({ shortest, longest }: Shelf): number {
    const { length } = this.items.query;
    return Math.max(shortest - length, length - longest, 0);
  }

  private distanceTo(index: number, edits: number): number {
    const { items } = this;
    const { address, length } = items.query;
    const { kind } = this.recurrence;
    return items.workspace.exports.distance(
      kind,
      address,
      length,
      items.starts[index],
      items.lengthOf(index),
      edits,
    );
  }
}
