/**
 * Matrices, nearest neighbours, close pairs and stretches of long series, under any measure.
 *
 * @module @seqsim/search
 */
export { createIndex, type Index, type QueryOptions } from "./nearest/create-index.js";
export type { JobOptions, Progress, WorkerEntry } from "./jobs/options.js";
export { nearestOthers, type NeighborTable, type OthersOptions } from "./others/nearest-others.js";
export { nearest, type NearestOptions } from "./nearest/nearest.js";
export type { ItemOptions, Neighbor, NeighborOptions } from "./nearest/neighbors.js";
export { pairsWithin, type Pair, type PairsOptions } from "./pairs/pairs-within.js";
export { pairwise, type Matrix, type PairwiseOptions } from "./matrix/pairwise.js";
export type { TableOptions } from "./sets.js";
export { shardRange, type Shard } from "./shard.js";
export { discords } from "./stretches/discords.js";
export { matrixProfile } from "./stretches/matrix-profile.js";
export { motifs } from "./stretches/motifs.js";
export type {
  MatrixProfile,
  ProfileOptions,
  Stretch,
  StretchOptions,
} from "./stretches/profile.js";
export { search, type Match, type SearchOptions } from "./stretches/search.js";
