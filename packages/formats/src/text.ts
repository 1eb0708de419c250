import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { isSeqsimError } from "@seqsim/core";
import { badCall, describeValue } from "@seqsim/core/engine";
import { checkLimit, fault, faultAt } from "./faults.js";
import type { Reading } from "./options.js";

/** Characters that readers split at a time, so that the pieces die young. */
export const BATCH_SIZE = 1 << 16;

/** A file's text: unpacked, decoded, and with no byte-order mark. */
export async function toText(input: Uint8Array | string, reading: Reading): Promise<string> {
  const { file, encoding } = reading;
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw badCall(
      `readSequences: takes a Uint8Array or a string, not ${describeValue(input)}.`,
      TypeError,
    );
  }
  checkLimit(file, "bytes", input.length);

  if (encoding !== undefined && !normalizeEncoding(encoding)) {
    throw badCall(`${file}: unknown encoding ${describeValue(encoding)}. Try windows-1252.`);
  }

  if (typeof input === "string") return input.replace(/^\ufeff/, "");

  const isGzip = input[0] === 0x1f && input[1] === 0x8b;
  const text = legacyHookDecode(isGzip ? await gunzip(input, file) : input, encoding);
  if (text.includes("\0")) {
    throw faultAt(
      file,
      `line ${lineAt(text, text.indexOf("\0"))}`,
      "a zero byte, so this is not plain text. Save a workbook as CSV, unpack an archive, " +
        "or pass --encoding utf-16le.",
    );
  }
  if (encoding === undefined && text.includes("\ufffd")) {
    throw faultAt(
      file,
      `line ${lineAt(text, text.indexOf("\ufffd"))}`,
      "the text is not UTF-8. Name its encoding, as in --encoding windows-1252.",
    );
  }
  return text;
}

async function gunzip(packed: Uint8Array, file: string): Promise<Uint8Array> {
  const stream = new Blob([packed as BlobPart]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      checkLimit(file, "bytes", (size += next.value.length));
      chunks.push(next.value);
    }
  } catch (error) {
    if (!isSeqsimError(error)) throw fault(file, "the gzip data is damaged or cut short.");
    await reader.cancel();
    throw error;
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** The line, from 1, that holds the character at `index`. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let i = 0; i < index; i++) {
    const code = text.charCodeAt(i);
    if (code === 10 || (code === 13 && text.charCodeAt(i + 1) !== 10)) line++;
  }
  return line;
}

/** Whole lines from `start` on, about `size` characters of them, each ending in `\n` alone. */
export function batchAt(text: string, start: number, size: number): { lines: string; end: number } {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = start + size;
  const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
  const lines = text.slice(start, end).replace(/\r\n?/g, "\n");
  return { lines: lines.endsWith("\n") ? lines : `${lines}\n`, end };
}

/** Each line that is not blank, trimmed, with its number from 1. */
export function* linesOf(text: string): Generator<[text: string, line: number]> {
  for (let start = 0, line = 0; start < text.length; line--) {
    const { lines, end } = batchAt(text, start, BATCH_SIZE);
    for (const padded of lines.split("\n")) {
      const trimmed = padded.trim();
      line++;
      if (trimmed !== "") yield [trimmed, line];
    }
    start = end;
  }
}
