import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { Engine } from "@seqsim/core/engine";
import { checkJobOptions, requireCutoff } from "../jobs/options.js";
import { streamJob } from "../jobs/run.js";
import { setsMayStall } from "../jobs/stall.js";
import { pairsAbove, prepareTable, secondSetAndOptions, TABLE_OPTIONS } from "../sets.js";
import type { TableOptions } from "../sets.js";
import { rowsOf } from "../shard.js";
import { pairsJob } from "./job.js";

/** Two sequences that are within a cutoff of each other. */
export interface Pair {
  /** The index in the first set. */
  row: number;
  /** The index in the second set, or in the first if there is only one. */
  column: number;
  /** `measure(a[row], b[column])`. */
  value: number;
}

/** What {@link pairsWithin} takes. */
export interface PairsOptions extends TableOptions {
  /** The worst value to keep. */
  readonly cutoff: number;
}

/**
 * Streams the pairs of one set that are within a cutoff, by row and then by column. No sequence is
 * paired with itself, and a symmetric measure gives each pair once, with `row < column`.
 *
 * Memory does not grow with the number of pairs: the job waits for a slow reader, and ends when the
 * reader leaves the loop.
 *
 * @example
 * ```ts
 * const close = [];
 * for await (const pair of pairsWithin(levenshtein, ["cat", "dog", "cot"], { cutoff: 1 })) {
 *   close.push(pair);
 * }
 * close; // [{ row: 0, column: 2, value: 1 }]
 * ```
 */
export function pairsWithin<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  set: readonly Input<NoInfer<Kind>>[],
  options: PairsOptions,
): AsyncGenerator<Pair, void, void>;
/** Streams the pairs of a sequence of `a` and one of `b` that are within a cutoff. */
export function pairsWithin<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  a: readonly Input<NoInfer<Kind>>[],
  b: readonly Input<NoInfer<Kind>>[] | undefined,
  options: PairsOptions,
): AsyncGenerator<Pair, void, void>;
export async function* pairsWithin(
  measure: AnyMeasure,
  a: readonly unknown[],
  second: unknown,
  third?: PairsOptions,
): AsyncGenerator<Pair, void, void> {
  const task = "pairsWithin";
  const engine = new Engine(task, measure);
  const [b, options] = secondSetAndOptions(second, third);
  checkJobOptions(task, options, ["cutoff", ...TABLE_OPTIONS]);
  const { cutoff, shard, signal } = options;
  requireCutoff(task, cutoff);
  const [rows, columns, fail] = await prepareTable(task, engine, a, b, options);

  const region = b ? "all" : engine.traits.symmetric ? "upper" : "off-diagonal";
  const before = (row: number): number => (region === "upper" ? pairsAbove(row, rows.length) : row);
  const { from, to } = rowsOf(task, shard, rows.length, before);
  const plan = {
    engine,
    data: { rows, columns, firstRow: from, cutoff, region } as const,
    units: to - from,
    workBefore: (unit: number) => before(from + unit) - before(from),
    mayStall: () => setsMayStall(engine, rows, columns),
  };
  try {
    for await (const { part } of streamJob(pairsJob, plan, options)) {
      for (let at = 0; at < part.length; at += 3) {
        signal?.throwIfAborted();
        yield { row: part[at], column: part[at + 1], value: part[at + 2] };
      }
    }
  } catch (error) {
    fail(error);
  }
}
