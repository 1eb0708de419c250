import { accessSync, constants, existsSync, fstatSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { badCall, badData } from "@seqsim/core/engine";
import { parseAddress } from "@seqsim/formats";
import writeFileAtomic from "write-file-atomic";
import { reasonOf } from "../errors.js";
import { identityOf } from "../identity.js";
import type { Parsed } from "../parse.js";
import type { Parts } from "./report.js";

/** Every file that a call reads. An operand that `--text` makes a string is most likely none. */
function inputsOf({ operands, flags, choice }: Parsed): string[] {
  const paths = [
    ...operands.map((operand) => parseAddress(operand, existsSync).file),
    ...choice.plugins.map((url) => fileURLToPath(url)),
    ...(typeof flags.settings === "string" ? [flags.settings] : []),
  ];
  const files = paths.filter(existsSync).map((path) => statSync(path));
  return (paths.includes("-") ? [...files, fstatSync(0)] : files).map(identityOf);
}

/** The identity that the file at a path has or will have. Throws the reason if it cannot be written. */
function targetOf(path: string): string {
  if (path === "-") throw new Error("only -o can write to standard output");
  if (path === "" || path.endsWith("/")) throw new Error("this names no file");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error("this is not a plain file");
  accessSync(dirname(path), constants.W_OK);
  if (!existing) return `${identityOf(statSync(dirname(path)))}/${basename(path)}`;
  // Renaming over a read-only file would succeed.
  accessSync(path, constants.W_OK);
  return identityOf(existing);
}

/** Refuses, before any work, an output that cannot be written or would replace an input. */
export function checkOutputs(
  outputs: readonly (readonly [flag: string, path: string])[],
  call: Parsed,
): void {
  const inputs = inputsOf(call);
  const flagOf = new Map<string, string>();
  for (const [flag, path] of outputs) {
    const refuse = (cause: string): Error =>
      badCall(`${flag} ${path}: ${cause}. Choose another file.`);
    let target: string;
    try {
      target = targetOf(path);
    } catch (error) {
      throw refuse(reasonOf(error));
    }
    if (inputs.includes(target)) throw refuse("this is an input, and seqsim never writes over one");
    if (flagOf.has(target)) throw refuse(`${flagOf.get(target)} writes there too`);
    flagOf.set(target, flag);
  }
}

/** Writes a file whole or not at all. */
export async function writeWhole(path: string, parts: Parts): Promise<void> {
  const buffers: Buffer[] = [];
  for await (const part of parts) buffers.push(Buffer.from(part));
  try {
    writeFileAtomic.sync(path, Buffer.concat(buffers));
  } catch (error) {
    throw badData(`cannot write ${path}: ${reasonOf(error)}.`);
  }
}
