import { commonRows, parseAddress } from "@seqsim/formats";
import { describe, expect, test } from "vitest";
import { byName, lines, open, read, refusal, timesOf } from "./support.js";

const TABLE = lines(
  "date,Adj Close,late,gappy,early",
  "2024-01-30,1,,10,5",
  "2024-01-31,2,,,6",
  "2024-02-01,3,7,,7",
  "2024-02-29,4,8,40,8",
  "2024-03-01,5,9,50,",
);

describe("an address", () => {
  test.each([
    ["a.csv", { file: "a.csv" }],
    ["a.csv#Adj Close@3:", { file: "a.csv", name: "Adj Close", range: { start: 3 } }],
    ["-@:5", { file: "-", range: { end: 5 } }],
    ["C:\\me@work\\a.csv#no#2", { file: "C:\\me@work\\a.csv", name: "no#2" }],
  ])("%s", (text, address) => {
    expect(parseAddress(text)).toEqual(address);
  });

  test("may hold a path with # or @ in it", () => {
    const isFile = (path) => ["C#/a.csv", "log@10:30"].includes(path);
    expect(parseAddress("C#/a.csv#x", isFile)).toEqual({ file: "C#/a.csv", name: "x" });
    expect(parseAddress("log@10:30", isFile)).toEqual({ file: "log@10:30" });
  });

  test("chooses a column in any spelling, whatever the others hold", async () => {
    const set = await open("f.csv#adj_close", TABLE.replace("40", "oops"));
    expect([byName(set), set.chosen]).toEqual([{ "Adj Close": [1, 2, 3, 4, 5] }, 0]);
  });

  test("prefers the exact spelling, and refuses a name that fits two", async () => {
    expect(await read("f.csv#Ab", "ab,Ab\n1,2\n5,4")).toEqual({ Ab: [2, 4] });
    expect(await refusal("f.csv#AB", "ab,Ab\n1,2\n5,4")).toContain("by its number: 1, 2");
  });

  test("joins columns as channels", async () => {
    expect(await read("f.csv#late,early", TABLE)).toEqual({
      "late,early": [
        [7, 8],
        [7, 8],
      ],
    });
  });

  test("chooses a record by name or number", async () => {
    expect(await open("w.txt#DOG", "cat\ndog")).toMatchObject({ sequences: ["dog"], chosen: 1 });
    expect(await open("a_TRAIN#1", "1,0.5,2\n2,1.5,3")).toMatchObject({ labels: ["2"], chosen: 1 });
  });

  test("lists the known names for one that is not", async () => {
    await expect(open("f.csv#lat", TABLE)).rejects.toMatchObject({
      code: "SEQSIM_BAD_CALL",
      unknown: { name: "lat", known: ["Adj Close", "late", "gappy", "early"] },
    });
  });

  test("has a range that means the same rows in every column", async () => {
    expect(await read("f.csv@3:5", TABLE)).toEqual({
      "Adj Close": [4, 5],
      late: [8, 9],
      gappy: [40, 50],
      early: [8],
    });
    const set = await open("f.csv#late@1:4", TABLE);
    expect([set.rowAt(0, 0), ...timesOf(set)]).toEqual([2, "2024-02-01", "2024-02-29"]);
    expect((await open("f.csv@0:1", TABLE)).notices.join()).toContain('left out "late"');
  });

  test("counts code points", async () => {
    expect((await open("w.txt@1:3", "a😀bc")).sequences).toEqual(["😀b"]);
  });

  test.each([
    ["#late@0:6", "which is @0:5"],
    ["#late@3:3", "is empty"],
    ["#late@0:2", 'no values in that range for "late"'],
  ])("refuses %s", async (part, message) => {
    expect(await refusal(`f.csv${part}`, TABLE)).toContain(message);
  });
});

