import { getSystemErrorMap } from "node:util";
import { isSeqsimError } from "@seqsim/core";
import { osa } from "@seqsim/edit-distances";

/** The known name that `name` is most likely a slip for, or is the start of. */
export function suggest(name: string, known: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  let cutoff = Math.max(1, Math.floor(name.replace(/^-+/, "").length / 3));
  let best: string | undefined;
  for (const candidate of known) {
    const distance = osa(typed, candidate.toLowerCase(), { cutoff });
    if (distance <= cutoff) [best, cutoff] = [candidate, distance - 1];
  }
  const isStart = (candidate: string): boolean => candidate.toLowerCase().startsWith(typed);
  return best ?? (name.length > 2 ? known.find(isStart) : undefined);
}

/** Why something failed, in a few words: "no such file or directory". */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message.split("\n")[0];
}

/** Where an error that is not ours was thrown, such as a plugin's file and line. */
function originOf(error: unknown): string {
  const place =
    error instanceof Error && /^ +at .*[/\\]([^/\\]+:\d+):\d+\)?$/m.exec(error.stack ?? "");
  return place ? ` (thrown in ${place[1]})` : "";
}

/** An error as one line, in the command line's terms. A mistyped name gets a suggestion in place of the list of all names. */
export function explain(error: unknown): string {
  if (!isSeqsimError(error)) return `${reasonOf(error)}${originOf(error)}`;
  const message = error.message
    .replace(/^(registry|seqsim|pairwise|pairsWithin|kMedoids|fit[A-Z]\w+): /, "")
    .replace("pairsWithin", "--cutoff")
    .replace("in shards", "in parts (--shard)");
  if (!error.unknown) return message;
  const { name, known } = error.unknown;
  const guess = suggest(name, known);
  return guess === undefined
    ? message
    : `${message.replace(/ Known: .*$/s, "")} Did you mean ${guess}?`;
}

/** 2 for a bad call, and 1 for bad data or anything else. */
export const statusOf = (error: unknown): number =>
  isSeqsimError(error) && error.code === "SEQSIM_BAD_CALL" ? 2 : 1;
