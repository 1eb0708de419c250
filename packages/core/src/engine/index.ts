/**
 * What tasks, measure packages and front ends are built from. A program that only uses or
 * defines measures needs none of it.
 *
 * @module @seqsim/core/engine
 */
export { Comparer } from "../comparer.js";
export { badCall, badData, badMeasure, describeValue, overLimit, unknownName } from "../errors.js";
export { withPlace } from "../errors.js";
export { checkCutoff } from "../measure.js";
export { checkOption, describeOption } from "../options.js";
export { membersOf } from "../plugin.js";
export { createRandom } from "../random.js";
export { fromRecipe } from "../recipe.js";
export { expectMeasure, isMeasure, isTransform } from "../recognize.js";
export { checkChannels, checkSequence, lengthOf, type Place } from "../sequences.js";
export type { StageOptions } from "../stages.js";
export { createStep, type Step } from "../transform.js";
export { FLAT_RATIO, normalizeInto } from "../znorm.js";
export { Engine, type Side } from "./engine.js";
