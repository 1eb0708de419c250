import type { SymbolList } from "@seqsim/core";
import { Alphabet, type TextSpace } from "../alphabet.js";

/**
 * Costs by pair of symbols: `table[from][to]`. The empty string stands for no symbol, so
 * `table[""][to]` is an insertion and `table[from][""]` a deletion. An entry holds one way only.
 */
export type CostTable = Readonly<Record<string, Readonly<Record<string, number>>>>;

export interface CostOptions {
  readonly insertion: number;
  readonly deletion: number;
  readonly substitution: number;
  readonly costs: CostTable | undefined;
}

export const MAX_COST = 1e100;
export const MAX_TABLE_SYMBOLS = 1000;
/** Proving the triangle inequality takes time cubic in the symbols. */
const MAX_PROVEN_SYMBOLS = 256;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

const keysOf = (table: CostTable): Set<string> =>
  new Set(Object.entries(table).flatMap(([from, line]) => [from, ...Object.keys(line)]));

export function isCostTable(value: unknown): value is CostTable {
  const isLine = ([from, line]: [string, unknown]): boolean =>
    isRecord(line) &&
    Object.entries(line).every(
      ([to, cost]) => typeof cost === "number" && cost >= 0 && cost <= (to === from ? 0 : MAX_COST),
    );
  return (
    isRecord(value) &&
    Object.entries(value).every(isLine) &&
    keysOf(value as CostTable).size <= MAX_TABLE_SYMBOLS
  );
}

/** A key names a string, and also the integer that it spells, if any. */
function symbolsNamed(key: string): (string | number)[] {
  if (key === "") return [];
  return Number.isInteger(Number(key)) && String(Number(key)) === key ? [key, Number(key)] : [key];
}

/** The least and the greatest of some costs. */
type Range = readonly [least: number, greatest: number];

/** The options as one square matrix, laid out as assembly/weighted.kernel.ts describes. */
export class Costs {
  /** The line of each symbol that the table names. */
  readonly listed: Map<string | number, number>;
  /** The line for no symbol, which is the last. */
  readonly none: number;
  readonly matrix: Float64Array;
  readonly insertions: Range;
  readonly deletions: Range;
  readonly substitutions: Range;

  constructor({ insertion, deletion, substitution, costs = {} }: CostOptions) {
    const symbols = [...keysOf(costs)].flatMap(symbolsNamed);
    this.listed = new Map(symbols.map((symbol, line) => [symbol, line]));
    const none = (this.none = symbols.length + 1);
    const width = none + 1;
    const matrix = (this.matrix = new Float64Array(width * width).fill(substitution));
    matrix.fill(insertion, none * width);
    for (let from = 0; from < none; from++) matrix[from * width + none] = deletion;
    matrix[none * width + none] = 0;

    const linesOf = (key: string): number[] =>
      key === "" ? [none] : symbolsNamed(key).map((symbol) => this.listed.get(symbol)!);
    for (const [fromKey, line] of Object.entries(costs)) {
      for (const [toKey, cost] of Object.entries(line)) {
        for (const from of linesOf(fromKey))
          for (const to of linesOf(toKey)) matrix[from * width + to] = cost;
      }
    }
    this.insertions = this.rangeOf(none, width, 0, none);
    this.deletions = this.rangeOf(0, none, none, width);
    this.substitutions = this.rangeOf(0, none, 0, none);
  }

  /** The cost from one line to another. On the diagonal, that between two symbols of one line. */
  at(from: number, to: number): number {
    return this.matrix[from * (this.none + 1) + to];
  }

  isSymmetric(): boolean {
    return this.holdsForAll((x, y) => this.at(x, y) === this.at(y, x));
  }

  /** The distance obeys the inequality just if its values on single symbols and on none do. */
  obeysTriangle(): boolean {
    const { none } = this;
    if (none > MAX_PROVEN_SYMBOLS + 1) return false;
    return this.holdsForAll((x, z) => {
      const direct = Math.min(this.at(x, z), this.at(x, none) + this.at(none, z));
      const isSame = x === z && x !== none - 1;
      for (let y = 0; y < none && !isSame; y++) {
        if (direct * (1 - 1e-15) > this.at(x, y) + this.at(y, z)) return false;
      }
      return true;
    });
  }

  /** What it costs at most to replace one sequence by another, symbol by symbol or as a whole. */
  maximum(n: number, m: number): number {
    const [insertion, deletion] = [this.insertions[1], this.deletions[1]];
    const replacement = Math.min(this.substitutions[1], insertion + deletion);
    return Math.min(n, m) * replacement + (n > m ? (n - m) * deletion : (m - n) * insertion);
  }

  /** What the gap between two lengths costs at least, less a margin for rounding. */
  minimum(n: number, m: number): number {
    return (n > m ? (n - m) * this.deletions[0] : (m - n) * this.insertions[0]) * (1 - 1e-9);
  }

  /** How far from the corners' diagonals a script of this cost can stray, and 1 more for rounding. */
  slackFor(n: number, m: number, cost: number): number {
    const detour = this.insertions[0] + this.deletions[0];
    const steps = detour > 0 ? Math.floor((cost - this.minimum(n, m)) / detour) + 1 : Infinity;
    return Math.max(Math.min(steps, n, m), 0);
  }

  private holdsForAll(rule: (from: number, to: number) => boolean): boolean {
    for (let from = 0; from <= this.none; from++) {
      for (let to = 0; to <= this.none; to++) if (!rule(from, to)) return false;
    }
    return true;
  }

  private rangeOf(top: number, bottom: number, left: number, right: number): Range {
    let [least, greatest] = [Infinity, 0];
    for (let from = top; from < bottom; from++) {
      for (let to = left; to < right; to++) {
        least = Math.min(least, this.at(from, to));
        greatest = Math.max(greatest, this.at(from, to));
      }
    }
    return [least, greatest];
  }
}

const built = /* @__PURE__ */ new WeakMap<CostOptions, Costs>();

/** A measure passes the same object for as long as its options stay the same. */
export function costsOf(options: CostOptions): Costs {
  if (!built.has(options)) built.set(options, new Costs(options));
  return built.get(options)!;
}

/** Codes each listed symbol by its line, and the others after them. */
export class ListedAlphabet extends Alphabet {
  private readonly listed: Costs["listed"];

  constructor({ listed }: Costs) {
    super();
    this.listed = listed;
  }

  override write(sequence: SymbolList, workspace: TextSpace, address: number): number {
    const { listed } = this;
    if (listed.size === 0) return super.write(sequence, workspace, address);
    const codes = workspace.i32;
    const start = address >> 2;
    let end = start;
    for (const symbol of sequence)
      codes[end++] = listed.get(symbol) ?? listed.size + this.codeOf(symbol);
    return end - start;
  }
}
