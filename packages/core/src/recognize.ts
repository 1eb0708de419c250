import { badCall, badMeasure, describeValue } from "./errors.js";
import { API_VERSION } from "./stages.js";
import type { AnyMeasure, AnyTransform, Measure, Transform } from "./types.js";

// By shape and not by instanceof: a plugin may bring its own copy of this package.
function kindOf(value: unknown): string | undefined {
  if (typeof value !== "function" || !("apiVersion" in value)) return undefined;
  const { apiVersion, name, kind } = value as unknown as AnyMeasure | AnyTransform;
  if (apiVersion === API_VERSION) return kind;
  throw badMeasure(
    `${name}: built for version ${apiVersion} of the seqsim API, but this is version ` +
      `${API_VERSION}. Install the same release of every seqsim package.`,
  );
}

/** Whether a value is a metric or a similarity. */
export function isMeasure(value: unknown): value is Measure {
  const kind = kindOf(value);
  return kind === "metric" || kind === "similarity";
}

/** Whether a value is a transform. */
export function isTransform(value: unknown): value is Transform {
  return kindOf(value) === "transform";
}

/** Gives the value as a measure, or throws on behalf of `owner`. */
export function expectMeasure(owner: string, value: unknown): Measure {
  if (isMeasure(value)) return value;
  const found = isTransform(value) ? `the transform ${value.name}` : describeValue(value);
  throw badCall(
    `${owner}: needs a measure, not ${found}. Import one, or make one with defineMetric.`,
    TypeError,
  );
}
