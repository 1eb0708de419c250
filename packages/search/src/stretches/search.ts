import type { AnyMeasure, Input, InputKind, Prepared } from "@seqsim/core";
import { badData, type Engine } from "@seqsim/core/engine";
import { checkInteger, checkJobOptions, type JobOptions } from "../jobs/options.js";
import { wantedBy } from "../nearest/neighbors.js";
import { windowEngine } from "./normalize.js";
import { searchSubstrings } from "./search-substrings.js";
import { searchWindows } from "./search-windows.js";
import { trackOf, type Track } from "./track.js";
import { defaultExclusion } from "./windows.js";

/** What {@link search} takes. */
export interface SearchOptions extends JobOptions {
  /** How many places: by default 1, or all that are within the cutoff if there is one. */
  readonly k?: number;
  /** Leaves out what is worse than this. */
  readonly cutoff?: number;
  /** Places start more than this far apart. By default, a quarter of the query's length, rounded up. */
  readonly exclusion?: number;
  /** Whether to z-normalise the query and each window. By default, true for series. */
  readonly normalize?: boolean;
}

/** A place where a query was found. In a string, positions count code points. */
export interface Match {
  /** The first position of the stretch. */
  start: number;
  /** The position after its last. */
  end: number;
  /** `measure(query, stretch)`. */
  value: number;
}

/** A search whose arguments have been checked, and its defaults filled in. */
export interface Quest {
  readonly engine: Engine;
  readonly query: Prepared;
  /** The length of the query, before any transform. */
  readonly length: number;
  readonly track: Track;
  readonly k: number;
  readonly cutoff: number;
  readonly exclusion: number;
}

/**
 * Finds a query in a long series or text: the `k` best places, or all within a cutoff, best first.
 * Each place is the best one that starts more than `exclusion` from all those before it.
 *
 * The stretches compared have the query's length, unless the measure can match substrings of any
 * length, as `levenshtein` can.
 *
 * @throws RangeError if the query is empty, or is longer than a series that it must fit in.
 * @example
 * ```ts
 * await search(euclidean, [0, 1, 0], [5, 4, 3, 5, 3, 2]); // [{ start: 2, end: 5, value: 0 }]
 * await search(levenshtein, "needle", "hay nedle hay"); // [{ start: 4, end: 9, value: 1 }]
 * ```
 */
export async function search<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  query: Input<NoInfer<Kind>>,
  series: Input<NoInfer<Kind>>,
  options: SearchOptions = {},
): Promise<Match[]> {
  const task = "search";
  checkJobOptions(task, options, ["k", "cutoff", "exclusion", "normalize"]);
  const engine = windowEngine(task, measure, options.normalize, true);
  const { k, cutoff = engine.worst } = wantedBy(task, {
    k: options.k ?? (options.cutoff === undefined ? 1 : Infinity),
    cutoff: options.cutoff,
  });
  checkInteger(task, "exclusion", options.exclusion, 0);
  const { length } = trackOf(task, measure.input, query, "the query");
  if (length === 0) throw badData(`${task}: the query is empty.`);
  const { exclusion = defaultExclusion(length) } = options;

  const quest = {
    engine,
    query: engine.prepare(query, "the query"),
    length,
    track: trackOf(task, measure.input, series, "the series"),
    k,
    cutoff,
    exclusion,
  };
  return (await searchSubstrings(quest, options)) ?? searchWindows(quest, options);
}
