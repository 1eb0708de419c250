import type { Option, ValueOf } from "@seqsim/core";
import { badCall, checkOption, describeOption } from "@seqsim/core/engine";
import { Option as CommanderOption } from "commander";
import { reasonOf } from "./errors.js";
import { capitalize } from "./output/style.js";

/** A flag is declared as an option of a measure is, and checked by the same code. */
export type Flag = Option & {
  readonly short?: string;
  /** Stands for the value in `--help`. */
  readonly placeholder?: string;
  /** May be given more than once, and gives a list. */
  readonly repeats?: true;
  /** For a switch that may be on without being given: `--help` lists its `--no-` form. */
  readonly showsNegation?: true;
};

/** Flags by name, in camel case. */
export type Flags = Readonly<Record<string, Flag>>;

type ValueOfFlag<F> = F extends { repeats: true } ? string[] : ValueOf<F>;

/** The values of flags after parsing, with their defaults. */
export type FlagValues<Spec> = {
  readonly [Name in keyof Spec]:
    ValueOfFlag<Spec[Name]> | (Spec[Name] extends { default: unknown } ? never : undefined);
};

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** "relativeTolerance" as "relative-tolerance". */
export const wordsOf = (name: string, joint = "-"): string =>
  name.replace(/[A-Z]/g, (capital) => joint + capital.toLowerCase());

/** An option's name as a flag. A name of one letter takes one hyphen. */
export const flagName = (name: string): string =>
  name.length === 1 ? `-${name}` : `--${wordsOf(name)}`;

/** A flag's default, unless it has none or that depends on the data. */
export const defaultOf = (flag: Flag): unknown =>
  typeof flag.default === "function" ? undefined : flag.default;

/** The value that a word on the command line stands for. */
export function parseValue(owner: string, name: string, flag: Flag, text: string): unknown {
  if (flag.type === "text") return text;
  let value: unknown = DECIMAL.test(text) ? Number(text) : text;
  if (flag.type === "choice")
    value = flag.choices.find((choice) => String(choice) === text) ?? text;
  if (flag.type === "boolean" && /^(true|false)$/.test(text)) value = text === "true";
  if (flag.type === "json") {
    try {
      value = JSON.parse(text);
    } catch (error) {
      throw badCall(`${owner}: ${flagName(name)} takes JSON (${reasonOf(error)}).`);
    }
  }
  checkOption(owner, flagName(name), flag, value);
  return value;
}

/** One line on a flag: what it does, what it takes, and its default. */
function describeFlag(flag: Flag): string {
  const fallback = defaultOf(flag);
  const notes = [
    ...(flag.type === "choice" ? [describeOption(flag)] : []),
    ...(fallback === undefined || fallback === false ? [] : [`default: ${showValue(fallback)}`]),
  ];
  const help = capitalize(flag.help.replace(/\.$/, ""));
  return notes.length > 0 ? `${help} (${notes.join("; ")})` : help;
}

/** An option's value as it would be typed. */
export const showValue = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

const PLACEHOLDERS = {
  number: "x",
  integer: "n",
  window: "n|n%",
  choice: "choice",
  json: "json",
  text: "text",
};

/** The flag for commander. A switch also gets its `--no-` form. */
export function toCommander(owner: string, name: string, flag: Flag): CommanderOption[] {
  const long = flagName(name);
  // Beside -k, --k is what a user of the library would guess.
  const names =
    name.length === 1 ? `${long}, -${long}` : flag.short ? `-${flag.short}, ${long}` : long;
  const value = flag.type === "boolean" ? "" : ` <${flag.placeholder ?? PLACEHOLDERS[flag.type]}>`;
  const option = new CommanderOption(names + value, describeFlag(flag));
  // A plugin's option may well be called noGaps.
  option.negate = false;
  if (flag.type === "boolean") {
    const negated = new CommanderOption(`--no-${wordsOf(name)}`, `Turn ${long} off`);
    return [option, negated.hideHelp(defaultOf(flag) !== true && !flag.showsNegation)];
  }
  const parse = (text: string, earlier: unknown = []): unknown =>
    flag.repeats ? [...(earlier as string[]), text] : parseValue(owner, name, flag, text);
  return [option.argParser(parse)];
}
