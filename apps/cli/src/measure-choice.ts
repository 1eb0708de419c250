import { pipe, type Measure, type OptionValues, type Registry, type Transform } from "@seqsim/core";
import { badCall, badData } from "@seqsim/core/engine";
import type { Sequences } from "./command.js";
import { flagName, type Flags } from "./flags.js";
import { notify } from "./output/style.js";

/** What a command uses on numbers when no measure is named. */
export interface SeriesDefault {
  /** The names of any transforms, and then of the measure. */
  readonly steps: readonly string[];
  /** Options that flags can still change. */
  readonly options?: OptionValues;
}

/** Raw values would rank by level, and not by shape. */
export const BY_SHAPE: SeriesDefault = { steps: ["znorm", "dtw"], options: { window: "10%" } };
export const EUCLIDEAN: SeriesDefault = { steps: ["euclidean"] };
/** The command chooses for itself. */
export const AUTO: SeriesDefault = { steps: [] };

const TEXT_DEFAULT = "levenshtein";

type Step = Measure | Transform;

/**
 * The measure that a call asks for. It depends on the data, which is not read until the flags are
 * parsed, so the flags of every measure that it may turn out to be are on offer.
 */
export class MeasureChoice {
  readonly registry: Registry;
  /** The URLs of the modules that `--plugin` named. */
  readonly plugins: readonly string[];
  /** The measure that `-m` named. */
  readonly named: Measure | undefined;
  /** Those that `--transform` named. */
  readonly transforms: readonly Transform[];
  /** The values of the measure's flags. */
  given: OptionValues = {};
  private readonly seriesDefault: SeriesDefault;

  constructor(
    catalog: { registry: Registry; plugins: readonly string[] },
    names: { measure?: string; transform?: readonly string[] },
    seriesDefault: SeriesDefault = AUTO,
  ) {
    const { registry } = catalog;
    const isAuto = names.measure === "auto" && seriesDefault === AUTO;
    this.registry = registry;
    this.plugins = catalog.plugins;
    this.seriesDefault = seriesDefault;
    this.named = names.measure === undefined || isAuto ? undefined : registry.get(names.measure);
    this.transforms = (names.transform ?? [])
      .flatMap((list) => list.split(","))
      .map((name) => registry.getTransform(name.trim()));
  }

  /** The steps that may take part, each with the flags that no earlier one has. */
  offers(): { name: string; flags: Flags }[] {
    const kinds =
      this.seriesDefault === AUTO && !this.named ? [] : (["series", "symbols"] as const);
    const steps = new Set([...this.transforms, ...kinds.flatMap((kind) => this.stepsFor(kind))]);
    const presets = this.named ? {} : (this.seriesDefault.options ?? {});
    const taken = new Set<string>();
    return [...steps].map(({ name, options }) => {
      const free = Object.entries(options).filter(([option]) => !taken.has(option));
      for (const [option] of free) taken.add(option);
      const flags = free.map(([option, flag]) => [
        option,
        { ...flag, default: presets[option] ?? flag.default },
      ]);
      return { name, flags: Object.fromEntries(flags) as Flags };
    });
  }

  /** The measure for these sets, with the options given fixed. */
  measureFor(...sets: readonly Sequences[]): Measure {
    const { kind, file } = expectOneKind(sets);
    const steps = this.stepsFor(kind);
    const measure = (steps.length === 1 ? steps[0] : pipe(...(steps as [Measure]))) as Measure;
    expectInput(steps[0], { kind, file });
    const stray = Object.keys(this.given).find((option) => !(option in measure.options));
    if (stray) {
      throw badCall(`${flagName(stray)} does not apply to ${measure.name} on ${NOUNS[kind]}.`);
    }
    const sax = steps.findIndex(
      (step) => step.name === "sax" && !this.transforms.includes(step as Transform),
    );
    if (sax >= 0)
      notify(`${steps[sax + 1].name} takes symbols, so each series goes through SAX first.`);

    const isDefault = !this.named && steps[steps.length - 1].input === "series";
    return measure.with<OptionValues>({
      ...(isDefault && this.seriesDefault.options),
      ...this.given,
    });
  }

  /** The transforms on their own, each with the options given for it fixed. */
  transformsFor(set: Sequences): Transform[] {
    if (this.transforms.length > 0) expectInput(this.transforms[0], set);
    const given = Object.entries(this.given);
    return this.transforms.map((step) =>
      step.with<OptionValues>(Object.fromEntries(given.filter(([name]) => name in step.options))),
    );
  }

  private stepsFor(kind: Sequences["kind"]): Step[] {
    const { registry, transforms, named, seriesDefault } = this;
    const defaults =
      (transforms.at(-1)?.output ?? kind) === "series" ? seriesDefault.steps : [TEXT_DEFAULT];
    const last = named
      ? [named]
      : defaults.map((name, i) =>
          i < defaults.length - 1 ? registry.getTransform(name) : registry.get(name),
        );
    const steps: Step[] = [...transforms, ...last.filter((step) => step !== transforms.at(-1))];

    // SAX goes in where numbers first meet a step that takes symbols.
    const place = steps.findIndex(
      (step, i) => step.input === "symbols" && (transforms[i - 1]?.output ?? kind) === "series",
    );
    return place < 0 ? steps : steps.toSpliced(place, 0, registry.getTransform("sax"));
  }
}

const NOUNS = { series: "numbers", symbols: "text" };

/** Refuses a measure or transform that does not take what a file holds. */
export function expectInput(
  { name, input }: Step,
  { kind, file }: Pick<Sequences, "kind" | "file">,
): void {
  if (input === kind) return;
  throw badCall(
    `${name} takes ${NOUNS[input]}, but ${file} holds ${NOUNS[kind]}. seqsim measures shows what each one takes.`,
  );
}

/** Gives the first set, unless some hold numbers and others text. */
export function expectOneKind([first, ...rest]: readonly Sequences[]): Sequences {
  const odd = rest.find(({ kind }) => kind !== first.kind);
  if (!odd) return first;
  throw badData(
    `${first.file} holds ${NOUNS[first.kind]}, but ${odd.file} holds ${NOUNS[odd.kind]}. seqsim inspect shows how a file is read.`,
  );
}
