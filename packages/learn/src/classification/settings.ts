import {
  toRecipe,
  type Measure,
  type OptionValues,
  type Recipe,
  type Registry,
} from "@seqsim/core";
import { badData, describeValue } from "@seqsim/core/engine";

const FORMAT = "seqsim-classifier";
const VERSION = 1;

/** One measure of a classifier, and its say in the vote. */
export interface Voter {
  /** The measure. `measure.fixed` holds its options, both given and tuned. */
  readonly measure: Measure;
  /** What its vote counts for: its leave-one-out accuracy to the fourth power, or 1 if alone. */
  readonly weight: number;
  /** The training sequences that it got wrong by leave-one-out, if it was tuned. */
  readonly trainErrors?: number;
}

/** What tuning chose: all of a classifier but its training set. */
export interface Model {
  /** The number of neighbours that each measure asks. */
  readonly k: number;
  /** The measures that vote. A tie goes to the earliest. */
  readonly voters: readonly Voter[];
  /** The training sequences that the vote got wrong by leave-one-out, if it was tuned. */
  readonly trainErrors?: number;
  /** The number of training sequences that it was tuned on, if it was. */
  readonly trainTotal?: number;
}

/** A {@link Voter} as plain JSON. */
export interface VoterSettings extends Omit<Voter, "measure"> {
  /** The stages of the measure, with their options. */
  readonly measure: Recipe;
}

/** A {@link Model} as plain JSON, to store. */
export interface Settings extends Omit<Model, "voters"> {
  /** Tells these settings from other JSON. */
  readonly format: "seqsim-classifier";
  /** The version of the format. It rises when an older reader would get a file wrong. */
  readonly version: 1;
  /** The measures that vote. */
  readonly voters: readonly VoterSettings[];
}

// Defaults are written out, so that a release which changes one does not change a stored classifier.
function withDefaults(measure: Measure): Measure {
  const defaults = Object.entries(measure.options)
    .map(([name, option]) => [name, option.default] as const)
    .filter(([, value]) => typeof value !== "function");
  return measure.with<OptionValues>(Object.fromEntries(defaults));
}

export function toSettings({ k, voters, trainErrors, trainTotal }: Model): Settings {
  const settings: Settings = {
    format: FORMAT,
    version: VERSION,
    k,
    trainErrors,
    trainTotal,
    voters: voters.map((voter) => ({ ...voter, measure: toRecipe(withDefaults(voter.measure)) })),
  };
  // Drops what is undefined, and shares nothing with the live measures.
  return JSON.parse(JSON.stringify(settings)) as Settings;
}

type Check = readonly [expected: string, accepts: (value: unknown) => boolean];

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

const OBJECT: Check = ["an object", (v) => typeof v === "object" && !!v && !Array.isArray(v)];
const LIST: Check = ["a list of one or more", (v) => Array.isArray(v) && v.length > 0];
const NAME: Check = ["a string", (v) => typeof v === "string"];
const FLAG: Check = ["true or left out", (v) => v === undefined || v === true];
const COUNT: Check = ["a whole number or left out", (v) => v === undefined || isCount(v)];
const NEIGHBORS: Check = ["an integer of 1 or more", (v) => isCount(v) && v > 0];
const WEIGHT: Check = ["a number of 0 or more", (v) => Number.isFinite(v) && Number(v) >= 0];

function check(path: string, value: unknown, [expected, accepts]: Check): void {
  if (accepts(value)) return;
  const found = value === undefined ? "missing" : describeValue(value);
  throw badData(`restoreClassifier: ${path} must be ${expected}, but it is ${found}.`);
}

function readVoter(voter: VoterSettings, path: string, registry: Registry): Voter {
  check(path, voter, OBJECT);
  const { measure, weight, trainErrors } = voter;
  check(`${path}.weight`, weight, WEIGHT);
  check(`${path}.trainErrors`, trainErrors, COUNT);
  check(`${path}.measure`, measure, LIST);
  measure.forEach((step, i) => {
    check(`${path}.measure[${i}]`, step, OBJECT);
    check(`${path}.measure[${i}].name`, step.name, NAME);
    check(`${path}.measure[${i}].options`, step.options, OBJECT);
    check(`${path}.measure[${i}].toSimilarity`, step.toSimilarity, FLAG);
  });
  return { measure: registry.restore(measure), weight, trainErrors };
}

/** Checks stored settings, and builds their measures. Fields that it does not know are ignored. */
export function readSettings(stored: unknown, registry: Registry): Model {
  check("settings", stored, OBJECT);
  const { format, version, k, voters, trainErrors, trainTotal } = stored as Settings;
  check("settings.format", format, [`"${FORMAT}"`, (value) => value === FORMAT]);
  if (isCount(version) && version > VERSION) {
    throw badData(
      `restoreClassifier: the settings are of version ${version}, and this release reads ` +
        `version ${VERSION}. Install a newer seqsim, or tune again.`,
    );
  }
  check("settings.version", version, [String(VERSION), (value) => value === VERSION]);
  check("settings.k", k, NEIGHBORS);
  check("settings.trainErrors", trainErrors, COUNT);
  check("settings.trainTotal", trainTotal, COUNT);
  check("settings.voters", voters, LIST);
  return {
    k,
    trainErrors,
    trainTotal,
    voters: voters.map((voter, i) => readVoter(voter, `settings.voters[${i}]`, registry)),
  };
}
