import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect } from "vitest";
import { dataPath } from "../../../packages/core/test/support/real-data.js";
import { blocksOf } from "./pages.js";

/** Writes each block of a page that has a `title="FILE"`. */
export function writeFiles(text, folder) {
  for (const [, name, contents] of text.matchAll(/^```\w+ title="(.+?)"\n(.*?)^```$/gms)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** The output as shown, where "…" stands for anything. */
function toPattern(shown) {
  const escaped = squeeze(shown).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/ ?… ?/g, ".*")}$`);
}

/** Runs a page's commands in a project that has seqsim installed, beside every data file. */
export function runTranscript(text, cwd) {
  for (const file of globSync("**/*", { cwd: dataPath("data"), absolute: true })) {
    symlinkSync(file, join(cwd, basename(file)));
  }
  const PATH = join(cwd, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, NO_COLOR: "1", PATH };
  for (const step of blocksOf(text, "console").join("").split(/^\$ /m).slice(1)) {
    const [, command, shown] = /^(.*?)(?<!\\)\n(.*)$/s.exec(step);
    const { stdout } = spawnSync("bash", ["-c", `exec 2>&1; ${command}`], {
      cwd,
      env,
      encoding: "utf8",
    });
    expect.soft(squeeze(stdout), command).toMatch(toPattern(shown));
  }
}
