import { createRandom } from "@seqsim/core/engine";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";

/** The path of a file in the SEQSIM_DATA folder, such as `data/series/macrodata.csv`. */
export function dataPath(file: string): string {
  const { SEQSIM_DATA, INIT_CWD = "" } = process.env;
  if (!SEQSIM_DATA) throw new Error(`needs ${file}: set SEQSIM_DATA to the folder that holds it`);
  return resolve(INIT_CWD, SEQSIM_DATA, file);
}

export function readData(file: string): string {
  const bytes = readFileSync(dataPath(file));
  return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

export const readLines = (file: string): string[] => readData(file).trim().split(/\r?\n/);

export function readUcr(
  name: string,
  half: "TRAIN" | "TEST",
): { labels: string[]; series: Float64Array[] } {
  const rows = readLines(`data/ucr/${name}/${name}_${half}.tsv.gz`).map((line) =>
    Float64Array.from(line.trim().split("\t"), Number),
  );
  return { labels: rows.map((row) => String(row[0])), series: rows.map((row) => row.slice(1)) };
}

/** `count` items spread evenly over a list. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

export function randomWalks(count: number, length: number, seed = 1): Float64Array[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => {
    let level = 0;
    return Float64Array.from({ length }, () => (level += 2 * random() - 1));
  });
}
