/**
 * Time series as words: PAA, SAX and MINDIST.
 *
 * @module @seqsim/symbolic-sax
 */
export { breakpointsOf } from "./breakpoints.js";
export { mindist } from "./mindist.js";
export { paa } from "./paa.js";
export { symbolicSax } from "./plugin.js";
export { sax } from "./sax.js";
export { slidingSax, type SlidingSaxOptions } from "./sliding-sax.js";
export type { Word } from "./word.js";
