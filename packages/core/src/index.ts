/**
 * Measures, transforms, their options and the registry.
 *
 * @module @seqsim/core
 */
export type { Candidate, Grid } from "./candidate.js";
export type * from "./capabilities.js";
export { isSeqsimError, type ErrorCode, type SeqsimError } from "./errors.js";
export { defineMetric, defineSimilarity } from "./measure.js";
export type {
  BaseOption,
  BooleanOption,
  ChoiceOption,
  Given,
  JsonOption,
  NumberOption,
  Option,
  OptionSpec,
  OptionValues,
  Resolved,
  Settled,
  TextOption,
  ValueOf,
  WindowOption,
} from "./options.js";
export { pipe, type Piped, type PipedOptions } from "./pipe.js";
export type { Plugin } from "./plugin.js";
export { toRecipe, type Recipe, type RecipeStep } from "./recipe.js";
export { createRegistry, type Registry } from "./registry.js";
export { toChannels } from "./sequences.js";
export type {
  Channels,
  Input,
  InputKind,
  Intake,
  Prepared,
  Sequence,
  Series,
  SymbolList,
  Symbols,
} from "./sequences.js";
export { toSimilarity } from "./to-similarity.js";
export { defineTransform } from "./transform.js";
export type * from "./types.js";
export { windowRadius, type Window } from "./window.js";
export { znorm } from "./znorm.js";
