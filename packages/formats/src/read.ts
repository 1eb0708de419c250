import { badData, unknownName } from "@seqsim/core/engine";
import Papa from "papaparse";
import { checkReadOptions, type ReadOptions } from "./options.js";
import { sliceSequence } from "./slice.js";
import type { ReadSequence, SequenceSet } from "./types.js";

/** Reads the sequences in a file's bytes or text: UCR, a series per column, or a word list. */
export async function readSequences(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Promise<SequenceSet> {
  const { file, name, range } = checkReadOptions(options);
  let stream = new Blob([input as BlobPart]).stream();
  if (input[0] === 0x1f) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  const text = (await new Response(stream).text()).trim();
  if (text === "") throw badData(`${file}: the file is empty.`);
  const rows = Papa.parse<string[]>(text).data;
  const isNumber = (cell: string): boolean => Number.isFinite(+cell);
  const numbers = (cells: string[]): Float64Array =>
    Float64Array.from(cells.filter(Boolean), Number);
  const isText = !rows.at(-1)!.some(isNumber);
  let names = text.split(/\r?\n/);
  let sequences: ReadSequence[] = names;
  let labels: string[] | undefined;
  if (!isText && rows[0].length > 1 && rows[0].every(isNumber)) {
    names = rows.map((_, i) => String(i));
    labels = rows.map((row) => String(+row[0]));
    sequences = rows.map((row) => numbers(row.slice(1)));
  } else if (!isText) {
    const header = isNumber(rows[0][0]) ? ["1"] : rows.shift()!;
    names = header.filter((column) => !/^(date|timestamp|year|quarter)$/.test(column));
    sequences = names.map((column) => numbers(rows.map((row) => row[header.indexOf(column)])));
  }
  const chosen = name ? names.findIndex((n) => n.toLowerCase() === name.toLowerCase()) : undefined;
  if (chosen === -1) throw unknownName(file, "name", name!, names);
  const pick = <T>(list: T[]): T[] => (chosen === undefined ? list : [list[chosen]]);
  const { start = 0, end = Infinity } = range ?? {};
  return {
    file,
    chosen,
    details: {},
    notices: [],
    format: isText ? "lines" : "table",
    kind: isText ? "symbols" : "series",
    sequences: pick(sequences).map((sequence) => sliceSequence(sequence, start, end)),
    names: pick(names),
    labels: labels && pick(labels),
    rowAt: (_, position) => start + position,
    timeAt: () => undefined,
  };
}
