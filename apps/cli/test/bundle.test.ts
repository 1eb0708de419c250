import { sax } from "@seqsim/symbolic-sax";
import { describe, expect, test } from "vitest";
import { RESERVED_NAMES } from "../../../packages/core/src/check-definition.js";
import { COMMANDS } from "../src/commands/index.js";
import { app, createFolder, WORDS } from "./support/cli.js";

const alone = createFolder({ "words.txt": WORDS });

describe("bin.js and dist", () => {
  test("run with no node_modules, plots and the worker script included", () => {
    alone.run(`rm -r node_modules && cp -r "${app}"/{bin.js,dist,package.json} .`);
    alone.run("node bin.js cluster words.txt --plot groups.svg --csv");
    alone.run(
      `node -e 'new worker_threads.Worker("./dist/worker.js").on("message", () => process.exit())'`,
    );
    expect(alone.read("groups.svg")).toMatch(/^<svg/);
  });

  test("come with the licences of what they hold", () => {
    const notices = alone.run(`cat "${app}/dist/THIRD-PARTY-NOTICES.txt"`);
    for (const name of ["commander", "vega-lite", "papaparse"]) {
      expect(notices).toMatch(new RegExp(`^${name} [\\d.]+ \\(.*\\)\\n\\n[^]{0,99}Copyright`, "m"));
    }
  });

  test("load no reader, task or plot to compare two strings", () => {
    const line = `NODE_V8_COVERAGE=loaded node "${app}/bin.js" compare --text a b > /dev/null`;
    const { result } = JSON.parse(alone.run(`${line} && cat loaded/*`));
    const files = result
      .filter(({ url }) => url.includes("/dist/"))
      .map(({ url }) => new URL(url).pathname);
    const modules = alone.run(`grep -h '^// ' ${files.join(" ")}`);
    expect(modules).toContain("packages/edit-distances");
    expect(modules).not.toMatch(/packages\/(formats|search|learn)|vega/);
  });
});

const { run } = createFolder();

test("core reserves the names of the flags, those of the tasks' options, and no others", () => {
  const help = run(
    Object.keys(COMMANDS)
      .map((name) => `seqsim ${name} --help`)
      .join(" && "),
  );
  const ownSections = help.split("\n\n").filter((section) => !section.startsWith("Options of"));
  const flags = ownSections.join("\n").matchAll(/^ {2}(?:-\w, )?--(?!no-)([\w-]+)/gm);
  const names = new Set([...flags].map(([, name]) => name));
  for (const option of Object.keys(sax.options)) names.delete(option);
  const ofTasks = ["key", "onProgress", "out", "signal", "worker"];
  expect(RESERVED_NAMES.split(" ")).toEqual([...names, ...ofTasks].sort());
});
