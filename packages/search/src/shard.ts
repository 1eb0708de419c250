import { checkInteger, checkKind } from "./jobs/options.js";

/** One of several even shares of a job. The results of parts 1 to `of`, joined, are the whole. */
export interface Shard {
  /** Which share, from 1. */
  readonly part: number;
  /** How many shares there are. */
  readonly of: number;
}

/** The rows of a shard, given how much work the rows before each one hold. */
export function rowsOf(
  task: string,
  shard: Shard | undefined,
  rows: number,
  workBefore = (row: number): number => row,
): { from: number; to: number } {
  if (shard === undefined) return { from: 0, to: rows };
  const isWhole = shard?.part !== undefined && shard.of !== undefined;
  checkKind(task, "shard", shard, "an object such as { part: 1, of: 4 }", isWhole);
  checkInteger(task, "shard.of", shard.of, 1);
  checkInteger(task, "shard.part", shard.part, 1, shard.of);

  const endOf = (part: number): number => {
    if (part === shard.of) return rows;
    let row = 0;
    while (workBefore(row) * shard.of < workBefore(rows) * part) row++;
    return row;
  };
  return { from: endOf(shard.part - 1), to: endOf(shard.part) };
}

/**
 * Which of `count` rows or queries a shard of `pairwise` or `nearest` does, `to` excluded.
 *
 * @example
 * ```ts
 * shardRange({ part: 2, of: 3 }, 10); // { from: 4, to: 7 }
 * ```
 */
export function shardRange(shard: Shard | undefined, count: number): { from: number; to: number } {
  return rowsOf("shardRange", shard, count);
}
