import type { AnyMeasure } from "@seqsim/core";
import { linearLcss, type LinearLcssAlignment } from "@seqsim/lcss-similarity";
import { formatNumber } from "../output/style.js";

/** Whether a measure's alignment holds a fitted line. */
export const fitsLine = ({ stages }: AnyMeasure): boolean =>
  stages.at(-1)!.definition.name === linearLcss.name;

/** The line as an equation between the two series: "BAC ≈ 0.5 · JPM − 3". */
export function describeLine(
  { transform, direction }: LinearLcssAlignment,
  names: readonly string[],
): string {
  const { slope, intercept } = transform;
  const [from, onto] = direction === "x-onto-y" ? names : names.toReversed();
  return `${onto} ≈ ${formatNumber(slope)} · ${from} ${intercept < 0 ? "−" : "+"} ${formatNumber(Math.abs(intercept))}`;
}

/** Why a high similarity may not mean what it seems to. */
export const DOUBTS = {
  "no better than flat":
    "the fit is no better than a flat line, so it says nothing about shape. Lower the tolerance",
  "mirror image":
    "the slope is negative, so one series is a mirror image of the other. --family increasing rules that out",
};

export function doubtOf({
  matches,
  flat,
  transform,
}: LinearLcssAlignment): keyof typeof DOUBTS | undefined {
  if (matches <= flat.matches) return "no better than flat";
  return transform.slope < 0 ? "mirror image" : undefined;
}
