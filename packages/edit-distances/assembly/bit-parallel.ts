// What the kernels of Levenshtein, OSA and Indel export. See recurrences.ts.

export { sweepShelf } from "./lanes";
export { bestEndings, distance, tableRow } from "./pair";
export { numberSymbols, shelve } from "./shelf";
export { fillSieve, listFeatures, measureSurvivors, sift } from "./sieve";
export { slice, sweepSlices } from "./slices";
export { sweepStripe, useMemory } from "./stripe";
export { widen } from "./text";
