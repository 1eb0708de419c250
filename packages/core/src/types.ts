import type { Capabilities } from "./capabilities.js";
import type { OptionSpec, OptionValues, Resolved, Settled } from "./options.js";
import type { Channels, Input, InputKind, Intake, Prepared, SymbolList } from "./sequences.js";

/** A sequence as a definition receives it. */
export type Item<Kind extends InputKind, HasChannels extends boolean> = Kind extends "symbols"
  ? SymbolList
  : HasChannels extends true
    ? Channels
    : Float64Array;

/** What tasks may rely on. Both are false unless declared. */
export interface Traits {
  /** `measure(a, b)` equals `measure(b, a)`, bit for bit. */
  readonly symmetric: boolean;
  /** `measure(a, c) ≤ measure(a, b) + measure(b, c)`, up to rounding. */
  readonly triangle: boolean;
}

/**
 * Where a worker thread can import a measure: `module`, resolved as if imported by the file `from`.
 * If it cannot be found from there, as after bundling, jobs run on the calling thread.
 */
export interface Source {
  /** A package name or a relative path, which exports the measure or a plugin that holds it. */
  readonly module: string;
  /** Always `import.meta.url`. */
  readonly from: string | undefined;
}

/** What every alignment holds. A measure adds its own fields. */
export interface Alignment {
  /** The measure's value. */
  readonly value: number;
}

/** What measures and transforms both declare. */
export interface BaseDefinition<
  Kind extends InputKind,
  HasChannels extends boolean,
  Spec,
> extends Intake {
  readonly input: Kind;
  readonly channels?: HasChannels;
  /** One line, shown by `seqsim measures`. */
  readonly description?: string;
  /** The options, by name. */
  readonly options?: Spec & OptionSpec<Item<Kind, HasChannels>>;
  /** Lets worker threads load it. */
  readonly source?: Source;
}

/** What `defineMetric` and `defineSimilarity` take. */
export interface MeasureDefinition<
  Kind extends InputKind = InputKind,
  HasChannels extends boolean = boolean,
  Spec = OptionSpec,
  Detail = Alignment,
>
  extends
    BaseDefinition<Kind, HasChannels, Spec>,
    Capabilities<Item<Kind, HasChannels>, Spec, Detail> {
  /** Refuse sequences of different lengths. */
  readonly equalLengths?: boolean;
  /** What tasks may rely on, or a function of the options in force. */
  readonly traits?: Partial<Traits> | ((options: Settled<Spec>) => Partial<Traits>);
  /**
   * The value for one pair of checked sequences. Once it is sure to be worse than `cutoff`, any
   * value worse than `cutoff` will do; a measure is also free to ignore the cutoff.
   */
  compute(
    a: Item<Kind, HasChannels>,
    b: Item<Kind, HasChannels>,
    options: Resolved<Spec>,
    cutoff: number,
  ): number;
}

/** What `defineTransform` takes. One from series to series is applied to each channel in turn. */
export interface TransformDefinition<
  Kind extends InputKind = InputKind,
  HasChannels extends boolean = boolean,
  Spec = OptionSpec,
  OutputKind extends InputKind = InputKind,
  Output = Input<OutputKind>,
> extends BaseDefinition<Kind, HasChannels, Spec> {
  /** The kind of sequence that it gives. */
  readonly output: OutputKind;
  /** The result for one checked sequence, which it must not change. */
  apply(sequence: Item<Kind, HasChannels>, options: Resolved<Spec>): Output;
}

/** One step of a measure or transform: a definition, and the options that `with` has fixed. */
export interface Stage<Definition = MeasureDefinition | TransformDefinition> {
  /** What the step does. */
  readonly kind: "metric" | "similarity" | "transform";
  /** As it was given to `defineMetric`, `defineSimilarity` or `defineTransform`. */
  readonly definition: Definition;
  /** The options that are no longer free. */
  readonly fixed: OptionValues;
  /** For a similarity made by `toSimilarity`, the metric's definition. */
  readonly distance?: MeasureDefinition;
}

