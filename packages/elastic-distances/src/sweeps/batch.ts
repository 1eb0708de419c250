import type { Batch, Channels } from "@seqsim/core";
import type { Sweeper } from "./recurrence.js";

export function createBatch(
  { workspace, put }: Sweeper,
  items: readonly Channels[],
): Batch<Channels> {
  const { exports } = workspace;
  const addresses = Int32Array.from(items, put);
  const lengths = Int32Array.from(items, (item) => item[0].length);
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  const byLength = (a: number, b: number): number => lengths[a] - lengths[b];
  const isRagged = lengths.some((length) => length < longest);
  const sorted = Int32Array.from(items.keys()).sort(byLength);
  const values = new Float64Array(items.length);
  const { top } = workspace;

  /** Fills in `values` for these items. Neighbours share a sweep, as long as the longer of them. */
  function compare(query: Channels, indices: Int32Array, cutoff: number): void {
    workspace.top = top;
    const list = workspace.putIntegers(indices.map((index) => addresses[index]));
    const out = workspace.allocate(8 * indices.length);
    const address = put(query);
    exports.setQuery(
      address,
      longest,
      workspace.allocate(exports.queryBytes(query[0].length, longest)),
    );
    exports.compareItems(list, indices.length, cutoff, out);
    indices.forEach((index, k) => (values[index] = workspace.f64[(out >> 3) + k]));
  }

  return {
    row(query, cutoff, from, to) {
      compare(
        query,
        isRagged
          ? sorted.filter((index) => index >= from && index < to)
          : sorted.subarray(from, to),
        cutoff,
      );
      return values;
    },
    pick(query, indices, cutoff) {
      compare(query, isRagged ? indices.toSorted(byLength) : indices, cutoff);
      return Float64Array.from(indices, (index) => values[index]);
    },
  };
}
