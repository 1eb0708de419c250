import { badCall, describeValue } from "@seqsim/core/engine";
import type { Content } from "./content.js";
import { checkLimit, fault } from "./faults.js";
import { gunzip, isGzip } from "./gzip.js";
import { checkReadOptions, type Reading, type ReadOptions } from "./options.js";
import { readArff } from "./readers/arff.js";
import { readFasta, readFastq, startsWithRead } from "./readers/fasta.js";
import { readJson } from "./readers/json.js";
import { readLines } from "./readers/lines.js";
import { readTs } from "./readers/ts.js";
import { select } from "./select.js";
import { looksLikeTable } from "./table/delimiter.js";
import { readTable } from "./table/table.js";
import { Text } from "./text.js";
import type { Format, SequenceSet } from "./types.js";

const READERS: Record<Format, (text: Text, reading: Reading) => Content> = {
  table: readTable,
  lines: readLines,
  json: readJson,
  fasta: readFasta,
  fastq: readFastq,
  ts: readTs,
  arff: readArff,
};

/**
 * Reads the sequences in a file's bytes, gzipped or not, or in its text. The format and layout are
 * recognised from the content. Where a file can be read in two ways, the error names the option
 * that settles it. Time and memory grow in proportion to the file, up to {@link limits}.
 *
 * @throws An error with the code `SEQSIM_BAD_DATA`, `SEQSIM_BAD_CALL` or `SEQSIM_OVER_LIMIT`, which
 * names the file, the place and the cure.
 * @example
 * ```ts
 * const set = await readSequences("date;north;south\n31.01.2024;1,5;7\n29.02.2024;2,25;8");
 * set.names; // ["north", "south"]
 * set.sequences[0]; // [1.5, 2.25]
 * set.timeAt(0, 1); // "2024-02-29"
 * ```
 */
export async function readSequences(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Promise<SequenceSet> {
  const reading = checkReadOptions(options);
  const { file, label, like } = reading;
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw badCall(
      `readSequences: takes a Uint8Array or a string, not ${describeValue(input)}.`,
      TypeError,
    );
  }
  checkLimit(file, "bytes", input.length);
  const isPacked = typeof input !== "string" && isGzip(input);
  const text = new Text(isPacked ? await gunzip(input, file) : input, reading);
  if (text.ending === "") throw fault(file, "the file is empty.");

  const format = reading.format ?? recognize(text, reading);
  const content = READERS[format](text, reading);
  if (label !== undefined && label !== "none" && !content.labels && !like) {
    throw badCall(`${file}: --label ${label} does not give each sequence of this file a label.`);
  }
  return select(label === "none" ? { ...content, labels: undefined } : content, format, reading);
}

function recognize(text: Text, reading: Reading): Format {
  const extension = /\.(\w+)(\.gz)?$/i.exec(reading.file)?.[1].toLowerCase() ?? "";
  const lines = text.opening.split("\n").map((line) => line.trim());
  // The first line that is a comment in none of the formats.
  const first = lines.find((line) => /^[^#%;]/.test(line)) ?? "";
  if (/^(json|jsonl|ndjson)$/.test(extension)) return "json";
  if (/^@relation\b/i.test(first)) return "arff";
  if (/^@(problemname|timestamps|univariate|classlabel|data)\b/i.test(first)) return "ts";
  if (/^(fq|fastq)$/.test(extension) || (first.startsWith("@") && startsWithRead(text)))
    return "fastq";
  if (/^(csv|tsv)$/.test(extension)) return "table";
  if (first.startsWith(">") || /^(fa|fasta|faa|fna)$/.test(extension)) return "fasta";
  if (/^(\{\s*("|$)|\[\s*([-\d"[\]{]|null|NaN|$))/.test(first)) return "json";
  return reading.layout || looksLikeTable(text, reading) ? "table" : "lines";
}
