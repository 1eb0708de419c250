import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { afterAll } from "vitest";
import { root } from "../../docs/test/support/pages.js";
import { run } from "./run.js";

const folder = mkdtempSync(join(tmpdir(), "seqsim-release-"));
afterAll(() => rmSync(folder, { recursive: true }));

const { version } = JSON.parse(readFileSync(join(root, "packages/core/package.json"), "utf8"));
export const tarballs = globSync(`tarballs/*-${version}.tgz`, { cwd: root, absolute: true });

export const fixtures = (...names) =>
  Object.fromEntries(
    names.map((name) => [name, readFileSync(new URL(`fixtures/${name}`, import.meta.url))]),
  );

/** A new npm project with these files, and these packages installed. */
export function createProject(files, packages = tarballs) {
  const project = mkdtempSync(join(folder, "project-"));
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    writeFileSync(join(project, name), text);
  }
  run(project, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return project;
}
