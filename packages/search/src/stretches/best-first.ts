import type { JobOptions } from "../jobs/options.js";
import { phase } from "../jobs/phase.js";
import { Ranking } from "./ranking.js";

/** A window and its score, which is lower the more it is wanted. */
export type Scored = readonly [start: number, score: number];

/** A choice of the `k` best windows, each more than `exclusion` from all before it. */
export interface Contest {
  readonly k: number;
  readonly exclusion: number;
  /** No higher score is wanted. */
  readonly limit: number;
  /** For each window, a score that its own is not below. The array is used up. */
  readonly bounds: Float64Array;
  /** The true scores of some windows. It may leave out those above the limit. */
  evaluate(starts: Int32Array, limit: number, options: JobOptions): Promise<Scored[]>;
}

const FIRST_ROUND = 32;
const LARGEST_ROUND = 2 ** 18;

/**
 * The highest score that can still be among the k winners.
 *
 * A winner excludes starts in at most two blocks of 2 · exclusion + 1. So if 2k − 1 blocks each hold
 * a score within some limit, one of them is untouched after k − 1 winners, and all k are within it.
 */
class Limit {
  score: number;
  private readonly blocksNeeded: number;
  private readonly blockSize: number;
  private readonly lowestByBlock = new Map<number, number>();

  constructor({ k, exclusion, limit }: Contest) {
    this.score = limit;
    this.blocksNeeded = 2 * k - 1;
    this.blockSize = 2 * exclusion + 1;
  }

  tighten(found: readonly Scored[]): void {
    const { lowestByBlock, blocksNeeded } = this;
    if (blocksNeeded === Infinity) return;
    for (const [start, score] of found) {
      const block = Math.floor(start / this.blockSize);
      if (score < (lowestByBlock.get(block) ?? this.score)) lowestByBlock.set(block, score);
    }
    if (lowestByBlock.size < blocksNeeded) return;
    this.score = Float64Array.from(lowestByBlock.values()).sort()[blocksNeeded - 1];
  }
}

/** Takes out of the ranking the bounds among its `size` best scores, as far as the limit. */
function takeBounds(
  ranking: Ranking,
  isExact: Uint8Array,
  size: number,
  limit: number,
): Int32Array {
  const starts: number[] = [];
  const passedOver: Scored[] = [];
  for (let start; size-- > 0 && (start = ranking.best(limit)) >= 0; ranking.set(start, Infinity)) {
    if (isExact[start]) passedOver.push([start, ranking.scoreAt(start)]);
    else starts.push(start);
  }
  for (const [start, score] of passedOver) ranking.set(start, score);
  return Int32Array.from(starts);
}

/**
 * The winners, best first, from as few true scores as it can. The ranking starts with the bounds.
 * While a bound leads it, a round of the best bounds is replaced by true scores; a true score that
 * leads it is the next winner.
 */
export async function bestFirst(contest: Contest, options: JobOptions): Promise<Scored[]> {
  const { k, exclusion, bounds } = contest;
  const count = bounds.length;
  const ranking = new Ranking(bounds);
  const isExact = new Uint8Array(count);
  const limit = new Limit(contest);
  const winners: Scored[] = [];
  let size = FIRST_ROUND;
  let evaluated = 0;

  for (let start; winners.length < k && (start = ranking.best(limit.score)) >= 0;) {
    if (isExact[start]) {
      winners.push([start, ranking.scoreAt(start)]);
      ranking.removeAround(start, exclusion);
      continue;
    }
    const starts = takeBounds(ranking, isExact, size, limit.score);
    const round = phase(options, evaluated / count, (evaluated += starts.length) / count);
    const found = await contest.evaluate(starts, limit.score, round);
    for (const [at, score] of found) {
      isExact[at] = 1;
      ranking.set(at, score);
    }
    limit.tighten(found);
    size = Math.min(2 * size, LARGEST_ROUND);
  }
  options.onProgress?.({ done: 1, total: 1 });
  return winners;
}
