import type { Plugin } from "@seqsim/core";
import { lcss } from "./lcss.js";
import { linearLcss } from "./linear-lcss.js";

/** The measures of this package, for a registry. */
export const lcssSimilarity: Plugin = {
  name: "@seqsim/lcss-similarity",
  measures: [lcss, linearLcss],
};
