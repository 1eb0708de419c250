import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin, Registry } from "@seqsim/core";
import { badCall, membersOf } from "@seqsim/core/engine";
import { resolve } from "import-meta-resolve";
import { reasonOf } from "./errors.js";

/** A file, or else a package as the working directory would import it. */
function locate(module: string): string {
  if (statSync(module, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(module).href;
  try {
    const url = resolve(module, pathToFileURL("./").href);
    if (existsSync(new URL(url))) return url;
  } catch {
    // Reported below, in words that fit both.
  }
  throw badCall(
    `--plugin ${module}: found no such file, and no package of that name installed here.`,
  );
}

/** Registers what a module exports as its default, and gives the module's URL for threads. */
export async function loadPlugin(registry: Registry, module: string): Promise<string> {
  const url = locate(module);
  try {
    const exported = ((await import(url)) as { default?: Plugin }).default;
    if (membersOf(exported).length === 0) {
      throw badCall("its default export must be a plugin, a measure or an array of them.");
    }
    registry.use(exported!);
    return url;
  } catch (error) {
    throw badCall(`--plugin ${module}: ${reasonOf(error)}`);
  }
}
