import type { Alignment } from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import type { Span } from "./alphabet.js";

/** One step of an edit script. Positions count symbols from 0, in the sequences as given. */
export interface Edit {
  /**
   * `delete` drops the symbol at `a`. `insert` puts the symbol at `b` before the one at `a`.
   * `substitute` puts the symbol at `b` in place of the one at `a`. `transpose` swaps the symbol at
   * `a` with the next one that is not deleted; symbols may then be inserted between the two.
   */
  readonly type: "insert" | "delete" | "substitute" | "transpose";
  /** The position in the first sequence. */
  readonly a: number;
  /** The position in the second sequence. */
  readonly b: number;
  /** What the step adds to the distance. */
  readonly cost: number;
}

/** A distance, and a cheapest script that turns the first sequence into the second. */
export interface EditAlignment extends Alignment {
  /** The steps from left to right. Symbols that stay as they are have none. */
  readonly edits: Edit[];
}

/** What the search for a script needs to know of a distance. */
export interface EditModel {
  /** Whether neighbours can swap. If so, costs must be whole and the same in both directions. */
  readonly transposes: boolean;
  /** Whether a common start or end can always be kept as it is. */
  readonly keepsEnds: boolean;
  /** The cost of a step on the symbols at these positions. */
  costOf(type: Edit["type"], a: number, b: number): number;
  /**
   * Writes, as floats at `out`, the cost from the first `rows` symbols of x to each prefix of y.
   * It may overstate those that lie on no script of the whole that costs `cost`.
   */
  writeRow(x: Span, y: Span, rows: number, cost: number, out: number): void;
}

/** A stretch of one of the two sequences. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  /** The address of the whole sequence. */
  readonly forward: number;
  /** The address of the end of its reversed copy. */
  readonly backward: number;
}

const sizeOf = ({ from, to }: Stretch): number => to - from;
const cut = ({ forward, backward }: Stretch, from: number, to: number): Stretch => ({
  from,
  to,
  forward,
  backward,
});
const forwards = (x: Stretch): Span => ({ address: x.forward + 4 * x.from, length: sizeOf(x) });
const backwards = (x: Stretch): Span => ({ address: x.backward - 4 * x.to, length: sizeOf(x) });

/**
 * Finds a script in linear memory (Hirschberg 1975): a row of costs from each end shows where a
 * best script crosses the middle, and each half is then solved in the same way.
 */
class ScriptFinder {
  readonly edits: Edit[] = [];
  private readonly workspace: Workspace<unknown>;
  private readonly model: EditModel;
  private readonly before: number;
  private readonly after: number;

  constructor(workspace: Workspace<unknown>, model: EditModel, longest: number) {
    this.workspace = workspace;
    this.model = model;
    this.before = workspace.allocate(8 * (longest + 1));
    this.after = workspace.allocate(8 * (longest + 1));
  }

  solve(a: Stretch, b: Stretch, cost: number): void {
    if (this.model.keepsEnds) [a, b] = this.trim(a, b);
    if (sizeOf(a) === 0 || sizeOf(b) === 0) return this.replaceAll(a.from, a.to, b.from, b.to);
    if (sizeOf(a) === 1) return this.placeOne(a, b);

    // A transposition leaps over rows. On the shorter side few can be leapt, so a near one serves.
    const isTurned = this.model.transposes && sizeOf(b) > 1 && sizeOf(b) < sizeOf(a);
    const [x, y] = isTurned ? [b, a] : [a, b];
    for (let attempt = 0; attempt < sizeOf(x) - 1; attempt++) {
      const rows = 1 + (((sizeOf(x) >> 1) - 1 + attempt) % (sizeOf(x) - 1));
      const { columns, head, tail } = this.cross(x, y, rows, cost);
      if (this.model.transposes && head + tail > cost) continue;
      const i = a.from + (isTurned ? columns : rows);
      const j = b.from + (isTurned ? rows : columns);
      this.solve(cut(a, a.from, i), cut(b, b.from, j), head);
      return this.solve(cut(a, i, a.to), cut(b, j, b.to), tail);
    }
    this.transposeAll(a, b, isTurned);
  }

  private codeAt(x: Stretch, position: number): number {
    return this.workspace.i32[(x.forward >> 2) + position];
  }

