import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { afterAll, expect } from "vitest";
import { dataPath } from "../../../../packages/core/test/support/real-data.js";

export const app = fileURLToPath(new URL("../..", import.meta.url));

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

/** A folder with these files and macrodata.csv, where `seqsim` is the built command. */
export function createFolder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "seqsim-cli-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const bin = join(cwd, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(join(app, "bin.js"), join(bin, "seqsim"));
  symlinkSync(join(app, "../../packages"), join(cwd, "node_modules/@seqsim"));
  copyFileSync(join(app, "src/demo/macrodata.csv"), join(cwd, "macrodata.csv"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

  const env = { HOME: cwd, TERM: "xterm", PATH: bin + delimiter + process.env.PATH };
  const shell = (line) =>
    spawnSync("bash", ["-o", "pipefail", "-c", line], {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });

  /** The standard output of a line that must succeed. */
  function run(line) {
    const { status, stdout, stderr } = shell(line);
    expect(status, `${line}\n${stderr}`).toBe(0);
    return stdout;
  }

  return {
    cwd,
    shell,
    run,
    json: (line) => JSON.parse(run(`${line} --json`)),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    linkRealData() {
      const paths = globSync("**/*", {
        cwd: dataPath("data"),
        absolute: true,
        ignore: "**/macrodata.csv",
      });
      for (const path of paths) symlinkSync(path, join(cwd, basename(path)));
    },
  };
}

export const WORDS = "cat\ncot\ndog\ndug\ncart\nhorse\nhouse\n";

/** Spikes and humps at several places, one series a row with its label first. */
export const SHAPES = [1, 3, 4, 6]
  .flatMap((at) => [
    ["spike", ...Array.from({ length: 10 }, (_, i) => (i === at ? 9 : 0))],
    ["hump", ...Array.from({ length: 10 }, (_, i) => (i >= at && i < at + 3 ? 3 : 0))],
  ])
  .map((row) => `${row.join("\t")}\n`)
  .join("");

/** Sixty days of a weekly rhythm, with a spike on 2024-02-02, which is row 32. */
export const LOG = `date,load\n${Array.from({ length: 60 }, (_, day) => {
  const date = new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);
  return `${date},${day === 32 ? 50 : [1, 2, 4, 7, 4, 2, 0][day % 7]}\n`;
}).join("")}`;
