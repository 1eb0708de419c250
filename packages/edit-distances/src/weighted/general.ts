import type { Batch, SymbolList } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Span } from "../alphabet.js";
import { findScript, type EditAlignment, type EditModel } from "../edit-script.js";
import { kernel, type Exports } from "../generated/weighted.js";
import { PackedItems } from "../packed-items.js";
import { ListedAlphabet, type Costs } from "./costs.js";

const CELL_BYTES = 8;
const FIRST_SLACK = 32;

function withCosts(workspace: Workspace<Exports>, costs: Costs): Workspace<Exports> {
  workspace.exports.useCosts(workspace.putFloats(costs.matrix), costs.listed.size);
  return workspace;
}

/** Widens the band until it holds every script that could beat both the best one in it and the cutoff. */
function widenBand(
  { tableRow }: Exports,
  costs: Costs,
  a: Span,
  b: Span,
  cutoff: number,
  row: number,
): number {
  const [n, m] = [a.length, b.length];
  // Rounding may carry a long sum past the maximum.
  let value = costs.maximum(n, m);
  let needed = costs.slackFor(n, m, Math.min(value, cutoff));
  let slack = Math.min(n, m) > 8 * FIRST_SLACK ? FIRST_SLACK : needed;
  for (; ; slack = 8 * slack > needed ? needed : 2 * slack) {
    value = Math.min(value, tableRow(a.address, n, b.address, m, n, Math.min(slack, needed), row));
    needed = costs.slackFor(n, m, Math.min(value, cutoff));
    if (slack >= needed) return value;
  }
}

export function distance(
  costs: Costs,
  first: SymbolList,
  second: SymbolList,
  cutoff: number,
): number {
  const workspace = withCosts(kernel.scratch(), costs);
  const { a, b } = new ListedAlphabet(costs).putPair(workspace, first, second);
  const row = workspace.allocate(CELL_BYTES * (b.length + 1));
  return widenBand(workspace.exports, costs, a, b, cutoff, row);
}

export function align(
  costs: Costs,
  first: SymbolList,
  second: SymbolList,
  value: number,
): EditAlignment {
  const workspace = withCosts(kernel.scratch(), costs);
  const { a, b } = new ListedAlphabet(costs).putPair(workspace, first, second);
  const lineAt = ({ address }: Span, position: number): number =>
    Math.min(workspace.i32[(address >> 2) + position], costs.listed.size);
  const model: EditModel = {
    transposes: false,
    keepsEnds: costs.listed.size === 0,
    costOf: (type, i, j) =>
      costs.at(
        type === "insert" ? costs.none : lineAt(a, i),
        type === "delete" ? costs.none : lineAt(b, j),
      ),
    writeRow(x, y, rows, cost, out) {
      const slack = costs.slackFor(x.length, y.length, cost);
      workspace.exports.tableRow(x.address, x.length, y.address, y.length, rows, slack, out);
    },
  };
  return findScript(workspace, model, a, b, value);
}

export function createBatch(costs: Costs, sequences: readonly SymbolList[]): Batch<SymbolList> {
  const workspace = withCosts(kernel.create(), costs);
  const items = new PackedItems(workspace, sequences, CELL_BYTES, new ListedAlphabet(costs));
  const values = new Float64Array(items.count);
  return {
    row(query, cutoff, from, to) {
      items.setQuery(query);
      for (let i = from; i < to; i++) {
        const item = { address: items.starts[i], length: items.lengthOf(i) };
        values[i] = widenBand(workspace.exports, costs, items.query, item, cutoff, items.spare);
      }
      return values;
    },
  };
}
