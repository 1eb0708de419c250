import { readdirSync } from "node:fs";
import { basename } from "node:path";

const urlOf = (folder: string): URL => new URL(`../${folder}/`, import.meta.url);

export const listModules = (folder: "jobs" | "reports"): string[] =>
  readdirSync(urlOf(folder))
    .filter((file) => file.endsWith(".js"))
    .map((file) => basename(file, ".js"));

export async function importDefault<Value>(
  folder: "jobs" | "reports",
  name: string,
): Promise<Value> {
  const module = (await import(new URL(`${name}.js`, urlOf(folder)).href)) as { default: Value };
  return module.default;
}