/** The description that measures and transforms both carry. */
export interface Described<Kind extends InputKind = InputKind> {
  /** The version of the contract that it was built for. */
  readonly apiVersion: number;
  /** Its name in a registry and on the command line. A pipe joins its stages' names with `+`. */
  readonly name: string;
  /** One line on what it does. */
  readonly description: string;
  /** The kind of sequence that it takes. */
  readonly input: Kind;
  /** The options that are still free, in stage order and then declaration order. */
  readonly options: OptionSpec<Prepared>;
  /** The values that `with` has fixed. */
  readonly fixed: OptionValues;
  /** Its steps, for `pipe` and the tasks. */
  readonly stages: readonly Stage[];
}

/** Rejects the keys of `Chosen` that are no option. */
export type Only<Chosen, Options> = Chosen & Record<Exclude<keyof Chosen, keyof Options>, never>;

/** The option that every call of a measure takes. */
export interface Cutoff {
  /** A worse result is `Infinity` from a metric and `-Infinity` from a similarity. */
  cutoff?: number;
}

/** Any measure, as tasks take it. `Measure` adds the types of its options. */
export interface AnyMeasure<Kind extends InputKind = InputKind> extends Described<Kind> {
  /** Lower is closer for a metric, higher for a similarity. */
  readonly kind: "metric" | "similarity";
  /** Whether `align` works. */
  readonly canAlign: boolean;
}

/** A function that tells how alike two sequences are, and carries its own description. */
export interface Measure<
  Kind extends InputKind = InputKind,
  Options = Record<string, unknown>,
  Detail = Alignment,
  Sense extends AnyMeasure["kind"] = AnyMeasure["kind"],
> extends AnyMeasure<Kind> {
  (a: Input<Kind>, b: Input<Kind>, options?: Options & Cutoff): number;
  readonly kind: Sense;
  /** The value together with how it came about. Throws unless `canAlign`. */
  align(a: Input<Kind>, b: Input<Kind>, options?: Options): Detail;
  /** What holds under these options. */
  traits(options?: Options): Traits;
  /** The same measure with some options checked and fixed. They leave the flags and the tuning. */
  with<const Chosen extends Options>(
    options: Only<Chosen, Options>,
  ): Measure<Kind, Omit<Options, keyof Chosen>, Detail, Sense>;
  /** The same measure under another name, to register a pipe or a choice of options. */
  named(name: string): Measure<Kind, Options, Detail, Sense>;
}

/** A measure for which lower is closer. Its traits say whether it is a metric in the strict sense. */
export type Metric<
  Kind extends InputKind = InputKind,
  Options = Record<string, unknown>,
  Detail = Alignment,
> = Measure<Kind, Options, Detail, "metric">;

/** A measure for which higher is closer. */
export type Similarity<
  Kind extends InputKind = InputKind,
  Options = Record<string, unknown>,
  Detail = Alignment,
> = Measure<Kind, Options, Detail, "similarity">;

/** Any transform, as `pipe` and registries take it. `Transform` adds the types of its options. */
export interface AnyTransform<Kind extends InputKind = InputKind> extends Described<Kind> {
  /** Marks a transform. */
  readonly kind: "transform";
  /** The kind of sequence that it gives. */
  readonly output: InputKind;
}

/** A function from one sequence to another, to put before a measure with `pipe`. */
export interface Transform<
  Kind extends InputKind = InputKind,
  Options = Record<string, unknown>,
  Output = Input<InputKind>,
> extends AnyTransform<Kind> {
  <Given extends Input<Kind>>(
    sequence: Given,
    options?: Options,
  ): [Output, Given] extends [Float64Array, readonly ArrayLike<number>[]] ? Output[] : Output;
  /** The same transform with some options checked and fixed. */
  with<const Chosen extends Options>(
    options: Only<Chosen, Options>,
  ): Transform<Kind, Omit<Options, keyof Chosen>, Output>;
}

/** The options that a measure or transform still takes. */
export type OptionsOf<Callable> = Callable extends { traits(options?: infer Options): Traits }
  ? Options
  : Callable extends (sequence: never, options?: infer Options) => unknown
    ? Options
    : never;
