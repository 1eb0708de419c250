import type { Batch, SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Span } from "../alphabet.js";
import { findScript, type EditAlignment, type EditModel } from "../edit-script.js";
import { kernel, type Exports } from "../generated/weighted.js";
import { canShareTable, LengthOrder } from "../length-order.js";
import { PackedItems } from "../packed-items.js";
import { ListedAlphabet, type Costs } from "./costs.js";
import { COLUMN_BYTES, Table } from "./table.js";

function withCosts(workspace: Workspace<Exports>, costs: Costs): Workspace<Exports> {
  workspace.exports.useCosts(workspace.putFloats(costs.matrix), costs.listed.size);
  return workspace;
}

/** Two sequences in the shared workspace, and the address of a table for them. */
function load(
  costs: Costs,
  first: SymbolList,
  second: SymbolList,
): { workspace: Workspace<Exports>; a: Span; b: Span; address: number } {
  const workspace = withCosts(kernel.scratch(), costs);
  const { a, b } = new ListedAlphabet(costs).putPair(workspace, first, second);
  return { workspace, a, b, address: workspace.allocate(COLUMN_BYTES * (b.length + 1)) };
}

export function distance(
  costs: Costs,
  first: SymbolList,
  second: SymbolList,
  cutoff: number,
): number {
  const { workspace, a, b, address } = load(costs, first, second);
  if (costs.minimum(a.length, b.length) > cutoff) return Infinity;
  return new Table(workspace, costs, address, a, b).solve(cutoff).distanceIn(0);
}

export function align(
  costs: Costs,
  first: SymbolList,
  second: SymbolList,
  value: number,
): EditAlignment {
  const { workspace, a, b, address } = load(costs, first, second);
  const lineAt = (sequence: Span, position: number): number =>
    Math.min(workspace.i32[(sequence.address >> 2) + position], costs.listed.size);
  const model: EditModel = {
    transposes: false,
    keepsEnds: costs.listed.size === 0,
    costOf: (type, i, j) =>
      costs.at(
        type === "insert" ? costs.none : lineAt(a, i),
        type === "delete" ? costs.none : lineAt(b, j),
      ),
    writeRow(x, y, rows, cost, out) {
      const table = new Table(workspace, costs, address, x, y);
      table.fill(rows, costs.slackFor(x.length, y.length, cost));
      for (let j = 0; j <= y.length; j++) workspace.f64[(out >> 3) + j] = table.at(0, j);
    },
  };
  return findScript(workspace, model, a, b, value);
}

export function createBatch(costs: Costs, sequences: readonly SymbolList[]): Batch<SymbolList> {
  const workspace = withCosts(kernel.create(), costs);
  const items = new PackedItems(workspace, sequences, COLUMN_BYTES, new ListedAlphabet(costs));
  const order = new LengthOrder(items);
  const values = new Float64Array(items.count);
  return {
    row(query, cutoff, from, to) {
      items.setQuery(query);
      values.fill(Infinity, from, to);
      const isInReach = (i: number): boolean =>
        costs.minimum(items.query.length, items.lengthOf(i)) <= cutoff;
      const all = order.list(from, to);
      const indices = cutoff < Infinity ? all.filter(isInReach) : all;
      for (let at = 0; at < indices.length;) {
        const i = indices[at++];
        const isShared =
          at < indices.length && canShareTable(items.lengthOf(i), items.lengthOf(indices[at]));
        const j = isShared ? indices[at++] : i;
        const table = new Table(
          workspace,
          costs,
          items.spare,
          items.query,
          items.at(i),
          items.at(j),
        );
        values[i] = table.solve(cutoff).distanceIn(0);
        values[j] = table.distanceIn(1);
      }
      return values;
    },
  };
}
