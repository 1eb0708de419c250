import type { NumberArray, Prepared, Substrings } from "@seqsim/core";
import { lengthOf, type Engine } from "@seqsim/core/engine";
import type { Job, Steps } from "../jobs/job.js";
import { cut, type Text } from "./track.js";
import { bareStretch } from "./windows.js";

export interface EndsData {
  query: Prepared;
  track: Text;
  /** No match is longer. */
  reach: number;
  /** Matches that are worse than this do not matter. */
  cutoff: number;
  /** Whether those that are worse than another do not matter either. */
  isBestOnly: boolean;
  blocksPerUnit: number;
}

/** Matches in the text from `offset` on. Only those that end from `firstEnd` on count. */
interface Ends {
  found: Substrings;
  offset: number;
  firstEnd: number;
}

// Only the best score of each block of ends is kept. A block that leads is computed again.
const BLOCK = 64;

export const countBlocks = (length: number): number => Math.ceil(length / BLOCK);

/** At most how many symbols the query meets between two pauses. */
export function sweptLength(engine: Engine, { track, reach, blocksPerUnit }: EndsData): number {
  return engine.transforms.length > 0
    ? reach ** 2
    : Math.min(track.length, reach + blocksPerUnit * BLOCK);
}

/** As the `substrings` capability, for transforms that must see each stretch on its own. */
function* tryEveryStretch(
  engine: Engine,
  { query, track, reach }: EndsData,
  offset: number,
  from: number,
  to: number,
): Steps<Substrings> {
  const values = new Float64Array(to - offset + 1).fill(engine.worst);
  const starts = new Int32Array(values.length);
  for (let end = from + 1; end <= to; end++) {
    const at = end - offset;
    // Lengths count after the transforms, so that a match does not begin with what they drop.
    let longest = -1;
    for (let start = end - 1; start >= Math.max(0, end - reach); start--) {
      const stretch = engine.prepare(cut(track, start, end), () => `the stretch at ${start}`);
      const value = engine.compute(query, stretch, values[at]);
      if (value === engine.worst || (value === values[at] && lengthOf(stretch) <= longest))
        continue;
      values[at] = value;
      starts[at] = start - offset;
      longest = lengthOf(stretch);
    }
    yield;
  }
  return { values, startOf: (end) => starts[end] };
}

/** The best match at each end in some blocks. */
export function* endsIn(
  engine: Engine,
  data: EndsData,
  block: number,
  blocks: number,
): Steps<Ends> {
  const { definition, options, transforms } = engine;
  const { query, track, reach, cutoff } = data;
  const from = block * BLOCK;
  const to = Math.min(from + blocks * BLOCK, track.length);
  const offset = Math.max(0, from - reach);
  const found =
    transforms.length > 0
      ? yield* tryEveryStretch(engine, data, offset, from, to)
      : definition.substrings!(
          query,
          bareStretch(engine, track, offset, to),
          options.settled,
          cutoff,
        )!;
  return { found, offset, firstEnd: from - offset + 1 };
}

/** The lowest score in the block that begins at `from`, of those over `floor` and up to `limit`. */
export function lowestScore(
  sign: number,
  values: NumberArray,
  from: number,
  floor: number,
  limit: number,
): number {
  let lowest = Infinity;
  for (let end = from, to = Math.min(from + BLOCK, values.length); end < to; end++) {
    const score = sign * values[end];
    if (score > limit) continue;
    if (score < lowest && score > floor) lowest = score;
  }
  return lowest;
}

/** For each block of ends, the score of its best match that matters. A score is `sign * value`. */
export const endsJob: Job<EndsData, Float64Array> = {
  name: "substring-ends",
  prepares: true,
  start(engine, data) {
    const { sign } = engine;
    const size = data.blocksPerUnit;
    let limit = sign * data.cutoff;
    return {
      *run(from, to) {
        const blocks = Math.min(to * size, countBlocks(data.track.length)) - from * size;
        const scores = new Float64Array(blocks);
        for (let at = 0; at < blocks; at += size) {
          const wanted = { ...data, cutoff: sign * limit };
          const { found, firstEnd } = yield* endsIn(engine, wanted, from * size + at, size);
          for (let i = 0; i < size && at + i < blocks; i++) {
            const first = firstEnd + i * BLOCK;
            scores[at + i] = lowestScore(sign, found.values, first, -Infinity, limit);
            if (data.isBestOnly) limit = Math.min(limit, scores[at + i]);
          }
          yield;
        }
        return scores;
      },
    };
  },
};
