import { describeValue, unknownName } from "@seqsim/core/engine";
import type { Content } from "../content.js";
import { checkLimit, faultAt } from "../faults.js";
import { namesLabels, placesOf } from "../names.js";
import type { Reading } from "../options.js";
import type { Text } from "../text.js";

/** A line such as `>MYG_HUMAN family=Globin`. */
interface Header {
  readonly text: string;
  readonly line: number;
}

/** Records of a `>` line and the lines of letters below it, in the case that they have. */
export function readFasta(text: Text, reading: Reading): Content {
  const { file } = reading;
  const headers: Header[] = [];
  const sequences: string[] = [];
  let pieces: string[] = [];
  const endRecord = (): void => {
    const header = headers.at(-1);
    if (!header) return;
    if (pieces.length === 0)
      throw faultAt(file, `line ${header.line}`, "the record has no sequence.");
    sequences.push(pieces.join(""));
    pieces = [];
  };
  for (const [piece, line] of text.lines()) {
    if (piece.startsWith(">")) {
      endRecord();
      checkLimit(file, "series", headers.push({ text: piece.slice(1).trim(), line }));
    } else if (!/^[;#]/.test(piece)) {
      if (headers.length === 0 || /[>`]/.test(piece)) {
        const cause = `${describeValue(piece)} belongs to no FASTA record, as each starts with a ">" line.`;
        throw faultAt(file, `line ${line}`, cause);
      }
      // GenBank starts each line with its position.
      pieces.push(piece.replace(/^\d+\s(?=\s*\p{L})|\s/gu, ""));
    }
  }
  endRecord();
  return contentOf(headers, sequences, reading);
}

/** Records of four lines: an `@` line, the letters, a `+` line, and qualities, which are dropped. */
export function readFastq(text: Text, reading: Reading): Content {
  const { file } = reading;
  const headers: Header[] = [];
  const sequences: string[] = [];
  const refuse = (line: number): Error =>
    faultAt(
      file,
      `line ${line}`,
      'a FASTQ record is an "@" line, the letters, a "+" line and a quality per letter.',
    );
  let count = 0;
  for (const [piece, line] of text.lines()) {
    // A read that was trimmed away leaves blank lines, which are skipped, above and below its `+`.
    if (count % 4 === 1 && piece.startsWith("+")) {
      sequences.push("");
      count += 3;
      continue;
    }
    const part = count++ % 4;
    const fits = [
      piece.startsWith("@"),
      true,
      piece.startsWith("+"),
      piece.length === sequences.at(-1)?.length,
    ];
    if (!fits[part]) throw refuse(line);
    if (part === 0) checkLimit(file, "series", headers.push({ text: piece.slice(1), line }));
    if (part === 1) sequences.push(piece);
  }
  if (count % 4 !== 0) throw refuse(headers.at(-1)!.line);
  return contentOf(headers, sequences, reading);
}

/** Whether the first lines are a FASTQ record. A long read reaches past the text's opening. */
export function startsWithRead(text: Text): boolean {
  const [, [letters] = [""], [plus] = [""], [qualities] = [""]] = text.lines();
  const isEmpty = letters.startsWith("+") && plus.startsWith("@");
  return isEmpty || (plus.startsWith("+") && letters.length === qualities.length);
}

function contentOf(headers: Header[], sequences: string[], reading: Reading): Content {
  const names = headers.map((header, index) => header.text.split(/\s/, 1)[0] || String(index));
  return { kind: "symbols", sequences, names, labels: readLabels(headers, reading) };
}

/** The `key=value` fields of a header. A value runs to the next key, as UniProt's do. */
function fieldsOf({ text }: Header): Map<string, string> {
  const parts = text.split(/(?:^|[\s|;[])(\w+)=/);
  const fields = new Map<string, string>();
  for (let i = 1; i < parts.length; i += 2) {
    fields.set(parts[i], parts[i + 1].trim().replace(/[\];]$/, ""));
  }
  return fields;
}

function readLabels(
  headers: Header[],
  { file, label, labelled, like }: Reading,
): string[] | undefined {
  if (headers.length === 0 || label === "none") return undefined;
  const keys = [...fieldsOf(headers[0]).keys()];
  const key =
    label === undefined
      ? (keys.find(namesLabels) ?? (keys.length === 1 && (labelled || like) ? keys[0] : undefined))
      : keys[placesOf(label.replace(/=$/, ""), keys)[0]];
  if (key === undefined) {
    if (label === undefined || like) return undefined;
    throw unknownName(file, "field", label, keys);
  }
  return headers.map((header) => {
    const value = fieldsOf(header).get(key);
    if (value) return value;
    throw faultAt(file, `line ${header.line}`, `the record has no ${key}= to give its label.`);
  });
}
