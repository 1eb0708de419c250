import { badCall, describeValue, unknownName } from "./errors.js";
import { contentsOf, isMember, type Plugin } from "./plugin.js";
import { fromRecipe, type Recipe } from "./recipe.js";
import { isMeasure, isTransform } from "./recognize.js";
import type { AnyMeasure, AnyTransform, Measure, Transform } from "./types.js";

/** Measures and transforms by name. There is no global one. */
export interface Registry {
  /** Adds everything in a plugin. */
  use(plugin: Plugin): Registry;
  /** Adds measures or transforms. A name that something else already has is an error. */
  register(...members: readonly (AnyMeasure | AnyTransform)[]): Registry;
  /** Whether a measure or a transform has this name. */
  has(name: string): boolean;
  /** The measure of this name. An unknown name is an error that lists the known ones. */
  get(name: string): Measure;
  /** The transform of this name. */
  getTransform(name: string): Transform;
  /** The measures, in the order added. */
  measures(): Measure[];
  /** The transforms, in the order added. */
  transforms(): Transform[];
  /** Builds the measure that `toRecipe` wrote. */
  restore(recipe: Recipe): Measure;
}

/**
 * An empty registry.
 *
 * @example
 * ```ts
 * const registry = createRegistry().use(editDistances);
 * registry.get("levenshtein")("kitten", "sitting"); // 3
 * ```
 */
export function createRegistry(): Registry {
  const byName = new Map<string, Measure | Transform>();

  function add(value: unknown): Registry {
    for (const member of contentsOf(value)) {
      if (!isMember(member)) {
        throw badCall(
          `registry: found no measure or transform in ${describeValue(member)}. ` +
            `Make one with defineMetric, defineSimilarity or defineTransform.`,
          TypeError,
        );
      }
      if ((byName.get(member.name) ?? member) !== member) {
        throw badCall(`registry: the name "${member.name}" is taken. Choose another.`);
      }
      byName.set(member.name, member);
    }
    return registry;
  }

  function find<Member extends Measure | Transform>(
    noun: string,
    name: string,
    known: Member[],
  ): Member {
    const found = known.find((member) => member.name === name);
    if (found) return found;
    throw unknownName(
      "registry",
      noun,
      name,
      known.map((member) => member.name),
    );
  }

  const registry: Registry = {
    use: add,
    register: (...members) => add(members),
    has: (name) => byName.has(name),
    get: (name) => find("measure", name, registry.measures()),
    getTransform: (name) => find("transform", name, registry.transforms()),
    measures: () => [...byName.values()].filter(isMeasure),
    transforms: () => [...byName.values()].filter(isTransform),
    restore: (recipe) => fromRecipe(recipe, [...byName.values()]),
  };
  return registry;
}
