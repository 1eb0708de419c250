/**
 * Tuning, nearest-neighbour classification and clustering, under any measure.
 *
 * @module @seqsim/learn
 */
export { createClassifier, restoreClassifier } from "./classification/classifier.js";
export type { Classifier, ClassifierOptions, PredictOptions } from "./classification/classifier.js";
export { fitClassifier, fitEnsemble } from "./classification/fit.js";
export type { Candidates, FittedClassifier } from "./classification/fit.js";
export type { Model, Settings, Voter, VoterSettings } from "./classification/settings.js";
export type { Training } from "./classification/training.js";
export { tune, type Trial, type TuneOptions, type Tuning } from "./classification/tune.js";
export { hierarchical, kMedoids, silhouettes } from "./clustering/cluster.js";
export type {
  ClusterOptions,
  Hierarchy,
  HierarchyOptions,
  MedoidClustering,
  MedoidOptions,
} from "./clustering/cluster.js";
export { groupWithin } from "./clustering/groups.js";
export type { GroupOptions, Partition, SetOptions } from "./clustering/groups.js";
export type { Linkage, Merge } from "./clustering/merge-tree.js";
export type { Silhouettes } from "./clustering/silhouettes.js";
