import {
  pipe,
  znorm,
  type AnyMeasure,
  type AnyTransform,
  type Measure,
  type Windowing,
} from "@seqsim/core";
import { badCall, Engine, expectMeasure } from "@seqsim/core/engine";
import { checkKind } from "../jobs/options.js";

const isZnorm = (transform: AnyTransform | undefined): boolean =>
  transform?.stages[0].definition === znorm.stages[0].definition;

/** Building a pipe takes as long as a good part of a short search. */
const normalizing = /* @__PURE__ */ new WeakMap<AnyMeasure, Engine>();

/**
 * The engine for a task on windows. To normalise, it puts `znorm` after the measure's leading
 * transforms from series to series: `log` needs the values as they are, and `sax` ends them.
 */
export function windowEngine(
  task: string,
  measure: AnyMeasure,
  normalize: boolean | undefined,
  byDefault: boolean,
): Engine {
  expectMeasure(task, measure);
  checkKind(task, "normalize", normalize, "true or false", typeof normalize === "boolean");
  if (measure.input === "symbols" && normalize) {
    throw badCall(`${task}: normalize is for series, but ${measure.name} takes symbols.`);
  }
  if (measure.input === "symbols" || !(normalize ?? byDefault)) return new Engine(task, measure);
  if (!normalizing.has(measure)) normalizing.set(measure, withZnorm(task, measure));
  return normalizing.get(measure)!;
}

function withZnorm(task: string, measure: AnyMeasure): Engine {
  const engine = new Engine(task, measure);
  const steps = [...engine.transforms, engine.last];
  const at = steps.findIndex((step) => step.kind !== "transform" || step.output === "symbols");
  if (isZnorm(engine.transforms[at - 1])) return engine;
  return new Engine(task, pipe(...(steps.toSpliced(at, 0, znorm) as [Measure])));
}

/** How to describe the windows to a capability, unless they go through other transforms. */
export function windowingOf({ transforms }: Engine, length: number): Windowing | undefined {
  return transforms.every(isZnorm) ? { length, normalize: transforms.length > 0 } : undefined;
}
