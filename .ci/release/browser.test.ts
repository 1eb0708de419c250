import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../../docs/test/support/pages.js";
import { createProject, fixtures } from "./project.js";
import { run } from "./run.js";

const project = createProject({
  ...fixtures("page.js", "worker.js", "values.js"),
  "index.html": '<script type="module" src="./page.js"></script>',
});

beforeAll(() => void run(project, join(root, "node_modules/.bin/vite"), "build"));

/** The values from the page and from its Web Worker, under a Content-Security-Policy. */
async function valuesUnder(policy) {
  const headers = { "Content-Security-Policy": policy };
  const server = await preview({ root: project, preview: { host: "127.0.0.1", headers } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: run(root, "which", "chromium").trim() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  return page.evaluate(() => globalThis.results);
}

test("a page and a Web Worker give the values that Node gives", async () => {
  const script = 'process.stdout.write(await (await import("./values.js")).computeValues())';
  const inNode = run(project, "node", "--input-type=module", "-e", script);
  expect(await valuesUnder("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")).toEqual([
    inNode,
    inNode,
  ]);
});

test("the policy must allow WebAssembly", async () => {
  expect((await valuesUnder("default-src 'self'"))[0]).toMatch(/CompileError/);
});

async function gzippedKilobytes(name, from) {
  const entry = join(project, `only-${name}.js`);
  writeFileSync(entry, `import { ${name} } from "${from}"; globalThis.kept = ${name};`);
  const { output } = await build({
    root: project,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: entry } },
  });
  return gzipSync(output.map((chunk) => chunk.code).join("")).length / 1000;
}

test("levenshtein alone is under 15 kB gzipped", async () => {
  expect(await gzippedKilobytes("levenshtein", "@seqsim/edit-distances")).toBeLessThan(15);
});

test("the manual gives the true sizes", async () => {
  const manual = readFileSync(join(root, "docs/browsers.md"), "utf8");
  const rows = [...manual.matchAll(/^\| `(\w+)` +\| `(@seqsim\/[\w-]+)` +\| ([\d.]+) kB/gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, name, from, size] of rows) {
    expect.soft(await gzippedKilobytes(name, from), name).toBeCloseTo(Number(size), 0);
  }
});
