// Gaps between counts of q-grams, for a query against many items, and what MREED adds to them.
// Arrays by item are padded to a multiple of 16 items.

export { countGrams, insertCounts, surveyCounts, writeGaps } from "./gram-index";
export { mirrorRow } from "./mirror";
export { widen } from "./text";
export { listWinners, useTerms } from "./winners";
