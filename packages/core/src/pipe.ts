import { badCall, describeValue } from "./errors.js";
import { createMeasure } from "./measure.js";
import { expectMeasure, isTransform } from "./recognize.js";
import type { AnyMeasure, AnyTransform, Measure, OptionsOf } from "./types.js";

/** The options of all the given steps. */
export type PipedOptions<Steps> = Steps extends readonly [infer First, ...infer Rest]
  ? OptionsOf<First> & PipedOptions<Rest>
  : Steps extends readonly []
    ? unknown
    : Record<string, unknown>;

/** The measure that `pipe` makes of some transforms and a last measure. */
export type Piped<Transforms extends readonly AnyTransform[], Last extends AnyMeasure> = Measure<
  Transforms extends readonly [infer First extends AnyTransform, ...unknown[]]
    ? First["input"]
    : (Transforms[number] | Last)["input"],
  PipedOptions<Transforms> & OptionsOf<Last>,
  Last extends { align(...input: never): infer Detail } ? Detail : never,
  Last["kind"]
>;

/**
 * Puts transforms before a measure. The result takes the free options of all its stages.
 *
 * @throws if a stage cannot take what the one before gives, or two have a free option of one name.
 * @example
 * ```ts
 * const shape = pipe(znorm, euclidean);
 * shape([1, 3], [100, 300]); // 0
 * ```
 */
export function pipe<const Transforms extends readonly AnyTransform[], Last extends AnyMeasure>(
  ...steps: [...Transforms, Last]
): Piped<Transforms, Last> {
  expectMeasure("pipe", steps.at(-1));
  const owners = new Map<string, string>();
  let previous: AnyTransform | undefined;

  for (const [index, step] of (steps as (AnyTransform | AnyMeasure)[]).entries()) {
    if (index < steps.length - 1 && !isTransform(step)) {
      const found = step?.name ?? describeValue(step);
      throw badCall(
        `pipe: only transforms go before the measure, and ${found} is none.`,
        TypeError,
      );
    }
    if (previous && previous.output !== step.input) {
      throw badCall(
        `pipe: ${previous.name} gives ${previous.output}, but ${step.name} takes ${step.input}.`,
        TypeError,
      );
    }
    for (const option of Object.keys(step.options)) {
      if (owners.has(option)) {
        const cause = `${owners.get(option)} and ${step.name} both have the option ${option}.`;
        const cure = `Fix one of them first: ${step.name}.with({ ${option}: … }).`;
        throw Object.assign(badCall(`pipe: ${cause} ${cure}`), { advice: { cause, options: [] } });
      }
      owners.set(option, step.name);
    }
    previous = step as AnyTransform;
  }
  return createMeasure(steps.flatMap((step) => step.stages)) as never;
}
