import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { badCall, describeValue } from "@seqsim/core/engine";
import { faultAt } from "./faults.js";
import type { Reading } from "./options.js";

/** Bytes that are decoded at a time. Pieces this small die young, which keeps memory low. */
const BATCH_SIZE = 1 << 13;

/** The least that is kept of each end of the text, to recognise it by. */
const END_SIZE = 1 << 15;

export function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** A copy of a part of a batch. The engine would make it a view, which keeps the batch alive. */
export const detach = (part: string): string => ` ${part}`.slice(1);

/** A file's text. It is decoded anew for each pass, as a copy would take up to twice its bytes. */
export class Text {
  readonly lineCount: number = 1;
  /** The first and the last batches that hold more than white space. */
  readonly opening: string = "";
  readonly ending: string = "";
  readonly #input: Uint8Array | string;
  readonly #encoding: string;

  /** Refuses bytes that are not text in their encoding. */
  constructor(input: Uint8Array | string, { file, encoding }: Reading) {
    if (
      encoding !== undefined &&
      (normalizeEncoding(encoding) ?? "replacement") === "replacement"
    ) {
      throw badCall(`${file}: unknown encoding ${describeValue(encoding)}. Try windows-1252.`);
    }
    const isBytes = typeof input !== "string";
    this.#input = isBytes ? input : input.replace(/^\ufeff/, "");
    this.#encoding = (isBytes && getBOMEncoding(input)) || (encoding ?? "utf-8");

    for (const batch of this.pieces()) {
      const refuse = (character: string, cause: string): void => {
        const at = batch.indexOf(character);
        if (at < 0) return;
        throw faultAt(file, `line ${this.lineCount + countOf("\n", batch.slice(0, at))}`, cause);
      };
      refuse(
        "\0",
        "a zero byte, so this is not plain text. Save a workbook as CSV, unpack an archive, " +
          "or pass --encoding utf-16le.",
      );
      if (isBytes && encoding === undefined) {
        refuse(
          "\ufffd",
          "the text is not UTF-8. Name its encoding, as in --encoding windows-1252.",
        );
      }
      this.lineCount += countOf("\n", batch);
      if (!/\S/.test(batch)) continue;
      if (this.opening.length <= END_SIZE) this.opening += batch;
      this.ending = this.ending.slice(-END_SIZE) + batch;
    }
  }

  /** The size in bytes or characters. */
  get size(): number {
    return this.#input.length;
  }

  /** All of the text at once, with its line ends as they are. */
  whole(): string {
    const input = this.#input;
    return typeof input === "string" ? input : new TextDecoder(this.#encoding).decode(input);
  }

  includes(character: string): boolean {
    for (const piece of this.pieces()) if (piece.includes(character)) return true;
    return false;
  }

  /**
   * The text in batches of whole lines, each of which ends in `\n` alone. A line that fills a whole
   * batch is cut after a `mark`, if one is given.
   */
  *batches(mark?: string): Generator<string> {
    let rest = "";
    for (const piece of this.pieces()) {
      const isLong = mark !== undefined && piece.length > BATCH_SIZE / 4;
      const end = piece.lastIndexOf("\n") + 1 || (isLong ? piece.lastIndexOf(mark) + 1 : 0);
      if (end > 0) yield rest + piece.slice(0, end);
      rest = end > 0 ? piece.slice(end) : rest + piece;
    }
    if (rest !== "" || mark !== undefined) yield `${rest}\n`;
  }

  /** Each line that is not blank, trimmed unless asked, with its number from 1. */
  *lines({ keepsPadding = false } = {}): Generator<[text: string, line: number]> {
    let line = 0;
    for (const batch of this.batches()) {
      for (const padded of batch.slice(0, -1).split("\n")) {
        const trimmed = padded.trim();
        line++;
        if (trimmed !== "") yield [keepsPadding ? padded : trimmed, line];
      }
    }
  }

  /** The start of each line that is not blank, trimmed. */
  *lineStarts(length: number): Generator<string> {
    let start = "";
    for (const piece of this.pieces()) {
      const lines = (start + piece).split("\n").map((line) => line.trimStart().slice(0, length));
      start = lines.pop()!;
      yield* lines.filter(Boolean).map((line) => line.trimEnd());
    }
    if (start !== "") yield start.trimEnd();
  }

  /** The text in pieces that may end anywhere, with `\n` for every kind of line end. */
  *pieces(): Generator<string> {
    const input = this.#input;
    const decoder = new TextDecoder(this.#encoding);
    let piece = "";
    for (let start = 0; start < input.length; start += BATCH_SIZE) {
      const end = start + BATCH_SIZE;
      const followsReturn = piece.endsWith("\r");
      piece =
        typeof input === "string"
          ? input.slice(start, end)
          : decoder.decode(input.subarray(start, end), { stream: end < input.length });
      const rest = followsReturn ? piece.replace(/^\n/, "") : piece;
      yield rest.includes("\r") ? rest.replace(/\r\n?/g, "\n") : rest;
    }
  }
}
