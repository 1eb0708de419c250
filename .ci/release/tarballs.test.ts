import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { root } from "../../docs/test/support/pages.js";
import { createProject, tarballs } from "./project.js";
import { run } from "./run.js";

const project = createProject({});
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

test("nine libraries and the command line are packed", () => {
  expect(tarballs).toHaveLength(10);
});

describe.each(tarballs.map((file) => [/^seqsim-(.*)-\d/.exec(basename(file))[1], file]))(
  "%s",
  (name, tarball) => {
    const folder = join(project, "node_modules/@seqsim", name);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

    test("passes publint", () => {
      expect(run(root, "npx", "publint", "run", "--strict", tarball)).toContain("All good");
    });

    test.skipIf(name === "cli")("passes are-the-types-wrong", () => {
      // It fails on any problem but those of CommonJS resolution, which Node 20.19 does not have.
      expect(run(root, "npx", "attw", tarball, "--profile", "esm-only")).toContain("🟢 (ESM)");
    });

    test.skipIf(name === "cli")("loads by require", () => {
      const count = run(project, "node", "-p", `Object.keys(require("@seqsim/${name}")).length`);
      expect(Number(count)).toBeGreaterThan(0);
    });

    test("has a README, a licence and no install script", () => {
      expect(globSync(["README.md", "LICENSE"], { cwd: folder })).toHaveLength(2);
      expect(manifest).toMatchObject({ license: "MIT", engines: { node: ">=20.19" } });
      expect(
        Object.keys(manifest.scripts ?? {}).filter((script) => /install/.test(script)),
      ).toEqual([]);
    });

    test.skipIf(name === "cli")("depends on just what it imports", () => {
      const imported = globSync("dist/**/*.js", { cwd: folder, absolute: true })
        .flatMap((file) => ts.preProcessFile(readFileSync(file, "utf8")).importedFiles)
        .map(({ fileName }) => fileName)
        .filter((specifier) => !/^[.#]/.test(specifier) && !isBuiltin(specifier));
      expect(new Set(imported.map(packageOf))).toEqual(
        new Set(Object.keys(manifest.dependencies ?? {})),
      );
    });
  },
);
