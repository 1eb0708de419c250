import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isSeqsimError } from "@seqsim/core";
import { badData, overLimit } from "@seqsim/core/engine";
import { commonRows, limits, parseAddress, readSequences } from "@seqsim/formats";
import type { ReadOptions, SequenceSet } from "@seqsim/formats";
import { reasonOf, suggest } from "./errors.js";
import { identityOf } from "./identity.js";
import { formatCount, notify } from "./output/style.js";

/** Reads the operands of one call. Standard input and pipes can be named twice: each is read once. */
export class Inputs {
  private readonly options: ReadOptions;
  private readonly files = new Map<string, { name: string; bytes: Uint8Array }>();
  private readonly told = new Set<string>();

  constructor(options: ReadOptions) {
    this.options = options;
  }

  /** The sequences that an operand addresses. */
  async read(operand: string, hints: ReadOptions = {}): Promise<SequenceSet> {
    const address = parseAddress(operand, existsSync);
    const { name, bytes } = await this.load(address.file);
    return this.tell(
      await readSequences(bytes, { ...this.options, ...hints, ...address, file: name }),
    );
  }

  /** Sets that are to be compared, with the series of one table cut to the rows they share. */
  async readTogether(operands: readonly string[]): Promise<SequenceSet[]> {
    const sets = [];
    for (const operand of operands) sets.push(await this.read(operand));
    return commonRows(sets).map((set) => this.tell(set));
  }

  /** Links to a file and spellings of its path get one name, so that their sets are known to share a file. */
  private async load(path: string): Promise<{ name: string; bytes: Uint8Array }> {
    const key = existsSync(path) && path !== "-" ? identityOf(statSync(path)) : path;
    const file = this.files.get(key) ?? {
      name: path === "-" ? "standard input" : path,
      bytes: await readBytes(path),
    };
    this.files.set(key, file);
    return file;
  }

  private tell(set: SequenceSet): SequenceSet {
    for (const notice of set.notices) {
      if (!this.told.has(notice)) notify(notice);
      this.told.add(notice);
    }
    return set;
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) notify("reading standard input. End it with Ctrl-D.");
  const tooLarge = (): Error =>
    overLimit(
      `${path}: the file is over the limit of ${formatCount(limits.bytes)} bytes. Split it.`,
    );
  try {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isDirectory()) throw badData(`${path}: this is a folder. Name a file in it.`);
    if (stats && stats.size > limits.bytes) throw tooLarge();
    if (stats?.isFile()) return readFileSync(path);

    // A pipe tells no size, and may never end.
    const parts: Buffer[] = [];
    let size = 0;
    for await (const part of stats ? createReadStream(path) : process.stdin) {
      parts.push(part as Buffer);
      size += (part as Buffer).length;
      if (size > limits.bytes) throw tooLarge();
    }
    return Buffer.concat(parts);
  } catch (error) {
    if (isSeqsimError(error)) throw error;
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw badData(`${path}: ${reasonOf(error)}.${isAbsent ? hintFor(path) : ""}`);
  }
}

/** What may have been meant by a path that names nothing. */
function hintFor(path: string): string {
  if (path.includes("@") && existsSync(path.slice(0, path.lastIndexOf("@"))))
    return " A range counts samples, as in @100:200. Dates go in --from and --to.";
  try {
    const guess = suggest(basename(path), readdirSync(dirname(path)));
    if (guess !== undefined) return ` Did you mean ${join(dirname(path), guess)}?`;
  } catch {
    return "";
  }
  return /[./\\]/.test(path)
    ? ""
    : " To give a string itself, pass --text to compare, nearest or search.";
}
