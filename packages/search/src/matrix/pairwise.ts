import type { AnyMeasure, Input, InputKind, NumberArray } from "@seqsim/core";
import { badCall, checkCutoff, Engine, overLimit } from "@seqsim/core/engine";
import { checkJobOptions, checkKind } from "../jobs/options.js";
import { runJob } from "../jobs/run.js";
import { setsMayStall } from "../jobs/stall.js";
import { ARRAYS, nameOfArray } from "./cells.js";
import { matrixJob } from "./job.js";
import { mirror } from "./mirror.js";
import { checkSet, pairsAbove, prepareTable, secondSetAndOptions, TABLE_OPTIONS } from "../sets.js";
import type { TableOptions } from "../sets.js";
import { rowsOf } from "../shard.js";

/** The values of all pairs. */
export interface Matrix<Values extends NumberArray = Float64Array> {
  /** The number of rows: the sequences of the first set, or of its shard. */
  readonly rows: number;
  /** The number of columns: the sequences of the second set. */
  readonly columns: number;
  /** Row after row: `measure(a[i], b[j])` is at `i * columns + j`. */
  readonly values: Values;
}

/** What {@link pairwise} takes. */
export interface PairwiseOptions<Values extends NumberArray = Float64Array> extends TableOptions {
  /** A worse value becomes `Infinity` under a metric and `-Infinity` under a similarity. */
  readonly cutoff?: number;
  /**
   * The array to fill, of rows × columns cells. A value that it cannot hold is an error, though a
   * `Float32Array` may round.
   */
  readonly out?: Values;
}

const TASK = "pairwise";
const MAX_CELLS = 2 ** 28;

function checkRoom(rows: number, columns: number, out: NumberArray | undefined): void {
  const cells = rows * columns;
  if (out === undefined) {
    if (cells <= MAX_CELLS) return;
    const gibibytes = (count: number): string => `${+((count * 8) / 2 ** 30).toFixed(2)} GiB`;
    const cause =
      `a matrix of ${rows} × ${columns} values takes ${gibibytes(cells)}, ` +
      `and the limit is ${gibibytes(MAX_CELLS)}.`;
    const cure = "Ask only for the pairs within a cutoff (pairsWithin), or do it in shards.";
    throw Object.assign(overLimit(`${TASK}: ${cause} ${cure}`), {
      advice: { cause, options: ["cutoff", "shard"] },
    });
  }
  const isArray = ArrayBuffer.isView(out) && nameOfArray(out) in ARRAYS;
  checkKind(TASK, "out", out, `one of ${Object.keys(ARRAYS).join(", ")}`, isArray);
  if (out.length === cells) return;
  throw badCall(`${TASK}: out has ${out.length} cells, but ${rows} × ${columns} needs ${cells}.`);
}

/**
 * The value of every pair in a set.
 *
 * @throws RangeError at once for more than 2²⁸ cells (2 GiB), unless `out` is given.
 * @example
 * ```ts
 * const { values } = await pairwise(levenshtein, ["cat", "cot", "dog"]);
 * values; // [0, 1, 3, 1, 0, 2, 3, 2, 0]
 * ```
 */
export function pairwise<Kind extends InputKind, Values extends NumberArray = Float64Array>(
  measure: AnyMeasure<Kind>,
  set: readonly Input<NoInfer<Kind>>[],
  options?: PairwiseOptions<Values>,
): Promise<Matrix<Values>>;
/** The value of each sequence of `a` against each of `b`. */
export function pairwise<Kind extends InputKind, Values extends NumberArray = Float64Array>(
  measure: AnyMeasure<Kind>,
  a: readonly Input<NoInfer<Kind>>[],
  b: readonly Input<NoInfer<Kind>>[] | undefined,
  options?: PairwiseOptions<Values>,
): Promise<Matrix<Values>>;
export async function pairwise(
  measure: AnyMeasure,
  a: readonly unknown[],
  second?: unknown,
  third?: PairwiseOptions<NumberArray>,
): Promise<Matrix<NumberArray>> {
  const engine = new Engine(TASK, measure);
  const [b, options] = secondSetAndOptions(second, third);
  checkJobOptions(TASK, options, ["cutoff", "out", ...TABLE_OPTIONS]);
  const { cutoff = engine.worst, shard } = options;
  checkCutoff(TASK, cutoff);
  checkSet(TASK, "row", a);
  if (b !== undefined) checkSet(TASK, "column", b);
  const { from, to } = rowsOf(TASK, shard, a.length);
  const [height, width] = [to - from, (b ?? a).length];
  checkRoom(height, width, options.out);

  const [rows, columns, fail] = await prepareTable(TASK, engine, a, b, options);
  const out = options.out ?? new Float64Array(height * width);
  const isSymmetric = rows === columns && height === width && engine.traits.symmetric;
  const arrayName = nameOfArray(out);
  const plan = {
    engine,
    data: { rows: rows.slice(from, to), columns, firstRow: from, cutoff, arrayName, isSymmetric },
    local: { out },
    units: height,
    workBefore: (row: number) => (isSymmetric ? pairsAbove(row, width) + row : row),
    mayStall: () => setsMayStall(engine, rows, columns),
  };
  await runJob(matrixJob, plan, options, ({ from: top, to: bottom, part }) => {
    if (part) out.set(part, top * width);
    if (isSymmetric) mirror(out, width, top, bottom);
  }).catch(fail);
  return { rows: height, columns: width, values: out };
}
