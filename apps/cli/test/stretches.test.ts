import { expect, test } from "vitest";
import { createFolder, LOG, WORDS } from "./support/cli.js";

const { json, shell } = createFolder({
  "log.csv": LOG,
  "words.txt": WORDS,
  "tall.txt": "10\n20\n40\n70\n",
});

test("a discord has its dates, and is found on raw windows", () => {
  const { results, normalize } = json("seqsim discords log.csv --length 1");
  expect(normalize).toBe(false);
  expect(results).toMatchObject([{ start: 32, end: 33, from: "2024-02-02", value: 43 }]);
});

test("positions are those of the file, whatever part of it is read", () => {
  expect(json("seqsim discords log.csv@20: --length 1").results).toMatchObject([
    { start: 32, neighbor: 24 },
  ]);
  expect(json("seqsim discords log.csv --from 2024-02 --length 1").results).toMatchObject([
    { start: 32, neighbor: 38 },
  ]);
});

test("a motif repeats with the rhythm", () => {
  const [{ start, neighbor, value }] = json("seqsim motifs log.csv --length 7").results;
  expect(Math.abs(neighbor - start) % 7).toBe(0);
  expect(value).toBeCloseTo(0);
});

test("search matches by shape unless told not to", () => {
  const starts = json("seqsim search tall.txt log.csv --cutoff 1e-6").results.map(
    ({ start }) => start,
  );
  expect(starts.toSorted((a, b) => a - b)).toEqual([0, 7, 14, 21, 28, 35, 42, 49, 56]);
  expect(json("seqsim search tall.txt log.csv --no-normalize").results).toMatchObject([
    { start: 29 },
  ]);
});

test("search looks through every record of a file", () => {
  expect(json("seqsim search --text ous words.txt -k 2").results).toMatchObject([
    { name: "house", start: 1, value: 0, match: "ous" },
    { name: "horse", value: 1 },
  ]);
});

test("search names the records that are too short for the query", () => {
  const { stdout, stderr } = shell(
    "seqsim search --text HOUSE words.txt -m hamming --transform fold-case --json",
  );
  expect(JSON.parse(stdout).results).toMatchObject([{ name: "house", value: 0 }]);
  expect(stderr).toContain("5 sequences shorter than the query: cat, cot, dog, dug, cart.");
});
