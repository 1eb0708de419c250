import { badCall, unknownName } from "@seqsim/core/engine";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/index.js";
import type { Inputs } from "./inputs.js";
import { checkDelivery, deliver, print } from "./output/deliver.js";
import { parse } from "./parse.js";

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
  if (name.startsWith("-")) throw badCall(`the command comes first, before ${name}.`);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw unknownName("seqsim", "command", name, Object.keys(COMMANDS));
  }

  const { default: command } = await COMMANDS[name].load();
  const parsed = await parse(name, COMMANDS[name].summary, command, args);
  if (!parsed) return;
  await checkDelivery(parsed);
  const inputs = async (): Promise<Inputs> =>
    new (await import("./inputs.js")).Inputs(parsed.reading);
  await deliver(await command.run({ ...parsed, inputs }), parsed.output);
}
