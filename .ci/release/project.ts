import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { run } from "./run.js";

const folder = inject("folder");

export const tarballs = readdirSync(join(folder, "tarballs")).map((name) =>
  join(folder, "tarballs", name),
);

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
