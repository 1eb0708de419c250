export { addEnvelopeCosts } from "./windows/envelope-bounds";
export {
  addNormalized,
  addRaw,
  correlate,
  takeRoots,
  transformQuery,
} from "./windows/euclidean-bounds";
export { BAND, setUpJoin } from "./windows/join-state";
export { findMoments, findScales, isInRange } from "./windows/moments";
export { MAX_DRIFT, setUpNormalized, sweepNormalized } from "./windows/normalized-join";
export { sweepRaw } from "./windows/raw-join";

// Exported only so that they are not inlined: V8 optimises a function for its next call.
export { nextClose } from "./windows/join-state";
export { advanceNormalized } from "./windows/normalized-join";
export { advanceRaw } from "./windows/raw-join";
