import { checkDefinition, checkKind } from "./check-definition.js";
import { withPlace } from "./errors.js";
import type { Given, OptionSpec, OptionValues } from "./options.js";
import { checkChannels, checkSequence, nameOf } from "./sequences.js";
import type { Input, InputKind, Place } from "./sequences.js";
import { describe, fixOptions, optionsOf, perOptions } from "./stages.js";
import type { Item, Stage, Transform, TransformDefinition } from "./types.js";

const ONLY_INPUT = "the input";

/** Checks a sequence and transforms it. */
export type Step = (sequence: unknown, place: Place) => unknown;

/** A transform stage as a function whose errors name the place of the sequence. */
export function createStep(stage: Stage): Step {
  const definition = stage.definition as TransformDefinition;
  const { resolve } = optionsOf(stage);

  function apply(item: Item<InputKind, boolean>, place: Place): unknown {
    try {
      return definition.apply(item, resolve(item, item));
    } catch (error) {
      throw place === ONLY_INPUT ? error : withPlace(error, nameOf(place));
    }
  }

  if (definition.input === "symbols" || definition.output === "symbols" || definition.channels) {
    return (sequence, place) => apply(checkSequence(definition, sequence, place), place);
  }
  return (sequence, place) => {
    const checked = checkChannels(definition.name, sequence, place, definition.maxSample);
    const channels = checked.map((channel, c, { length }) =>
      apply(channel, length > 1 ? () => `channel ${c} of ${nameOf(place)}` : place),
    );
    return typeof (sequence as unknown[])[0] === "number" ? channels[0] : channels;
  };
}

export function createTransform(stage: Stage): Transform {
  const call = (sequence: unknown, options: OptionValues = {}): unknown =>
    stepFor(options)(sequence, ONLY_INPUT);
  const transform = Object.assign(describe(call, [stage]), {
    output: (stage.definition as TransformDefinition).output,
    with: (options: OptionValues) => createTransform(fixOptions(transform, options)[0]),
  }) as unknown as Transform;
  const stepFor = perOptions(transform, ([fixed]) => createStep(fixed));
  return transform;
}

/**
 * Defines a step from one sequence to another, to put before a measure with `pipe`.
 *
 * @example
 * ```ts
 * const negate = defineTransform({
 *   name: "negate",
 *   input: "series",
 *   output: "series",
 *   apply: (series) => series.map((sample) => -sample),
 * });
 * negate([1, -2]); // [-1, 2]
 * ```
 */
export function defineTransform<
  Kind extends InputKind,
  OutputKind extends InputKind,
  Output extends Input<OutputKind>,
  HasChannels extends boolean = false,
  const Spec extends OptionSpec<Item<Kind, HasChannels>> = Record<never, never>,
>(
  definition: TransformDefinition<Kind, HasChannels, Spec, OutputKind, Output>,
): Transform<Kind, Given<Spec>, Output> {
  checkDefinition(definition, "apply");
  checkKind(definition.name, "output", definition.output);
  return createTransform({ kind: "transform", definition, fixed: {} }) as never;
}
