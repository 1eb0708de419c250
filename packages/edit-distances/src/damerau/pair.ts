import type { SymbolList } from "@seqsim/core";
import { Alphabet } from "../alphabet.js";
import { distance as countEdits } from "../bit-parallel/pair.js";
import { OSA } from "../bit-parallel/recurrence.js";
import { findScript, type EditAlignment, type EditModel } from "../edit-script.js";
import { kernel } from "../generated/damerau.js";
import { COLUMN_BYTES, Table } from "./table.js";

// OSA is quick, never lower, and at most half as much again, since it pays 3 where a transposition
// across one symbol costs 2. So it settles most searches, and gives the others their band.
export const OSA_RATIO = 1.5;
export const isSettled = (osa: number, cutoff: number): boolean =>
  osa <= 2 || osa > OSA_RATIO * cutoff;

export function distance(first: SymbolList, second: SymbolList, cutoff: number): number {
  const osa = countEdits(OSA, first, second, OSA_RATIO * cutoff);
  if (isSettled(osa, cutoff)) return osa;
  const workspace = kernel.scratch();
  const { a, b } = new Alphabet().putPair(workspace, first, second);
  const table = new Table(workspace.exports, workspace.allocate(COLUMN_BYTES * (b.length + 3)), a);
  return table.add(b.address, b.length, osa).fill().at(0, a.length, b.length);
}

export function align(first: SymbolList, second: SymbolList): EditAlignment {
  const value = distance(first, second, Infinity);
  const workspace = kernel.scratch();
  const { a, b } = new Alphabet().putPair(workspace, first, second);
  const address = workspace.allocate(COLUMN_BYTES * (Math.max(a.length, b.length) + 3));
  const model: EditModel = {
    transposes: true,
    keepsEnds: true,
    costOf: () => 1,
    writeRow(x, y, rows, cost, out) {
      const table = new Table(workspace.exports, address, x)
        .add(y.address, y.length, cost)
        .fill(rows);
      for (let j = 0; j <= y.length; j++) workspace.f64[(out >> 3) + j] = table.at(0, rows, j);
    },
  };
  return findScript(workspace, model, a, b, value);
}
