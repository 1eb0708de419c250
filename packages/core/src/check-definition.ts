import { badMeasure, describeValue } from "./errors.js";
import { checkOption, type OptionSpec } from "./options.js";
import type { Intake } from "./sequences.js";

/** What tasks and the command line take beside a measure's options. */
export const RESERVED_NAMES =
  "align csv cutoff dates decimal encoding exclusion format from grid header help id json k key " +
  "label layout length linkage measure method missing normalize onProgress out output plot " +
  "plugin save settings shard signal text threads ties to transform worker";

const OPTION_TYPES = ["number", "integer", "window", "boolean", "choice", "text", "json"];

export function checkName(name: unknown): void {
  if (typeof name === "string" && /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/i.test(name)) return;
  throw badMeasure(
    `A name is words joined by hyphens, as in "length-gap", not ${describeValue(name)}.`,
  );
}

export function checkKind(owner: string, field: string, kind: unknown): void {
  if (kind === "symbols" || kind === "series") return;
  throw badMeasure(`${owner}: ${field} must be "symbols" or "series", not ${describeValue(kind)}.`);
}

/** Refuses a faulty definition when it is made, and not in the middle of a job. */
export function checkDefinition(
  definition: Intake & { options?: OptionSpec },
  method: string,
): void {
  const { name: owner, input, options = {} } = definition;
  checkName(owner);
  checkKind(owner, "input", input);
  if (typeof Reflect.get(definition, method) !== "function") {
    throw badMeasure(`${owner}: ${method} must be a function.`);
  }
  for (const [name, option] of Object.entries(options)) {
    if (!/^[a-z][a-zA-Z0-9]*$/.test(name)) {
      throw badMeasure(`${owner}: write the option ${describeValue(name)} in camel case.`);
    }
    if (RESERVED_NAMES.split(" ").includes(name)) {
      throw badMeasure(
        `${owner}: tasks and the command line use the name "${name}". Rename the option.`,
      );
    }
    if (!OPTION_TYPES.includes(option?.type)) {
      throw badMeasure(`${owner}: the type of ${name} must be one of ${OPTION_TYPES.join(", ")}.`);
    }
    const grid = typeof option.grid === "function" ? [] : (option.grid ?? []);
    for (const value of [option.default, ...grid]) {
      if (value !== undefined && typeof value !== "function")
        checkOption(owner, name, option, value);
    }
  }
}
