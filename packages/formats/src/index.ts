/**
 * Reads sequences from CSV, UCR, .ts, ARFF, FASTA, JSON and word lists, as people save them.
 *
 * @module @seqsim/formats
 */
export { parseAddress } from "./address.js";
export { commonRows } from "./common-rows.js";
export { limits } from "./limits.js";
export { readingOptions, type Address, type ReadOptions, type SampleRange } from "./options.js";
export { readSequences } from "./read.js";
export type { Axis, Format, Layout, ReadSequence, SequenceSet } from "./types.js";
