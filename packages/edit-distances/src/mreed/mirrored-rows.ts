import type { Batch, SymbolList } from "@seqsim/core";

/** The table then takes 32 MiB. */
const MAX_ITEMS = 4096;

/**
 * Leave-one-out asks for each item in turn, and the part of its row before it is then known from
 * the earlier rows. For a symmetric batch whose values fit in 16 bits, this halves the work.
 */
export function mirrorRows(
  batch: Batch<SymbolList>,
  items: readonly SymbolList[],
): Batch<SymbolList> {
  const count = items.length;
  if (count > MAX_ITEMS) return batch;
  let table: Uint16Array | undefined;
  let next = 0;
  return {
    row(query, cutoff, from, to) {
      if (query !== items[next]) return batch.row(query, cutoff, from, to);
      const known = (table ??= new Uint16Array(count * count));
      const values = batch.row(query, Infinity, next, count);
      const row = known.subarray(next * count, (next + 1) * count);
      for (let i = next; i < count; i++) row[i] = known[i * count + next] = values[i];
      next++;
      return row;
    },
  };
}
