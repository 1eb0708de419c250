import type { Prepared } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Track } from "./track.js";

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
