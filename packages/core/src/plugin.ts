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

/** Opens plugins and arrays, to any depth, and lists what they hold. */
export function contentsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(contentsOf);
  const { measures, transforms } = Object(value) as Partial<Plugin>;
  return measures || transforms ? contentsOf([measures ?? [], transforms ?? []]) : [value];
}

export const isMember = (value: unknown): value is Measure | Transform =>
  isMeasure(value) || isTransform(value);

/** The measures and transforms in a plugin, a measure, a transform or an array of any of these. */
export const membersOf = (value: unknown): (Measure | Transform)[] =>
  contentsOf(value).filter(isMember);
