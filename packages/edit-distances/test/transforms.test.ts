import { pipe } from "@seqsim/core";
import { foldCase, levenshtein, sortTokens, stripAccents } from "@seqsim/edit-distances";
import { expect, test } from "vitest";

test.each([
  ["STRAẞE Straße", "strasse strasse"],
  ["ΟΔΟΣ οδος", "οδοσ οδοσ"],
  ["𐐀", "𐐨"],
  [
    ["To", 7],
    ["to", 7],
  ],
])("foldCase turns %j into %j", (given, folded) => {
  expect(foldCase(given)).toEqual(folded);
});

test.each([
  ["Ångström, Đặng, Ǿ", "Angstrom, Dang, O"],
  ["e\u0301 ё ά", "e е α"],
  ["한국 が हिंदी ≠ ❤️", "한국 が हिंदी ≠ ❤️"],
  [
    ["né", 7],
    ["ne", 7],
  ],
])("stripAccents turns %j into %j", (given, stripped) => {
  expect(stripAccents(given)).toEqual(stripped);
});

test.each([
  ["  Vries,\tde-Jan ", "de Jan Vries"],
  ["O'Brien C++ 😀", "C++ O'Brien 😀"],
  ["...", ""],
  [
    ["b", 10, "A", 9],
    [9, 10, "A", "b"],
  ],
])("sortTokens turns %j into %j", (given, sorted) => {
  expect(sortTokens(given)).toEqual(sorted);
});

test("the transforms let two spellings of a name meet", () => {
  expect(pipe(foldCase, stripAccents, sortTokens, levenshtein)("Zola, Émile", "EMILE ZOLA")).toBe(
    0,
  );
});
