import type { Prepared } from "@seqsim/core";
import { badData, describeValue, type Engine, type Side } from "@seqsim/core/engine";
import { blame } from "./blame.js";
import type { JobOptions } from "./jobs/options.js";
import { mapInTurns } from "./jobs/pace.js";
import type { Shard } from "./shard.js";

/** What the jobs on all pairs of rows and columns take. */
export interface TableOptions extends JobOptions {
  /** Does only a share of the rows. */
  readonly shard?: Shard;
  /** What errors call the sequences of the first set, in place of "row 3". */
  readonly rowNames?: readonly string[];
  /** What errors call the sequences of the second set, in place of "column 3". */
  readonly columnNames?: readonly string[];
}

export const TABLE_OPTIONS = ["shard", "rowNames", "columnNames"];

/** Throws unless a set is an array. */
export function checkSet(task: string, noun: string, set: unknown): void {
  if (Array.isArray(set)) return;
  throw badData(
    `${task}: needs an array with a sequence for each ${noun}, not ${describeValue(set)}. ` +
      `Put a single sequence in brackets.`,
    TypeError,
  );
}

/** For what outlives the caller's use of a buffer, since preparing copies only to convert. */
export function copyOf<Value>(sequence: Value): Value {
  if (Array.isArray(sequence)) return sequence.map(copyOf) as Value;
  const isTyped = ArrayBuffer.isView(sequence) && "length" in sequence;
  // Not its own `slice`, which in a Buffer copies nothing.
  return isTyped ? (Uint8Array.prototype.slice.call(sequence) as Value) : sequence;
}

/**
 * A set as `Engine.prepareAll` takes it. Errors name a sequence by `names`, or as "query 3". The list
 * is copied, because the caller may add to it or sort it while the job runs.
 */
export function sideOf(
  task: string,
  noun: string,
  sequences: readonly unknown[],
  names?: readonly string[],
): Side {
  checkSet(task, noun, sequences);
  return { sequences: sequences.slice(), place: (index) => names?.[index] ?? `${noun} ${index}` };
}

/** As `Engine.prepareAll`, but an abort gets through between one sequence and the next. */
export async function prepareSides(
  engine: Engine,
  sides: readonly Side[],
  signal: AbortSignal | undefined,
): Promise<Prepared[][]> {
  if (!signal) return engine.prepareAll(...sides);
  const prepare = engine.preparer();
  const prepared: Prepared[][] = [];
  for (const side of sides) {
    prepared.push(await mapInTurns(side.sequences, (_, index) => prepare(side, index), signal));
  }
  return prepared;
}

export const isPlainObject = (value: unknown): boolean =>
  Object.prototype.toString.call(value) === "[object Object]";

/** Sorts out the arguments `(b?, options?)`. */
export function secondSetAndOptions<Options>(
  second: unknown,
  third: Options | undefined,
): [readonly unknown[] | undefined, Partial<Options>] {
  if (isPlainObject(second) && third === undefined) return [undefined, second as Partial<Options>];
  return [second as unknown[] | undefined, third ?? {}];
}

/**
 * Prepares the rows and the columns, which are the same array if there is no second set.
 * `fail` throws a job's error again, with the pair named.
 */
export async function prepareTable(
  task: string,
  engine: Engine,
  a: readonly unknown[],
  b: readonly unknown[] | undefined,
  { rowNames, columnNames, signal }: TableOptions,
): Promise<[rows: Prepared[], columns: Prepared[], fail: (error: unknown) => never]> {
  const sides = [sideOf(task, "row", a, rowNames)];
  if (b !== undefined && b !== a) sides.push(sideOf(task, "column", b, columnNames));
  const [rows, columns = rows] = await prepareSides(engine, sides, signal);
  const lineups = [rows, columns].map((items, i) => ({
    items,
    place: (sides[i] ?? sides[0]).place,
  }));
  return [rows, columns, (error) => blame(error, lineups[0], lineups[1])];
}

/** The pairs that the rows before `row` hold, right of the diagonal of a square of this size. */
export const pairsAbove = (row: number, size: number): number => (row * (2 * size - row - 1)) / 2;
