import { getSystemErrorMap } from "node:util";
import { isSeqsimError, type SeqsimError } from "@seqsim/core";
import { describeValue } from "@seqsim/core/engine";
import { osa } from "@seqsim/edit-distances";

/** The known name that `name` is most likely a slip for, or is the start of. */
export function suggest(name: string, known: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  const { length } = name.replace(/^-+/, "");
  // Any name of one letter is an edit away from any other.
  let cutoff = Math.min(length - 1, Math.max(1, Math.floor(length / 3)));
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

/** A message names who raised it. Unlike a file or a measure, these tell the user nothing. */
const UNNAMED_OWNERS = new Set([
  "seqsim",
  "registry",
  "recipe",
  "restoreClassifier",
  "seriesCandidates",
  "fitClassifier",
  "fitEnsemble",
  "kMedoids",
  "hierarchical",
]);

/** A mistyped name gets a suggestion in place of all names, and flags stand for library options. */
function messageOf({ message, unknown, advice }: SeqsimError): string {
  const guess = unknown && suggest(unknown.name, unknown.known);
  if (unknown && guess !== undefined) {
    const { owner, noun, name } = unknown;
    return `${owner}: unknown ${noun} ${describeValue(name)}. Did you mean ${guess}?`;
  }
  if (!advice) return message;
  const flags = advice.options.map((option) => `--${option}`).join(" or ");
  return flags ? `${advice.cause} Use ${flags}.` : advice.cause;
}

/** An error as one line, in the command line's terms. */
export function explain(error: unknown): string {
  if (!isSeqsimError(error)) return `${reasonOf(error)}${originOf(error)}`;
  const parts = messageOf(error).split(": ");
  return parts.filter((part) => !UNNAMED_OWNERS.has(part)).join(": ");
}

/** 2 for a bad call, and 1 for bad data or anything else. */
export const statusOf = (error: unknown): number =>
  isSeqsimError(error) && error.code === "SEQSIM_BAD_CALL" ? 2 : 1;
