import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { badCall, unknownName } from "@seqsim/core/engine";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.js";
import type { Inputs } from "./inputs.js";
import { clearProgress } from "./output/progress.js";
import type { Report } from "./output/report.js";
import { notify, paint } from "./output/style.js";
import { toText } from "./output/text.js";
import { parse, type Parsed } from "./parse.js";
import { describeUsage } from "./usage.js";

const HELP = `Usage: seqsim <command> [options]

Tells how alike sequences are: time series, strings and lists of tokens.

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`)
  .join("\n")}

An input is FILE[#NAME][@FROM:TO]: a file, one column or record of it, and a
range of its samples. A file named - is standard input.

Examples:
  seqsim demo
  seqsim compare --text kitten sitting
  seqsim classify --help
`;

/** Runs a command line. */
export async function run([name = "--help", ...args]: readonly string[]): Promise<void> {
  if (name === "help" && args.length > 0) return run([...args, "--help"]);
  if (["help", "--help", "-h"].includes(name)) return print([HELP]);
  if (["--version", "-v", "-V"].includes(name)) return print([`${manifest.version}\n`]);
  if (name.startsWith("-"))
    throw badCall(`the command comes first, before ${name}. See seqsim --help.`);
  if (!Object.hasOwn(COMMANDS, name))
    throw unknownName("seqsim", "command", name, Object.keys(COMMANDS));

  const { default: command } = await COMMANDS[name].load();
  const parsed = await parse(name, COMMANDS[name].summary, command, args);
  if (!parsed) return;
  await checkOutputs(parsed);
  const inputs = async (): Promise<Inputs> =>
    new (await import("./inputs.js")).Inputs(parsed.reading);
  await deliver(await command.run({ ...parsed, inputs }), parsed.output);
}

async function checkOutputs({ operands, flags, output, choice }: Parsed): Promise<void> {
  if (output.json && output.csv) throw badCall("--json and --csv exclude each other. Give one.");
  if (output.plot !== undefined && !/\.svg$/i.test(output.plot)) {
    throw badCall(`--plot ${output.plot}: a plot is SVG. Give a name that ends in .svg.`);
  }
  const { save, settings } = flags as { save?: string; settings?: string };
  const outputs = Object.entries({
    "--output": output.output,
    "--plot": output.plot,
    "--save": save,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (outputs.length === 0) return;
  const [{ fileOf }, files] = await Promise.all([
    import("./inputs.js"),
    import("./output/files.js"),
  ]);
  files.checkOutputs(outputs, [
    ...operands.map(fileOf),
    ...(settings ? [settings] : []),
    ...choice.plugins.map((url) => fileURLToPath(url)),
  ]);
}

async function deliver(
  report: Report,
  { json, csv, output, plot }: Parsed["output"],
): Promise<void> {
  // The plot comes first, since a closed pipe ends the run.
  if (plot !== undefined) {
    const [plots, { writeWhole }] = await Promise.all([
      import("./plots/index.js"),
      import("./output/files.js"),
    ]);
    await writeWhole(plot, [await plots.render(report.plot!(plots))]);
  }
  if (csv && report.usage && !report.table.continues)
    notify(`using ${describeUsage(report.usage)}.`);
  const parts = json
    ? (await import("./output/json.js")).toJson(report)
    : csv
      ? (await import("./output/csv.js")).toCsv(report)
      : toText(report, output === undefined ? paint : (_, text) => text);
  await (output === undefined
    ? print(parts)
    : (await import("./output/files.js")).writeWhole(output, parts));
}

async function print(parts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const part of parts) {
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(part)) await once(process.stdout, "drain");
  }
}
