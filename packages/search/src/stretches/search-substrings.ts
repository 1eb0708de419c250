import { badData, Engine, lengthOf } from "@seqsim/core/engine";
import type { JobOptions } from "../jobs/options.js";
import { completeInTurns } from "../jobs/pace.js";
import { phase } from "../jobs/phase.js";
import { runJob } from "../jobs/run.js";
import { mayStall, setsMayStall, type Extent } from "../jobs/stall.js";
import { matrixJob } from "../matrix/job.js";
import { rewrite } from "./rewrite.js";
import type { Match, Quest } from "./search.js";
import { trackOf } from "./track.js";
import { countBlocks, endsJob, sweptLength, type EndsData } from "./substring-ends.js";
import { matchesJob, type Choice } from "./substring-matches.js";
import { bareStretch } from "./windows.js";

/** Enough to hide the cost of a call of the capability. */
const BLOCKS_PER_SWEEP = 1024;
/** A query's first so many symbols are quick to find, and seldom found in the wrong place. */
const HEAD_LENGTH = 64;
const MIN_GUESSED_LENGTH = 8 * HEAD_LENGTH;

async function findMatches(
  engine: Engine,
  ends: EndsData,
  choice: Choice,
  options: JobOptions,
): Promise<Match[]> {
  const size = ends.blocksPerUnit;
  const extentOfOne = (length: number): Extent => ({ count: 1, longest: length, total: length });
  const plan = {
    engine,
    mayStall: () =>
      mayStall(engine, extentOfOne(lengthOf(ends.query)), extentOfOne(sweptLength(engine, ends))),
  };
  const scores = new Float64Array(countBlocks(ends.track.length));
  const scoring = { ...plan, data: ends, units: Math.ceil(scores.length / size) };
  await runJob(endsJob, scoring, phase(options, 0, 0.9), ({ from, part }) =>
    scores.set(part, from * size),
  );
  let matches: Match[] = [];
  const choosing = { ...plan, data: { ...choice, ends, scores }, units: 1 };
  await runJob(matchesJob, choosing, phase(options, 0.9, 1), ({ part }) => (matches = part));
  return matches;
}

/** A cutoff that keeps the best match: the value of the stretch that starts most like the query. */
async function guessCutoff(engine: Engine, data: EndsData, options: JobOptions): Promise<number> {
  const { track, query, cutoff } = data;
  const head = bareStretch(
    engine,
    trackOf("search", "symbols", query, "the query"),
    0,
    HEAD_LENGTH,
  );
  const forHead = { ...data, query: head, reach: 2 * HEAD_LENGTH, cutoff: engine.worst };
  const best = { k: 1, exclusion: 0, textLength: track.length };
  const [found] = await findMatches(engine, forHead, best, phase(options, 0, 0.5));
  if (!found) return cutoff;

  const end = Math.min(found.start + lengthOf(query), track.length);
  const [rows, columns] = [[query], [bareStretch(engine, track, found.start, end)]];
  const plan = {
    engine,
    data: {
      rows,
      columns,
      firstRow: 0,
      cutoff,
      arrayName: "Float64Array",
      isSymmetric: false,
    } as const,
    units: 1,
    mayStall: () => setsMayStall(engine, rows, columns),
  };
  let value = engine.worst;
  await runJob(matrixJob, plan, phase(options, 0.5, 1), ({ part }) => ([value] = part!));
  return value === engine.worst ? cutoff : value;
}

/** Searches stretches of any length, or gives `undefined` if the measure cannot. */
export async function searchSubstrings(
  quest: Quest,
  options: JobOptions,
): Promise<Match[] | undefined> {
  const { query, length, track, k, exclusion, cutoff } = quest;
  const { definition, options: own, transforms, last, worst } = quest.engine;
  // Nothing meets this cutoff, so that asking whether the measure can costs little.
  if (!("symbols" in track) || !definition.substrings?.(query, query, own.settled, -worst))
    return undefined;
  if (lengthOf(query) === 0) throw badData("search: the transforms leave nothing of the query.");

  const { signal } = options;
  const rewritten =
    transforms.length > 0 ? await completeInTurns(rewrite(quest.engine, track), signal) : undefined;
  const engine = rewritten ? new Engine("search", last) : quest.engine;
  const isBare = engine.transforms.length === 0;
  const reach = 2 * Math.max(length, lengthOf(query));
  const blocksPerUnit = isBare ? Math.max(BLOCKS_PER_SWEEP, countBlocks(reach)) : 1;
  const isBestOnly = k === 1;
  const data = {
    query,
    track: rewritten?.track ?? track,
    reach,
    cutoff,
    isBestOnly,
    blocksPerUnit,
  };
  if (isBestOnly && isBare && lengthOf(query) >= MIN_GUESSED_LENGTH) {
    data.cutoff = await guessCutoff(engine, data, phase(options, 0, 0.1));
  }
  const choice = { k, exclusion, textLength: track.length, rewritten };
  return findMatches(engine, data, choice, phase(options, 0.1, 1));
}
