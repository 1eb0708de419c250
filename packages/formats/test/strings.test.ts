import { describe, expect, test } from "vitest";
import { lines, open, read, refusal } from "./support.js";

test.each([
  ["apple", "Äpfel", "😀", "null", "NaN"],
  ["Smith, John", "Doe, Jane", "O'Neil"],
  ["iPhone 12", "Pixel 7", "Galaxy 21"],
  ["221B Baker Street, London", "10 Downing St, London"],
  ["1st", "2nd", "42", "R2D2", "b52"],
  ["01234", "10115", "80331"],
  ["0110", "1011", "1110", "1000"],
  ['"quoted', "#hash", "# not a comment", "[bracket]"],
  ["name", "a;b", "c;d"],
  ["2024-01-01", "2024-01-02"],
])("a list stays a list: %s", async (...words) => {
  const saved = [lines(...words), `\ufeff${words.join(" \r\n\r\n")}`];
  for (const file of saved) expect((await open("words.txt", file)).sequences).toEqual(words);
});

test("the format settles a list of numbers", async () => {
  expect((await open("-", "12\n34", { format: "lines" })).sequences).toEqual(["12", "34"]);
});

describe("strings in a table", () => {
  const PEOPLE = 'id,name,city,age\n1,"Smith, John",Oslo,31\n2,Jane,Rome,45\n3,Jane,Oslo,27';

  test("are chosen by their column", async () => {
    const set = await open("-#Name", PEOPLE, { label: "city", id: "id" });
    expect(set).toMatchObject({
      sequences: ["Smith, John", "Jane", "Jane"],
      names: ["1", "2", "3"],
      labels: ["Oslo", "Rome", "Oslo"],
    });
  });

  test.each([
    ['"Smith, John"\nJane Doe\nAl', ["Smith, John", "Jane Doe", "Al"]],
    ["Name\nJohn Smith\nJane Doe", ["John Smith", "Jane Doe"]],
    [",word\n0,cat\n1,dog", ["cat", "dog"]],
    ["id,name\n1,cat\n2,dog", ["cat", "dog"]],
    ["text,label\ncat,pet\nelk,wild", ["cat", "elk"]],
    ["text,label\ncat,0\nelk,1", ["cat", "elk"]],
  ])("need no choice in %j", async (file, sequences) => {
    expect((await open("f.csv", file)).sequences).toEqual(sequences);
  });

  test("are asked about if there are several columns", async () => {
    expect(await refusal("f.csv", "Smith, John\nDoe, Jane\nRoe, Al")).toContain("--format lines");
  });
});

describe("FASTA", () => {
  const FASTA = lines(
    "; note",
    ">one family=Globin OS=Homo sapiens",
    "ACgt",
    "",
    "AC ",
    ">two family=fn3 OS=Mus musculus",
    "TTT",
  );

  test("joins lines and keeps their case", async () => {
    expect(await read("-", FASTA)).toEqual({ one: "ACgtAC", two: "TTT" });
    expect(await read("-#ONE@2:5", FASTA)).toEqual({ one: "gtA" });
  });

  test("takes labels from a field", async () => {
    expect((await open("-", FASTA, { label: "family=" })).labels).toEqual(["Globin", "fn3"]);
    expect((await open("-", FASTA, { label: "os" })).labels).toEqual([
      "Homo sapiens",
      "Mus musculus",
    ]);
    expect(await refusal("-", FASTA, { label: "genus" })).toContain("Known: family, OS");
    expect(await refusal("-", `${FASTA}>three\nA`, { label: "family" })).toContain("line 8");
    const like = await open("-", FASTA);
    expect((await open("-", ">x\nA", { label: "family", like })).labels).toBeUndefined();
  });

  test("refuses a record with no sequence, and letters with no record", async () => {
    expect(await refusal("-", ">a\n>b\nAC")).toContain("line 1");
    expect(await refusal("f.fa", "AC\n>b\nAC")).toContain("line 1");
  });
});

test("the positions that GenBank prints are no letters", async () => {
  expect(await read("-", ">a\n  1 acgt acgt\n  9 tt")).toEqual({ a: "acgtacgttt" });
});

test("FASTQ gives its reads without their qualities", async () => {
  const fastq = lines("@r1 lane 1", "ACGT", "+", "@II#", "@r2", "TT", "+r2", ">I");
  expect(await read("-", fastq)).toEqual({ r1: "ACGT", r2: "TT" });
  expect(await refusal("-", fastq.replace(">I", "I"))).toContain("line 8");
  expect(await refusal("-", `${fastq}@r3\nA`)).toContain("line 9");
});

test.each([
  ["longer than the file's opening", ["ACGT".repeat(20_000), "TT"]],
  ["trimmed to nothing", ["", "ACGT", "", "TT", ""]],
])("FASTQ reads may be %s", async (_, reads) => {
  const records = reads.map((letters, i) =>
    lines(`@r${i}`, letters, "+", "@".repeat(letters.length)),
  );
  expect((await open("-", records.join(""))).sequences).toEqual(reads);
});
