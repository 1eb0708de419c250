import { badCall, describeValue, unknownName } from "./errors.js";
import { checkOption, type Option, type OptionValues } from "./options.js";
import type { Prepared } from "./sequences.js";
import type { Described, Stage } from "./types.js";

/** Rises when a measure built by one copy of this package would not work with another. */
export const API_VERSION = 1;

function freeOptions({ definition, fixed }: Stage): [string, Option<Prepared>][] {
  const declared = Object.entries(definition.options ?? {}) as [string, Option<Prepared>][];
  return declared.filter(([name]) => !Object.hasOwn(fixed, name));
}

/** Puts the description of a list of stages on the function that runs them. */
export function describe<Callable extends object>(
  callable: Callable,
  stages: readonly Stage[],
  name = stages.map((stage) => stage.definition.name).join("+"),
): Callable & Described {
  const { kind, definition } = stages[stages.length - 1];
  return Object.assign(Object.defineProperty(callable, "name", { value: name }), {
    apiVersion: API_VERSION,
    kind,
    description: definition.description ?? "",
    input: stages[0].definition.input,
    options: Object.fromEntries(stages.flatMap(freeOptions)),
    fixed: Object.fromEntries(stages.flatMap((stage) => Object.entries(stage.fixed))),
    stages,
  }) as unknown as Callable & Described;
}

/** Checks the given options, and fixes each in the stage that has it free. */
export function fixOptions(owner: Described, given: OptionValues, extra?: string): Stage[] {
  if (typeof given !== "object" || given === null) {
    throw badCall(
      `${owner.name}: options must be an object, not ${describeValue(given)}.`,
      TypeError,
    );
  }
  const stages = [...owner.stages];
  for (const name in given) {
    const value = given[name];
    if (name === extra) continue;
    if (!Object.hasOwn(owner.options, name)) {
      throw Object.hasOwn(owner.fixed, name)
        ? badCall(
            `${owner.name}: ${name} is already fixed, to ${describeValue(owner.fixed[name])}.`,
          )
        : unknownName(owner.name, "option", name, Object.keys(owner.options));
    }
    if (value === undefined) continue;
    checkOption(owner.name, name, owner.options[name], value);
    const index = stages.findIndex(
      ({ definition, fixed }) => definition.options?.[name] && !Object.hasOwn(fixed, name),
    );
    stages[index] = { ...stages[index], fixed: { ...stages[index].fixed, [name]: value } };
  }
  return stages;
}

/** A stage's options with its defaults filled in, at once or when the data is at hand. */
export interface StageOptions {
  settled: never;
  resolve: (a: Prepared, b: Prepared) => never;
}

// The values are typed `never` because only the definition knows their shape.
export function optionsOf(stage: Stage): StageOptions {
  const settled: Record<string, unknown> = {};
  const fromData: [string, (a: never, b: never) => unknown][] = [];
  for (const [name, { default: fallback }] of Object.entries(stage.definition.options ?? {})) {
    const value = Object.hasOwn(stage.fixed, name) ? stage.fixed[name] : fallback;
    if (typeof value === "function") fromData.push([name, value as () => unknown]);
    settled[name] = typeof value === "function" ? undefined : value;
  }
  const resolve = (a: Prepared, b: Prepared): never => {
    if (fromData.length === 0) return settled as never;
    const resolved = { ...settled };
    for (const [name, choose] of fromData) resolved[name] = choose(a as never, b as never);
    return resolved as never;
  };
  return { settled: settled as never, resolve };
}

/**
 * Gives what `build` makes of the stages under a call's options. Calls in a loop tend to repeat
 * their options, so the last result is kept.
 */
export function perOptions<Built>(
  owner: Described,
  build: (stages: readonly Stage[]) => Built,
  extra?: string,
): (given: OptionValues) => Built {
  let last: { names: string[]; values: unknown[]; built: Built } | undefined;

  const isRepeat = (given: OptionValues, { names, values }: NonNullable<typeof last>): boolean => {
    let count = 0;
    for (const name in given) {
      if (name === extra) continue;
      const value = given[name];
      // An object may have changed since it was checked.
      if (name !== names[count] || value !== values[count++] || typeof value === "object")
        return false;
    }
    return count === names.length && typeof given === "object" && given !== null;
  };

  return (given) => {
    if (last && isRepeat(given, last)) return last.built;
    const built = build(fixOptions(owner, given, extra));
    const names = Object.keys(given).filter((name) => name !== extra);
    last = { names, values: names.map((name) => given[name]), built };
    return built;
  };
}
