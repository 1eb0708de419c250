import type { AnyMeasure, AnyTransform, OptionValues } from "@seqsim/core";
import { defaultOf, showValue, wordsOf } from "./flags.js";
import { formatNumber, shorten } from "./output/style.js";
import type { Heading } from "./plots/chart.js";

/** What was used, as JSON gives it. */
export interface Usage {
  readonly measure: string;
  readonly kind?: string;
  readonly transforms: readonly string[];
  readonly options: OptionValues;
  /** For a job on windows of a series: whether each is z-normalised. */
  readonly normalize?: boolean;
}

/** The steps of a measure, and every option in force that does not depend on the data. */
export function usageOf(measure: AnyMeasure | AnyTransform, more: OptionValues = {}): Usage {
  const names = measure.stages.map(({ definition }) => definition.name);
  const options = measure.stages.flatMap(({ definition, fixed }) =>
    Object.entries(definition.options ?? {}).map(
      ([name, option]) => [name, fixed[name] ?? more[name] ?? defaultOf(option)] as const,
    ),
  );
  return {
    measure: names[names.length - 1],
    kind: measure.kind,
    transforms: names.slice(0, -1),
    options: Object.fromEntries(options.filter(([, value]) => value !== undefined)),
  };
}

/** The same in words: "znorm → dtw (window 10%, power 2)". */
export function describeUsage({ measure, transforms, options, normalize }: Usage): string {
  const settings = Object.entries(options).map(
    ([name, value]) =>
      `${wordsOf(name)} ${typeof value === "number" ? formatNumber(value) : shorten(showValue(value), 40)}`,
  );
  const steps =
    [...transforms, measure].join(" → ") + (settings.length > 0 ? ` (${settings.join(", ")})` : "");
  return normalize === undefined
    ? steps
    : `${steps} on ${normalize ? "z-normalised" : "raw"} windows`;
}

/** What a value of this measure is called. */
export const valueNoun = ({ kind }: AnyMeasure): string =>
  kind === "metric" ? "distance" : "similarity";

/** A plot's title, with what was used below it. */
export const headingOf = (title: string, usage: Usage): Heading => ({
  title,
  subtitle: describeUsage(usage),
});
