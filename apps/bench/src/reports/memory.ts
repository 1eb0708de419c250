import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { levenshtein } from "@seqsim/edit-distances";
import { dtw, euclidean } from "@seqsim/elastic-distances";
import { matrixProfile, pairsWithin, pairwise } from "@seqsim/search";
import { randomWalks, readLines } from "../data.js";
import { markdownTable } from "../markdown.js";

// Longer than an idle worker lives.
const REST_MS = 3000;

const JOBS: Record<string, () => unknown> = {
  Nothing: () => undefined,
  "DTW of 100,000 points, window 10": () => {
    const [a, b] = randomWalks(2, 100_000);
    return dtw(a, b, { window: 10 });
  },
  "All pairs of 104,334 words within 2 edits": async () => {
    const words = readLines("data/strings/american-english.txt");
    let sum = 0;
    for await (const { value } of pairsWithin(levenshtein, words, { cutoff: 2 })) sum += value;
    return sum;
  },
  "Matrix profile of 100,000 points": () =>
    matrixProfile(euclidean, randomWalks(1, 100_000)[0], { length: 200 }),
  "Levenshtein of 20 million symbols": () => levenshtein("ab".repeat(1e7), "ba".repeat(1e7)),
  "Matrix of 8,000 series": () => pairwise(euclidean, randomWalks(8000, 128)),
};

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** Runs ever larger jobs in one process, on all cores, and shows what it holds after each. */
export default async function reportMemory(): Promise<string> {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc") as () => void;
  const rows = [["After", "Peak so far", "At rest"]];
  for (const [name, job] of Object.entries(JOBS)) {
    await (async () => void (await job()))();
    await sleep(REST_MS);
    collectGarbage();
    await sleep(100);
    const peak = process.resourceUsage().maxRSS * 1024;
    rows.push([name, megabytes(peak), megabytes(process.memoryUsage.rss())]);
  }
  return markdownTable(rows);
}
