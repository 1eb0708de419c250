import type { Plugin } from "@seqsim/core";
import { mindist } from "./mindist.js";
import { paa } from "./paa.js";
import { sax } from "./sax.js";

/** This package's measure and transforms, for `Registry.use`. */
export const symbolicSax: Plugin = {
  name: "@seqsim/symbolic-sax",
  measures: [mindist],
  transforms: [paa, sax],
};
