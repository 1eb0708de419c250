import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { instrument } from "./support/instrument.js";
import { blocksOf, pages, root, sources } from "./support/pages.js";
import { expectAsShown } from "./support/shown.js";

const folder = join(root, "docs/test/generated");
mkdirSync(folder, { recursive: true });

function write(name, blocks) {
  const file = join(folder, `${name.replace(/\W/g, "-")}.ts`);
  writeFileSync(file, instrument(blocks));
  return file;
}

const run = async (file) => (await import(file)).default(expectAsShown);

const pageModules = pages
  .map(({ path, text }) => ({ path, blocks: blocksOf(text, "ts") }))
  .filter(({ blocks }) => blocks.length > 0)
  .map(({ path, blocks }) => [path, write(path, blocks)]);

test.each(pageModules)("the code in %s gives the results shown", (_, file) => run(file));

test("the code in the manual passes the type checker", () => {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const files = pageModules.map(([, file]) => file);
  const program = ts.createProgram(files, options);
  const faults = files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)),
  );
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost(options))).toBe("");
});

// A doc comment's example sees the exports of every package.
const entryPoints = [...readdirSync(join(root, "packages")), "core/testing"].map(
  (name) => `@seqsim/${name}`,
);
const prelude = await Promise.all(
  entryPoints.map(async (name) => `import { ${Object.keys(await import(name))} } from "${name}";`),
);
const examples = sources.flatMap(({ path, text }) =>
  blocksOf(text, "ts").map((block, i) => [`${path} (${i + 1})`, block]),
);

test.each(examples)("the example in %s gives the results shown", (name, block) =>
  run(write(name, [...prelude, block])),
);

test("a wrong result is caught, and prose is not taken for one", async () => {
  const attempt = (code) => run(write(`self-test-${Buffer.from(code).toString("hex")}`, [code]));
  await expect(attempt("1 + 1; // 3")).rejects.toThrow();
  await expect(attempt("[1 / 3]; // [0.34]: a third")).rejects.toThrow();
  await expect(attempt('({ a: "x" });\n// { a: "y" }')).rejects.toThrow();
  await expect(attempt("1 / 3; // 0.333\n2; // 0 to 5")).resolves.toBeUndefined();
});
