import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Stage } from "@seqsim/core";
import { resolve } from "import-meta-resolve";
import { definitionOf, exportsOf, findStages, signatureOf } from "./protocol.js";

const LOAD_MS = 500;

// Each function throws the reason why the job must stay on the calling thread.

function checkImportable(url: string): string {
  const path = fileURLToPath(url);
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  if (isMainScript(path)) throw new Error(`${path} is the program itself, and would run again.`);
  return url;
}

function isMainScript(path: string): boolean {
  try {
    // As Node itself does, this adds a missing extension and follows links.
    const require = createRequire(path);
    return require.resolve(process.argv[1]) === require.resolve(path);
  } catch {
    return false;
  }
}

/** The URL of the worker script: the app's own, or else ours, which is gone after bundling. */
export function locateEntry(entry: URL | string | undefined): string {
  // The way through dist/ leads to the built file from src/ too.
  const given = String(entry ?? resolve("../../dist/worker/seqsim-worker.js", import.meta.url));
  return checkImportable(given.startsWith("file:") ? given : pathToFileURL(given).href);
}

/** A module that has loaded answers at once. One that awaits this very job never would. */
function exportsSoon(url: string): Promise<unknown[]> {
  return new Promise((fulfil, reject) => {
    const timer = setTimeout(() => reject(new Error(`${url} is still loading.`)), LOAD_MS);
    void exportsOf(url)
      .then(fulfil, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** The URL of the module that a stage names as its source. */
export async function locateSource(stage: Stage): Promise<string> {
  const definition = definitionOf(stage);
  const { name, source } = definition;
  if (!source?.from) throw new Error(`${name} declares no source.`);
  const url = checkImportable(resolve(source.module, source.from));

  // A function that makes measures gives them all one source, which exports only one of them.
  const namesakes = findStages(await exportsSoon(url), signatureOf(stage)).map(definitionOf);
  const isSibling = namesakes.some((other) => other.source?.from === source.from);
  if (isSibling && !namesakes.every((other) => other === definition)) {
    throw new Error(`${url} exports another measure named ${name}.`);
  }
  return url;
}
