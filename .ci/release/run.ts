import { spawnSync } from "node:child_process";

// A user's shell has none of the variables that npm sets for our own scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry|config_cache)|INIT_CWD)/.test(name),
  ),
);

/** Runs a program and gives its standard output, or throws with all that it printed. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}\n${stderr}`);
  return stdout;
}
