import { isMeasure, isTransform } from "./recognize.js";
import type { AnyMeasure, AnyTransform, Measure, Transform } from "./types.js";

/** Measures and transforms that are registered together. Each measure package exports one. */
export interface Plugin {
  /** The name of the package that it comes from. */
  readonly name: string;
  /** Its measures. */
  readonly measures: readonly AnyMeasure[];
  /** Its transforms. */
  readonly transforms?: readonly AnyTransform[];
}

/** The measures and transforms in a plugin, a measure, a transform or an array of any of these. */
export function membersOf(value: unknown): (Measure | Transform)[] {
  if (isMeasure(value) || isTransform(value)) return [value];
  if (Array.isArray(value)) return value.flatMap(membersOf);
  if (typeof value !== "object" || value === null) return [];
  const { measures, transforms } = value as Plugin;
  return membersOf([measures, transforms]);
}
