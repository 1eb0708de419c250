import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { dataPath, describeWithData } from "../../packages/core/test/support/real-data.js";
import { blocksOf, pages, root } from "./support/pages.js";

/** A folder that holds `seqsim` and, by its own name, every data file. */
function createSandbox() {
  const folder = mkdtempSync(join(tmpdir(), "seqsim-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of globSync("**/*", { cwd: dataPath("data"), absolute: true })) {
    symlinkSync(file, join(folder, basename(file)));
  }
  symlinkSync(join(root, "apps/cli/bin.js"), join(folder, "seqsim"));
  return folder;
}

const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** The output as shown, where "…" stands for anything. */
const toPattern = (shown) =>
  new RegExp(
    `^${squeeze(shown)
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/ ?… ?/g, ".*")}$`,
  );

describeWithData("the commands", () => {
  const transcripts = pages
    .map(({ path, text }) => [path, blocksOf(text, "console").join("")])
    .filter(([, transcript]) => transcript !== "");

  test.each(transcripts)("in %s print what is shown", (_, transcript) => {
    const cwd = createSandbox();
    const env = { ...process.env, NO_COLOR: "1", PATH: cwd + delimiter + process.env.PATH };
    for (const step of transcript.split(/^\$ /m).slice(1)) {
      const [, command, shown] = /^(.*?)(?<!\\)\n(.*)$/s.exec(step);
      const { stdout } = spawnSync("bash", ["-c", `exec 2>&1; ${command}`], {
        cwd,
        env,
        encoding: "utf8",
      });
      expect.soft(squeeze(stdout), command).toMatch(toPattern(shown));
    }
  });
});
