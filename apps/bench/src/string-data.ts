import { createRandom } from "@seqsim/core/engine";
import { sax } from "@seqsim/symbolic-sax";
import { readData, readLines, readUcr, spread } from "./data.js";

export const words = (count: number): string[] =>
  spread(readLines("data/strings/american-english.txt"), count);

/** The same words, spelt in Cyrillic letters. */
export const cyrillicWords = (count: number): string[] =>
  words(count).map((word) =>
    word.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf)),
  );

/** 442 words of 106 symbols. */
export const saxWords = (): string[] =>
  [...readUcr("OSULeaf", "TRAIN").series, ...readUcr("OSULeaf", "TEST").series].map(
    (series) => sax(series, { alphabet: 6 }) as string,
  );

export const readFasta = (name: string): string[] =>
  readData(`data/strings/${name}`)
    .split(/^>.*$/m)
    .slice(1)
    .map((record) => record.replace(/\s/g, ""));

/** Lists of 5 to 40 tokens out of 30,000, whose frequencies fall off as those of words do. */
export function tokenLists(count: number): number[][] {
  const random = createRandom(1);
  const token = (): number => Math.floor(30_000 ** random());
  return Array.from({ length: count }, () => Array.from({ length: 5 + 36 * random() }, token));
}

export function randomTexts(count: number, length: number, letters: string): string[] {
  const random = createRandom(1);
  const letter = (): string => letters[Math.floor(random() * letters.length)];
  return Array.from({ length: count }, () => Array.from({ length }, letter).join(""));
}

/** A random genome and a copy with about this many deletions and insertions. */
export function nearCopies(length: number, edits: number): string[] {
  const random = createRandom(2);
  const [original] = randomTexts(1, length, "ACGT");
  const mutate = (base: string): string => (random() < 0.5 ? "" : `${base}A`);
  const copy = Array.from(original, (base) => (random() * length < edits ? mutate(base) : base));
  return [original, copy.join("")];
}
