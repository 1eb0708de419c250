import { createRegistry, type Registry } from "@seqsim/core";
import { badCall, unknownName } from "@seqsim/core/engine";
import type { readingOptions } from "@seqsim/formats";
import { Command as Parser, CommanderError } from "commander";
import { BUILT_INS } from "./built-ins.js";
import type { Command } from "./command.js";
import { MEASURE_FLAGS, OUTPUT_FLAGS, PLUGIN_FLAGS } from "./common-flags.js";
import { defaultOf, flagName, toCommander, type Flags, type FlagValues } from "./flags.js";
import { MeasureChoice } from "./measure-choice.js";

/** Flags that `--help` lists together. `owner` stands before an error in one of them. */
interface Group {
  readonly heading: string;
  readonly owner: string;
  readonly flags: Flags;
}

/** A command line, understood. */
export interface Parsed {
  readonly operands: readonly string[];
  readonly flags: FlagValues<Flags>;
  readonly reading: FlagValues<typeof readingOptions>;
  readonly output: FlagValues<typeof OUTPUT_FLAGS> & { plot?: string };
  readonly choice: MeasureChoice;
}

/** Keeps `-#NAME`, a part of standard input, from being read as a flag. No argument can hold it. */
const SHIELD = "\0";

const unshield = <Value>(value: Value): Value =>
  typeof value === "string" ? (value.replace(SHIELD, "") as Value) : value;

/** `-o -` is standard output, and `-o x.json`, `x.csv` or `x.tsv` needs no flag for its form. */
function settleOutput(wanted: Parsed["output"]): Parsed["output"] {
  const { output = "", json, csv } = wanted;
  if (output === "-") return { ...wanted, output: undefined };
  if ((json ?? csv) !== undefined) return wanted;
  return { ...wanted, json: /\.json$/i.test(output), csv: /\.[ct]sv$/i.test(output) };
}

function createParser(name: string, groups: readonly Group[]): Parser {
  const parser = new Parser(`seqsim ${name}`).exitOverride().showSuggestionAfterError(false);
  parser.configureOutput({ outputError: () => {} });
  for (const { heading, owner, flags } of groups) {
    for (const [flagKey, flag] of Object.entries(flags)) {
      for (const option of toCommander(owner, flagKey, flag))
        parser.addOption(option.helpGroup(`${heading}:`));
    }
  }
  return parser;
}

/** The flags that a command has whatever the measure. */
async function groupsOf(
  name: string,
  command: Command,
  args: readonly string[],
): Promise<Record<"own" | "measure" | "reading" | "output", Group>> {
  const { flags, seriesDefault, reads, plots } = command;
  const group = (heading: string, flags: Flags): Group => ({ heading, owner: name, flags });
  const readsFiles = reads === "without --text" ? !args.includes("--text") : reads;
  const plot: Flags = plots
    ? { plot: { type: "text", placeholder: "file.svg", help: `Draw ${plots}` } }
    : {};
  return {
    own: group("Options", flags),
    measure: group("Measure", seriesDefault ? MEASURE_FLAGS : PLUGIN_FLAGS),
    reading: group("Reading", readsFiles ? (await import("@seqsim/formats")).readingOptions : {}),
    output: group("Output", { ...OUTPUT_FLAGS, ...plot }),
  };
}

async function createCatalog(
  modules: readonly string[],
): Promise<{ registry: Registry; plugins: string[] }> {
  const registry = BUILT_INS.reduce((all, plugin) => all.use(plugin), createRegistry());
  const plugins = [];
  for (const module of modules)
    plugins.push(await (await import("./plugins.js")).loadPlugin(registry, module));
  return { registry, plugins };
}

/** Parses twice: loosely for the measure, then strictly with its flags. Help gives `undefined`. */
export async function parse(
  name: string,
  summary: string,
  command: Command,
  words: readonly string[],
): Promise<Parsed | undefined> {
  const args = words.map((word) => (/^-[#@]/.test(word) ? SHIELD + word : word));
  const { own, measure, reading, output } = await groupsOf(name, command, args);
  const scout = createParser(name, [measure]);
  attempt(name, scout, () => scout.parseOptions([...args]));
  const names = scout.opts<FlagValues<typeof MEASURE_FLAGS>>();
  const choice = new MeasureChoice(
    await createCatalog(names.plugin ?? []),
    names,
    command.seriesDefault,
  );

  const offers = choice
    .offers()
    .map(({ name: owner, flags }) => ({ heading: `Options of ${owner}`, owner, flags }));
  const parser = createParser(name, [own, measure, ...offers, reading, output]).description(
    `${summary}.`,
  );
  for (const [usage, help] of Object.entries(command.operands)) parser.argument(usage, help);
  parser.helpOption("-h, --help", "Show this help; add -m NAME for that measure's options");
  parser.addHelpText(
    "after",
    `\nExamples:\n${command.examples.map((line) => `  ${line}`).join("\n")}`,
  );
  if (!attempt(name, parser, () => parser.parse(args, { from: "user" }), choice)) return undefined;

  const values = parser.opts();
  const pick = <Values>({ flags }: Group, withDefaults = false): Values =>
    Object.fromEntries(
      Object.entries(flags)
        .map(([key, flag]) => [
          key,
          unshield<unknown>(values[key]) ?? (withDefaults ? defaultOf(flag) : undefined),
        ])
        .filter(([, value]) => value !== undefined),
    ) as Values;
  choice.given = Object.assign({}, ...offers.map((offer) => pick(offer))) as MeasureChoice["given"];
  return {
    operands: parser.args.map(unshield),
    flags: pick(own, true),
    reading: pick(reading),
    output: settleOutput(pick(output)),
    choice,
  };
}

/** Runs commander, and turns its errors into ours. False if it printed help. */
function attempt(name: string, parser: Parser, step: () => void, choice?: MeasureChoice): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.helpDisplayed") return false;
    const unknown = /^error: unknown option '([^=]*).*'$/s.exec(error.message)?.[1];
    if (unknown === undefined) {
      const cause = error.message.replace(/^error: |\.$/g, "");
      throw badCall(`${name}: ${cause}. See seqsim ${name} --help.`);
    }
    const owners = choice?.registry
      .measures()
      .filter(({ options }) => Object.keys(options).some((option) => flagName(option) === unknown));
    if (owners?.length) {
      throw badCall(
        `${name}: ${unknown} is an option of ${owners.map((owner) => owner.name).join(", ")}. Choose one of those with -m.`,
      );
    }
    const known = parser.options.filter(({ hidden }) => !hidden).map(({ long }) => long!);
    throw unknownName(name, "option", unknown, [...known, "--help"]);
  }
}
