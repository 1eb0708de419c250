import { badCall, unknownName } from "./errors.js";
import { createMeasure } from "./measure.js";
import type { OptionValues } from "./options.js";
import { pipe } from "./pipe.js";
import { membersOf } from "./plugin.js";
import { toSimilarity } from "./to-similarity.js";
import { createTransform } from "./transform.js";
import type { AnyMeasure, Measure, Metric, Stage, Transform } from "./types.js";

/** One stage of a measure, as plain JSON. */
export interface RecipeStep {
  /** The name that the stage was defined with. */
  readonly name: string;
  /** The options that `with` has fixed. */
  readonly options: OptionValues;
  /** Whether the stage went through `toSimilarity`. */
  readonly toSimilarity?: true;
}

/** A measure as plain JSON, which can cross to a worker or go in a file: transforms first. */
export type Recipe = readonly RecipeStep[];

/** One stage as a transform or measure of its own. */
export function fromStage(stage: Stage): Transform | Measure {
  return stage.kind === "transform" ? createTransform(stage) : createMeasure([stage]);
}

/**
 * Writes a measure as plain JSON. `Registry.restore` reads it back.
 *
 * @example
 * ```ts
 * toRecipe(dtw.with({ window: 3 })); // [{ name: "dtw", options: { window: 3 } }]
 * ```
 */
export function toRecipe(measure: AnyMeasure): Recipe {
  return measure.stages.map(({ definition, fixed, distance }) =>
    distance
      ? { name: distance.name, options: fixed, toSimilarity: true }
      : { name: definition.name, options: fixed },
  );
}

/** Builds the measure of a recipe from the definitions in `available`: plugins, measures or arrays. */
export function fromRecipe(recipe: Recipe, available: unknown): Measure {
  const isStep = (step: RecipeStep | null): boolean => typeof step?.name === "string";
  if (!(Array.isArray(recipe) && recipe.every(isStep))) {
    throw badCall("A recipe is a list of steps, each with a name and options.", TypeError);
  }
  const bare = new Map<string, Stage>();
  for (const { kind, definition, distance } of membersOf(available).flatMap(
    (member) => member.stages,
  )) {
    const stage = distance
      ? { kind: "metric" as const, definition: distance }
      : { kind, definition };
    bare.set(stage.definition.name, { ...stage, fixed: {} });
  }
  const steps = recipe.map(({ name, options, toSimilarity: isInverted }: RecipeStep) => {
    const stage = bare.get(name);
    if (!stage) throw unknownName("recipe", "measure or transform", name, [...bare.keys()]);
    const step = (fromStage(stage) as Metric).with(options ?? {});
    return isInverted ? toSimilarity(step) : step;
  });
  return pipe(...(steps as [Measure]));
}