describe("dates", () => {
  test.each([
    [{ from: "2024-01-31" }, [2, 3, 4, 5]],
    [{ to: "2024-02" }, [1, 2, 3, 4]],
    [{ from: "1 Feb 2024", to: "29/02/2024" }, [3, 4]],
    [{ from: "2024", to: "2024Q1" }, [1, 2, 3, 4, 5]],
  ])("%j", async (options, values) => {
    expect((await read("f.csv#adjclose", TABLE, options))["Adj Close"]).toEqual(values);
  });

  test("are on the file's clock unless they have an offset", async () => {
    const file =
      "t,x\n2024-01-01T00:00+09:00,1\n2024-01-01T23:00+09:00,2\n2024-01-02T01:00+09:00,3";
    expect(await read("f.csv", file, { from: "2024-01-01", to: "2024-01-01" })).toEqual({
      x: [1, 2],
    });
    expect(await read("f.csv", file, { from: "2024-01-01T15:00Z" })).toEqual({ x: [3] });
  });

  test("are numbers where the times are", async () => {
    expect(await read("f.csv", "t,x\n0,1\n0.5,2\n1,3", { from: "0.5" })).toEqual({ x: [2, 3] });
  });

  test.each([
    [TABLE, { from: "soon" }, "such as 2024-01-30"],
    [TABLE, { from: "01/02/2024" }, "--dates"],
    [TABLE, { from: "2030" }, "no values in that range"],
    ["1\n2", { to: "2024" }, "no times"],
    [TABLE, { missing: "zero" }, "one of error, interpolate, drop"],
    [TABLE, { lable: "x" }, "unknown option"],
    [TABLE, { encoding: "klingon" }, "unknown encoding"],
    ["cat\ndog", { label: "kind" }, "--label kind"],
  ])("refuses a bad option: %#", async (file, options, message) => {
    expect(await refusal("f.txt", file, options)).toContain(message);
  });
});

describe("a gap", () => {
  test("is a fault with its place, also at the edge of a range", async () => {
    expect(await refusal("f.csv", TABLE)).toMatch(/line 3, column 4 \("gappy"\).*--missing/);
    expect(await refusal("f.csv#gappy@2:", TABLE)).toContain("line 4");
    expect(await refusal("f.csv", 'x\n1\n""\n3')).toContain("line 3");
  });

  test("is interpolated, from outside the range if need be", async () => {
    expect(await read("f.csv#gappy@2:", TABLE, { missing: "interpolate" })).toEqual({
      gappy: [30, 40, 50],
    });
  });

  test("is dropped with its time", async () => {
    const set = await open("f.csv#gappy", TABLE, { missing: "drop" });
    expect(timesOf(set)).toEqual(["2024-01-30", "2024-02-29", "2024-03-01"]);
    expect(set.notices).toEqual(["f.csv: dropped 2 missing samples."]);
  });
});

describe("common rows", () => {
  const common = async (parts, options) =>
    commonRows(await Promise.all(parts.map((part) => open(part, TABLE, options))));

  test("names the limiting columns, once", async () => {
    const [late, early] = await common(["f.csv#late", "f.csv#early"]);
    expect([byName(late), byName(early)]).toEqual([{ late: [7, 8] }, { early: [7, 8] }]);
    expect([early.rowAt(0, 0), early.timeAt(0, 0)]).toEqual([2, "2024-02-01"]);
    expect([...late.notices, ...early.notices]).toEqual([
      "f.csv: using the rows common to all series, as late starts at 2024-02-01 and early ends at 2024-02-29.",
    ]);
  });

  test("leaves other files and other ranges alone", async () => {
    const sets = await common(["f.csv#late", "g.csv#early", "f.csv#early@0:3"]);
    expect(sets.map((set) => set.sequences[0].length)).toEqual([3, 4, 3]);
  });

  test("drops a row from all series if it was dropped from one", async () => {
    const [, other] = await common(["f.csv#gappy", "f.csv#adjclose"], { missing: "drop" });
    expect(byName(other)).toEqual({ "Adj Close": [1, 4, 5] });
  });

  test("refuses columns that never meet", async () => {
    const set = await open("f.csv", "a,b\n1,\n5,\n,3\n,9");
    expect(() => commonRows([set])).toThrow("b starts at row 2 and a ends at row 1");
  });

  test("goes by dates in long form, but not by steps", async () => {
    const file =
      "id,t,x\na,2024-01-01,1\na,2024-01-02,2\na,2024-01-03,3\nb,2024-01-02,4\nb,2024-01-03,5";
    expect(byName(commonRows([await open("f.csv", file)])[0])).toEqual({ a: [2, 3], b: [4, 5] });
    const steps = await open("f.csv", file.replaceAll("2024-01-0", ""));
    expect(commonRows([steps])[0]).toBe(steps);
  });
});
