import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe } from "vitest";

const folder = process.env.SEQSIM_DATA;

/** A suite on real data, skipped without SEQSIM_DATA. Read files inside its tests only. */
export const describeWithData = describe.skipIf(!folder);

/** The path of a file such as `data/series/macrodata.csv` or `expected/measures.json`. */
export function dataPath(file) {
  if (!folder) throw new Error(`Set SEQSIM_DATA to read ${file}: see docs/contributing.md.`);
  return join(resolve(folder), file);
}

export function readData(file) {
  const bytes = readFileSync(dataPath(file));
  return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/** One half ("TRAIN" or "TEST") of a UCR set, read without the formats package. */
export function readUcr(name, half) {
  const lines = readData(`data/ucr/${name}/${name}_${half}.tsv.gz`).trim().split("\n");
  const rows = lines.map((line) => line.trim().split("\t").map(Number));
  return { labels: rows.map((row) => String(row[0])), series: rows.map((row) => row.slice(1)) };
}
