import type { Batch, Channels } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { kernel, type Exports } from "./generated/lockstep.js";

const STEP_BYTES = 64;

const bytesOf = (series: Channels): number =>
  Math.ceil((8 * series.length * series[0].length) / STEP_BYTES) * STEP_BYTES;

/** Copies the channels in, end to end, and pads them with zeros. */
function put(workspace: Workspace<Exports>, series: Channels, bytes: number): number {
  const address = workspace.allocate(bytes);
  const { f64 } = workspace;
  let index = address >> 3;
  for (const channel of series) {
    f64.set(channel, index);
    index += channel.length;
  }
  while (index < (address + bytes) >> 3) f64[index++] = 0;
  return address;
}

/** The distance of one pair, sample against sample, with costs raised to `power`. */
export function lockstepPair(power: 1 | 2, a: Channels, b: Channels, cutoff: number): number {
  const workspace = kernel.scratch();
  const bytes = bytesOf(a);
  const query = put(workspace, a, bytes);
  const item = put(workspace, b, bytes);
  const slot = workspace.allocate(16);
  workspace.i32[slot >> 2] = item;
  workspace.exports.compare(power, query, bytes, slot, 1, cutoff, slot);
  return workspace.f64[slot >> 3];
}

/** The same distances, for many items. */
export function lockstepBatch(power: 1 | 2, items: readonly Channels[]): Batch<Channels> {
  const workspace = kernel.create();
  const bytes = bytesOf(items[0]);
  const addresses = Int32Array.from(items, (item) => put(workspace, item, bytes));
  const all = workspace.putIntegers(addresses);
  const { top } = workspace;

  /** Compares the query with entries `from` ≤ k < `to` of a list of addresses. */
  function compare(
    query: Channels,
    list: number,
    from: number,
    to: number,
    cutoff: number,
  ): Float64Array {
    const values = workspace.allocate(8 * (to + 1));
    const address = put(workspace, query, bytes);
    workspace.exports.compare(
      power,
      address,
      bytes,
      list + 4 * from,
      to - from,
      cutoff,
      values + 8 * from,
    );
    workspace.top = top;
    return workspace.f64.subarray(values >> 3, (values >> 3) + to);
  }

  return {
    row: (query, cutoff, from, to) => compare(query, all, from, to, cutoff),
    pick(query, indices, cutoff) {
      const list = workspace.putIntegers(indices.map((index) => addresses[index]));
      return compare(query, list, 0, indices.length, cutoff);
    },
  };
}
