import { badCall, describeValue } from "./errors.js";
import { isWindow, type Window } from "./window.js";

/** What every option declares. `Item` is a sequence as its definition receives it. */
export interface BaseOption<Value, Item> {
  /** One line, shown by `--help`. */
  readonly help: string;
  /**
   * The value when none is given, or a function of the sequences at hand: the pair for a measure,
   * the one input for a transform. With no default, the value is `undefined`.
   */
  readonly default?: Value | ((a: Item, b: Item) => Value);
  /** The values that tuning tries, or a function of the training set. With no grid, not tuned. */
  readonly grid?: readonly Value[] | ((training: readonly Item[]) => readonly Value[]);
}

/** A finite number in a range. */
export interface NumberOption<Item> extends BaseOption<number, Item> {
  /** Any finite number, or whole numbers only. */
  readonly type: "number" | "integer";
  /** The least value allowed. */
  readonly min?: number;
  /** A bound that the value must exceed. */
  readonly above?: number;
  /** The greatest value allowed. */
  readonly max?: number;
}

/** A {@link Window}. */
export interface WindowOption<Item> extends BaseOption<Window, Item> {
  /** Marks the kind of option. */
  readonly type: "window";
}

/** A switch. */
export interface BooleanOption<Item> extends BaseOption<boolean, Item> {
  /** Marks the kind of option. */
  readonly type: "boolean";
}

/** One of a few words or numbers. */
export interface ChoiceOption<Item> extends BaseOption<string | number, Item> {
  /** Marks the kind of option. */
  readonly type: "choice";
  /** The values allowed. */
  readonly choices: readonly (string | number)[];
}

/** Any text, such as a name or a date. */
export interface TextOption<Item> extends BaseOption<string, Item> {
  /** Marks the kind of option. */
  readonly type: "text";
}

/** Plain data, such as a cost table. The command line takes it as JSON. */
export interface JsonOption<Item> extends BaseOption<object, Item> {
  /** Marks the kind of option. */
  readonly type: "json";
  /** Completes "must be …" in an error. */
  readonly expects: string;
  /** Tells a good value, and gives the option its type. */
  readonly accepts: (value: unknown) => value is object;
}

/** An option, declared once. Its type, checks, flag and tuning all come from this. */
export type Option<Item = never> =
  | NumberOption<Item>
  | WindowOption<Item>
  | BooleanOption<Item>
  | ChoiceOption<Item>
  | TextOption<Item>
  | JsonOption<Item>;

/** Options by name, in camel case. */
export type OptionSpec<Item = never> = Readonly<Record<string, Option<Item>>>;

/** Option values by name, where their types are not known. */
export type OptionValues = Readonly<Record<string, unknown>>;

/** The type of an option's values. */
export type ValueOf<O> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : O extends { accepts: (value: unknown) => value is infer Data }
    ? Data
    : O extends { type: "window" }
      ? Window
      : O extends { type: "boolean" }
        ? boolean
        : O extends { type: "text" }
          ? string
          : number;

/** The options as a caller gives them: each may be left out. */
export type Given<Spec> = { -readonly [Name in keyof Spec]?: ValueOf<Spec[Name]> };

/** The options in force for one pair, with every default filled in. */
export type Resolved<Spec> = {
  readonly [Name in keyof Spec]:
    ValueOf<Spec[Name]> | (Spec[Name] extends { default: unknown } ? never : undefined);
};

/** The options in force for many pairs: a default that depends on the data is `undefined`. */
export type Settled<Spec> = {
  readonly [Name in keyof Spec]:
    | Resolved<Spec>[Name]
    | (Spec[Name] extends { default: (...data: never) => unknown } ? undefined : never);
};

function accepts(option: Option, value: unknown): boolean {
  switch (option.type) {
    case "window":
      return isWindow(value);
    case "boolean":
      return typeof value === "boolean";
    case "choice":
      return option.choices.includes(value as string);
    case "text":
      return typeof value === "string";
    case "json":
      return option.accepts(value);
    default: {
      const { type, min = -Infinity, above = -Infinity, max = Infinity } = option;
      const isOfType = type === "integer" ? Number.isInteger : Number.isFinite;
      return (
        typeof value === "number" &&
        isOfType(value) &&
        value >= min &&
        value > above &&
        value <= max
      );
    }
  }
}

/** The values that an option takes, in words: "an integer from 2 to 256". */
export function describeOption(option: Option): string {
  switch (option.type) {
    case "window":
      return `a whole number of samples or a percentage up to 100, such as "10%"`;
    case "boolean":
      return "true or false";
    case "choice":
      return `one of ${option.choices.join(", ")}`;
    case "text":
      return "text";
    case "json":
      return option.expects;
    default: {
      const { type, min, above, max } = option;
      const words = [type === "integer" ? "an integer" : "a number"];
      if (min !== undefined) words.push(max === undefined ? `of ${min} or more` : `from ${min}`);
      if (above !== undefined) words.push(`above ${above}`);
      if (max !== undefined) words.push(min === undefined ? `up to ${max}` : `to ${max}`);
      return words.join(" ");
    }
  }
}

/** Throws unless `value` suits the option. Tasks use it for their own options too. */
export function checkOption(owner: string, name: string, option: Option, value: unknown): void {
  if (accepts(option, value)) return;
  const isWrongKind = /number|integer/.test(option.type) && typeof value !== "number";
  throw badCall(
    `${owner}: ${name} must be ${describeOption(option)}, not ${describeValue(value)}.`,
    isWrongKind ? TypeError : RangeError,
  );
}
