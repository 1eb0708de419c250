import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const readAll = (...patterns) =>
  globSync(patterns, { cwd: root, ignore: "**/generated/**" })
    .sort()
    .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

export const pages = readAll("README.md", "docs/*.md", "{packages,apps}/*/README.md");
export const sources = readAll("packages/*/src/**/*.ts");

/** The fenced blocks of a language, in Markdown or in doc comments. */
export function blocksOf(text, language) {
  const fence = new RegExp("^```" + language + "\\n(.*?)^```$", "gms");
  return [...text.replace(/^ *\*( |$)/gm, "").matchAll(fence)].map((match) => match[1]);
}
