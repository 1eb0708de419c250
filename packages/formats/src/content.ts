import type { Timeline } from "./timeline.js";
import type { Layout } from "./types.js";

interface BaseContent {
  readonly names: readonly string[];
  readonly labels?: readonly string[];
  readonly layout?: Layout;
  readonly details?: Readonly<Record<string, string>>;
  readonly notices?: readonly string[];
  /** Set by a reader that has applied the address's name itself. */
  readonly choice?: { readonly index?: number };
}

export interface SymbolContent extends BaseContent {
  readonly kind: "symbols";
  readonly sequences: readonly (string | readonly string[])[];
}

export interface SeriesContent extends BaseContent {
  readonly kind: "series";
  /** The channels of a series, oldest sample first, with NaN where a value is missing. */
  readonly channelsAt: (index: number) => readonly Float64Array[];
  readonly timelineOf?: (index: number) => Timeline | undefined;
  /** Where a sample stands in the file, for an error. It may be slow. */
  readonly locate: (index: number, channel: number, position: number) => string;
}

/** All that a reader found in a file, before the address and the policy for gaps are applied. */
export type Content = SymbolContent | SeriesContent;
