import { accessSync, constants, fstatSync, statSync, type Stats } from "node:fs";
import { dirname, resolve } from "node:path";
import { badCall } from "@seqsim/core/engine";
import writeFileAtomic from "write-file-atomic";
import { reasonOf } from "../errors.js";

const statOf = (path: string): Stats | undefined =>
  path === "-" ? fstatSync(0) : statSync(path, { throwIfNoEntry: false });

// By inode, which sees through links and other spellings of a path.
const isSameFile = (a: Stats, b: Stats | undefined): boolean => a.ino === b?.ino && a.dev === b.dev;

/** Refuses, before any work, an output that cannot be written or would replace an input. */
export function checkOutputs(
  outputs: readonly (readonly [flag: string, path: string])[],
  inputs: readonly string[],
): void {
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
    if (inputs.some((input) => isSameFile(existing, statOf(input)))) {
      throw refuse("this is an input, and seqsim never writes over one");
    }
  }
}

/** Writes a file whole or not at all. */
export async function writeWhole(
  path: string,
  parts: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const buffers: Buffer[] = [];
  for await (const part of parts) buffers.push(Buffer.from(part));
  writeFileAtomic.sync(path, Buffer.concat(buffers));
}
