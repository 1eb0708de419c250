import { accessSync, constants, existsSync, fstatSync, statSync, type Stats } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { badCall } from "@seqsim/core/engine";
import { parseAddress } from "@seqsim/formats";
import writeFileAtomic from "write-file-atomic";
import { reasonOf } from "../errors.js";
import type { Parsed } from "../parse.js";
import type { Parts } from "./report.js";

/** Every file that a call reads. An operand that `--text` makes a string is most likely none. */
function inputsOf({ operands, flags, choice }: Parsed): Stats[] {
  const paths = [
    ...operands.map((operand) => parseAddress(operand, existsSync).file),
    ...choice.plugins.map((url) => fileURLToPath(url)),
    ...(typeof flags.settings === "string" ? [flags.settings] : []),
  ];
  const files = paths.filter(existsSync).map((path) => statSync(path));
  return paths.includes("-") ? [...files, fstatSync(0)] : files;
}

// By inode, which sees through links and other spellings of a path.
const isSameFile = (a: Stats, b: Stats): boolean => a.ino === b.ino && a.dev === b.dev;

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
    const earlier = flagOf.get(resolve(path));
    if (earlier) throw refuse(`${earlier} writes there too`);
    flagOf.set(resolve(path), flag);

    let existing: Stats | undefined;
    try {
      accessSync(dirname(path), constants.W_OK);
      existing = statSync(path, { throwIfNoEntry: false });
    } catch (error) {
      throw refuse(`cannot write in ${dirname(path)} (${reasonOf(error)})`);
    }
    if (!existing) continue;
    if (!existing.isFile()) throw refuse("this is not a plain file");
    if (inputs.some((input) => isSameFile(existing, input))) {
      throw refuse("this is an input, and seqsim never writes over one");
    }
  }
}

/** Writes a file whole or not at all. */
export async function writeWhole(path: string, parts: Parts): Promise<void> {
  const buffers: Buffer[] = [];
  for await (const part of parts) buffers.push(Buffer.from(part));
  writeFileAtomic.sync(path, Buffer.concat(buffers));
}
