import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { numbers, slow } from "./fixtures/slow.js";

// These run the built package, each in a process of its own, which must end by itself.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
const pathOf = (name) => fileURLToPath(fixture(name));

async function node(...args) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

describe("an ordinary program", () => {
  test.each([
    ["small", { workers: 0 }],
    ["smallWithSignal", { workers: 0 }],
    ["standIn", { workers: 1, wasHelped: true, ports: 0 }],
    ["aborted", { workers: 1, error: "TimeoutError", ports: 0 }],
    ["long", { workers: 1, wasHelped: true, ports: 0 }],
    ["inline", { workers: 0, wasHelped: false, value: 7 }],
    ["abandoned", { workers: 1, ports: 0 }],
  ])("%s", async (name, expected) => {
    expect(await node(pathOf("app.js"), name)).toMatchObject(expected);
  });

  test("given on the command line", async () => {
    const code = `import "${fixture("app.js")}"`;
    const seen = await node("--input-type=module", "--eval", code, "unused", "long");
    expect(seen).toMatchObject({ wasHelped: true });
  });
});

describe("a bundled app", () => {
  const outDir = mkdtempSync(join(tmpdir(), "seqsim-bundle-"));
  const bundle = (options) =>
    build({
      config: false,
      tsconfig: pathOf("../../package.json"),
      format: "esm",
      target: "es2023",
      noExternal: [/./],
      silent: true,
      outDir,
      ...options,
    });
  const app = join(outDir, "app.js");

  beforeAll(async () => {
    await bundle({
      entry: [pathOf("app.js"), pathOf("worker.js")],
      minify: true,
      banner: {
        js: `import { createRequire } from "node:module"; const require = createRequire(import.meta.url);`,
      },
    });
    writeFileSync(join(outDir, "package.json"), `{ "type": "module" }`);
  });
  afterAll(() => rmSync(outDir, { recursive: true }));

  test("with no worker of its own stays on the calling thread", async () => {
    expect(await node(app, "short")).toMatchObject({ workers: 0, wasHelped: false, value: 7 });
  });

  test("with its own worker has threads", async () => {
    expect(await node(app, "ownWorker")).toMatchObject({ workers: 1, wasHelped: true, ports: 0 });
  });

  test("has threads for a module that it loads later, with no source", async () => {
    const seen = await node(app, "plugin", fixture("plugin.js").href);
    expect(seen).toMatchObject({ wasHelped: true, value: 70 });
  });

  test("for browsers holds nothing of Node, and still sees an abort", async () => {
    const entry = { browser: pathOf("../../dist/index.js") };
    await bundle({ entry, platform: "browser", splitting: false });
    const file = join(outDir, "browser.js");
    expect(readFileSync(file, "utf8")).not.toMatch(/^import |\bimport\(|worker_threads/m);

    const { pairwise } = await import(file);
    const job = pairwise(slow, numbers(200), { signal: AbortSignal.timeout(100) });
    await expect(job).rejects.toMatchObject({ name: "TimeoutError" });
  });
});