  private trim(a: Stretch, b: Stretch): [Stretch, Stretch] {
    const most = Math.min(sizeOf(a), sizeOf(b));
    let head = 0;
    while (head < most && this.codeAt(a, a.from + head) === this.codeAt(b, b.from + head)) head++;
    let tail = 0;
    while (
      head + tail < most &&
      this.codeAt(a, a.to - 1 - tail) === this.codeAt(b, b.to - 1 - tail)
    )
      tail++;
    return [cut(a, a.from + head, a.to - tail), cut(b, b.from + head, b.to - tail)];
  }

  /** The cheapest place to cross a row, with the costs before and after it. */
  private cross(
    x: Stretch,
    y: Stretch,
    rows: number,
    cost: number,
  ): { columns: number; head: number; tail: number } {
    this.model.writeRow(forwards(x), forwards(y), rows, cost, this.before);
    this.model.writeRow(backwards(x), backwards(y), sizeOf(x) - rows, cost, this.after);
    const { f64 } = this.workspace;
    const heads = this.before >> 3;
    const tails = (this.after >> 3) + sizeOf(y);
    let best = 0;
    for (let j = 1, last = sizeOf(y); j <= last; j++) {
      if (f64[heads + j] + f64[tails - j] < f64[heads + best] + f64[tails - best]) best = j;
    }
    return { columns: best, head: f64[heads + best], tail: f64[tails - best] };
  }

  /** Turns one symbol into a stretch: it becomes one of that stretch's symbols, or is deleted. */
  private placeOne(a: Stretch, b: Stretch): void {
    const { model } = this;
    const i = a.from;
    const isKept = (j: number): boolean => this.codeAt(a, i) === this.codeAt(b, j);
    const extraAt = (j: number): number =>
      (isKept(j) ? 0 : model.costOf("substitute", i, j)) - model.costOf("insert", i, j);
    let best = b.from;
    for (let j = b.from + 1; j < b.to; j++) if (extraAt(j) < extraAt(best)) best = j;
    if (extraAt(best) > model.costOf("delete", i, best))
      return this.replaceAll(i, i + 1, b.from, b.to);
    this.replaceAll(i, i, b.from, best);
    if (!isKept(best)) this.add("substitute", i, best);
    this.replaceAll(i + 1, i + 1, best + 1, b.to);
  }

  /** One transposition leaps every row: it swaps the two ends of the side that was to be split. */
  private transposeAll(a: Stretch, b: Stretch, isTurned: boolean): void {
    const [x, y] = isTurned ? [b, a] : [a, b];
    // The closest two places in y that hold x's last symbol and then its first.
    let inY = [-Infinity, 0];
    for (let at = y.from, opening = -Infinity; at < y.to; at++) {
      const closes = this.codeAt(y, at) === this.codeAt(x, x.from);
      if (closes && at - opening < inY[1] - inY[0]) inY = [opening, at];
      if (this.codeAt(y, at) === this.codeAt(x, x.to - 1)) opening = at;
    }
    const inX = [x.from, x.to - 1];
    const [[i, lastI], [j, lastJ]] = isTurned ? [inY, inX] : [inX, inY];
    this.replaceAll(a.from, i, b.from, j);
    this.add("transpose", i, j);
    this.replaceAll(i + 1, lastI, j + 1, lastJ);
    this.replaceAll(lastI + 1, a.to, lastJ + 1, b.to);
  }

  private replaceAll(fromA: number, toA: number, fromB: number, toB: number): void {
    for (let i = fromA; i < toA; i++) this.add("delete", i, fromB);
    for (let j = fromB; j < toB; j++) this.add("insert", toA, j);
  }

  private add(type: Edit["type"], a: number, b: number): void {
    this.edits.push({ type, a, b, cost: this.model.costOf(type, a, b) });
  }
}

/** A cheapest script between two sequences in a workspace, given their distance. */
export function findScript(
  workspace: Workspace<unknown>,
  model: EditModel,
  a: Span,
  b: Span,
  value: number,
): EditAlignment {
  const [wholeA, wholeB] = [a, b].map(({ address, length }): Stretch => {
    const reversed = workspace.i32.slice(address >> 2, (address >> 2) + length).reverse();
    const backward = workspace.putIntegers(reversed) + 4 * length;
    return { from: 0, to: length, forward: address, backward };
  });
  const finder = new ScriptFinder(workspace, model, Math.max(a.length, b.length));
  finder.solve(wholeA, wholeB, value);
  return { value, edits: finder.edits };
}
