import type { MeasureDefinition, Recipe, Stage } from "@seqsim/core";
import { membersOf } from "@seqsim/core/engine";
import type { Parcel } from "./parcel.js";

/** The `workerData` of our workers. */
export const WORKER_MARK = "@seqsim/search";

/** All that a worker must know about a job. */
export interface Brief {
  readonly job: string;
  readonly data: unknown;
  /** The stages of the measure that the job needs, and the signature of each. */
  readonly recipe: Recipe;
  readonly signatures: readonly string[];
  /** File URLs at which to look for the measure, after the worker's own plugins. */
  readonly modules: readonly string[];
}

/** A request to one worker. */
export interface Order {
  /** A {@link Brief}. */
  readonly brief: Parcel;
  readonly units: number;
  /** The cells of the job's ledger. */
  readonly ledger: Int32Array;
  /** Shared, and set to 1 before the worker takes a unit. Until then the job can do without it. */
  readonly hasJoined: Int32Array;
}

/** A worker's last word. The fields of an error go apart, since cloning it drops them. */
export type Report<Part> = { last: Part | undefined } | { error: unknown; fields: object };

/** The definition that a recipe names for a stage. */
export const definitionOf = (stage: Stage): MeasureDefinition =>
  stage.distance ?? (stage.definition as MeasureDefinition);

/** Tells measures of one name apart, by what bundling leaves unchanged. */
export function signatureOf(stage: Stage): string {
  const { name, description, input, options = {} } = definitionOf(stage);
  const kind = stage.distance ? "metric" : stage.kind;
  return JSON.stringify([name, kind, description, input, Object.keys(options)]);
}

/** The stages with this signature among some plugins, measures or arrays of them. */
export function findStages(available: unknown, signature: string): Stage[] {
  const stages = membersOf(available).flatMap((member) => member.stages);
  return stages.filter((stage) => signatureOf(stage) === signature);
}

/** What a module exports. */
export const exportsOf = async (url: string): Promise<unknown[]> =>
  Object.values(
    (await import(/* @vite-ignore */ /* webpackIgnore: true */ url)) as Record<string, unknown>,
  );
