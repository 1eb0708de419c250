import { badCall } from "@seqsim/core/engine";
import type { JobOptions, Shard } from "@seqsim/search";
import type { Call } from "./command.js";
import type { Flags } from "./flags.js";
import { progressBar } from "./output/progress.js";

export const THREADS = {
  threads: {
    type: "integer",
    min: 1,
    max: 1024,
    help: "The most threads to use (default: one per core)",
  },
} as const satisfies Flags;

export const SHARD = {
  shard: { type: "text", placeholder: "i/n", help: "Do only share i of n, counted from 1" },
} as const satisfies Flags;

/** What every bulk job is given: its threads, the script that they run, and a progress bar. */
export async function jobOptions(
  { flags, choice }: Call<typeof THREADS>,
  title: string,
): Promise<JobOptions> {
  return {
    threads: flags.threads,
    // The bundle is flat, so the worker script lies beside every other file of it.
    worker: { entry: new URL("worker.js", import.meta.url), modules: choice.plugins },
    onProgress: await progressBar(title),
  };
}

export function parseShard(text: string | undefined): Shard | undefined {
  if (text === undefined) return undefined;
  const [, part = 0, of = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= of) return { part, of };
  throw badCall(`--shard must be I/N with I from 1 to N, such as 2/8, not "${text}".`);
}
