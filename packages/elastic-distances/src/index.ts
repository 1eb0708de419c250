/**
 * Distances between time series: Euclidean, DTW and their kin, and the transforms that go before
 * them.
 *
 * @module @seqsim/elastic-distances
 */
export { adtw } from "./adtw.js";
export { seriesCandidates } from "./candidates.js";
export { derivative } from "./derivative.js";
export { diff } from "./diff.js";
export { dtw } from "./dtw.js";
export { edr } from "./edr.js";
export { erp } from "./erp.js";
export { euclidean } from "./euclidean.js";
export { frechet } from "./frechet.js";
export { log } from "./log.js";
export { manhattan } from "./manhattan.js";
export { msm } from "./msm.js";
export { resample } from "./resample.js";
export { scaleChannels } from "./scale-channels.js";
export { twe } from "./twe.js";
export { wdtw } from "./wdtw.js";
export { elasticDistances } from "./plugin.js";
export type { WarpingPath } from "./sweeps/pair.js";
