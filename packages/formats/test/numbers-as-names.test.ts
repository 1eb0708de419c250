// Numbers that are no samples: names of columns, labels, counters and dates.
import { describe, expect, test } from "vitest";
import { byName, lines, open, plain, read, refusal, timesOf } from "./support.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const COUNTS = times(12, (i) => 3 + ((i * i * 7) % 23));
const NOISE = times(12, (i) => (i % 2 ? -1 : 1) * (0.25 + (i % 3)));
const SINE = times(20, (i) => Math.sin(i / 3));

describe("a lone number on top", () => {
  test.each([
    ["whole numbers spelt with a point", 0, ["3.0", "1.5", "2.0"]],
    ["two decimals each", 0, ["0.25", "0.50", "0.75"]],
  ])("is a name above %s", async (_, name, cells) => {
    const text = lines(name, ...cells);
    const set = await open("f.csv", text);
    expect(byName(set)).toEqual({ [name]: cells.map(Number) });
    expect(set.notices[0]).toContain("--header 0");
    expect((await read("f.csv", text, { header: 0 }))["f.csv"][0]).toBe(name);
  });

  test.each([
    ["prices far from it", 0, [101.25, 102.5, 101.75]],
    ["counts far from it", 0, COUNTS.map((count) => count + 900)],
    ["noise with no whole number", 0, NOISE],
    ["fractions far from it", 2023, NOISE],
  ])("is asked about above %s", async (_, top, values) => {
    const text = lines(top, ...values);
    expect(await refusal("f.csv", text)).toContain("--header 0 for data, or else --header 1");
    expect(await read("f.csv", text, { header: 0 })).toEqual({ "f.csv": [top, ...values] });
    expect(await read("f.csv", text, { header: 1 })).toEqual({ [top]: values });
  });

  test("is a sample of noise in a file that is no CSV", async () => {
    expect(await read("f.txt", lines(0, ...NOISE))).toEqual({ "f.txt": [0, ...NOISE] });
  });

  test.each([
    ["a spike", [500, ...NOISE]],
    ["a fast decay", times(12, (i) => 100 * 0.125 ** i)],
    ["an index", [100, ...NOISE.map((value) => (100 + value).toFixed(3))]],
  ])("is the start of %s", async (_, cells) => {
    expect(await read("f.csv", lines(...cells))).toEqual({ "f.csv": cells.map(Number) });
  });

  test.each([
    ["a count", times(12, (i) => i)],
    ["small counts", [0, ...COUNTS]],
    ["a curve", SINE],
    ["a few fractions", [0, 1.5, 2.5, 3.5]],
    ["whole numbers among fractions", [0, 101.5, 102, 101.25]],
  ])("is a sample of %s", async (_, values) => {
    expect(await read("f.csv", lines(...values))).toEqual({ "f.csv": values });
    expect((await open("f.txt", lines(...values))).notices).toEqual([]);
  });

  test("is a sample below a name", async () => {
    expect(await read("f.csv", "x\n0\n3.0\n1.5")).toEqual({ x: [0, 3, 1.5] });
  });

  test("is a name above strings", async () => {
    expect((await open("f.csv", "0\ncat\ndog")).sequences).toEqual(["cat", "dog"]);
  });
});

describe("a row of whole numbers on top", () => {
  const day = (i) => `2024-01-${10 + i}`;
  test.each([
    [",0", (i) => [i, COUNTS[i]], { 0: COUNTS }],
    ["0,1", (i) => [day(i), COUNTS[i]], { 1: COUNTS }],
    ["0,1", (i) => [`${COUNTS[i]}.0`, `${COUNTS[i]}.0`], { 0: COUNTS, 1: COUNTS }],
    [",101,205", (i) => [i, NOISE[i], NOISE[i]], { 101: NOISE, 205: NOISE }],
    [",101,205", (i) => [day(i), COUNTS[i], NOISE[i]], { 101: COUNTS, 205: NOISE }],
    ["x-axis,1,2", (i) => [i / 8, COUNTS[i], COUNTS[i]], { 1: COUNTS, 2: COUNTS }],
  ])("%s names the columns: %#", async (header, toCells, series) => {
    expect(await read("f.csv", lines(header, ...times(12, toCells)))).toEqual(series);
  });

  test.each([
    ["1,2", (i) => [NOISE[i], NOISE[i]]],
    ["101,205", (i) => [NOISE[i], NOISE[i]]],
    ["0,1", (i) => [Math.sin((i + 1) / 3), Math.cos((i + 1) / 3)]],
    ["a,0", (i) => [`a${i}`, NOISE[i] + 100]],
  ])("%s may be data, and is asked about", async (top, toCells) => {
    expect(await refusal("f.csv", lines(top, ...times(12, toCells)))).toContain("--header 1");
  });

  test("is data if it starts a clock", async () => {
    const cosine = times(20, (i) => Math.cos(i / 4));
    const text = lines(...cosine.map((value, i) => `${i / 4} ${value}`));
    expect(await read("f.txt", text)).toEqual({ "f.txt": cosine });
  });

  test("is asked about above a few whole numbers", async () => {
    expect(await refusal("f.csv", "0,1,2,3\n7,3,9,4\n5,5,1,8")).toContain("--header 1");
  });
});

describe("a last column of labels", () => {
  const SERIES = times(6, (row) => SINE.map((value) => value / 8 + row + 0.01));
  const table = (series, labelAt) =>
    lines(...series.map((values, row) => [...values, labelAt(row)]));

  test.each([
    ["one class after padding", SERIES.map((values) => [...values, 0, 0]), () => 1],
    ["nearly a class per row", SERIES, (row) => row % 5],
    ["series that all start with 1", SERIES.map((values) => [1, ...values]), (row) => row % 2],
  ])("may hold %s", async (_, series, labelAt) => {
    const set = await open("f.csv", table(series, labelAt));
    expect(plain(set.sequences)).toEqual(series);
    expect(set.labels).toEqual(times(6, labelAt).map(String));
  });

  test("is asked about if the series may well end with it", async () => {
    const series = times(6, (row) => NOISE.map((value) => value + row / 64));
    const text = table(series, () => 0);
    expect(await refusal("f.csv", text)).toContain("--label 13 or --label none");
    expect(plain((await open("f.csv", text, { label: "13" })).sequences)).toEqual(series);
    expect((await read("f.csv", text, { label: "none" }))[0]).toEqual([...series[0], 0]);
  });

  test("of one class is asked about however the series leap to it, but not in a training set", async () => {
    const text = table(SERIES, () => 1);
    expect(await refusal("f.csv", text)).toContain("--label 21 or --label none");
    expect(plain((await open("f.csv", text, { labelled: true })).sequences)).toEqual(SERIES);
  });

  test.each([
    [
      "series that are padded unevenly",
      SERIES.map((values, row) => [...values, row % 2 ? 0 : 0.5, 0]),
    ],
    ["a lone series that ends with 0", [[...times(300, (i) => i + 0.5), 0]]],
  ])("is not seen in %s", async (_, series) => {
    expect(plain((await open("f.csv", lines(...series))).sequences)).toEqual(series);
  });

  test("is asked about in a tall table", async () => {
    const text = lines(...NOISE.map((value, row) => [value, value / 2, value / 4, row % 3]));
    expect(await refusal("f.csv", text)).toMatch(/--label 4 .* --layout columns/);
  });

  test("is not seen in a short row that ends with a whole number", async () => {
    expect(await read("f.csv", "1.5,2.5,3\n4.5,5.5,6")).toEqual({
      0: [1.5, 2.5, 3],
      1: [4.5, 5.5, 6],
    });
  });
});

describe("a column that is not data", () => {
  test.each([
    ["Nr,x\n1,5\n2,3\n3,4"],
    ["Season,x\n2019,5\n2020,3\n2022,4"],
    ["Tag,x\n20240205,4\n20240201,3\n20240131,5"],
    ["x,MESS_DATUM\n5,2024013123\n3,2024020100\n4,2024020101"],
    ["time,x,close_time\n1,5,1704067259999\n2,3,1704067319999\n3,4,1704067379999"],
    ["time,RECORD,x\n00:01,520,5\n00:02,521,3\n00:03,522,4"],
    ["t,x,ok\n1,5,True\n2,3,False\n3,4,True"],
    ['"TOA5","a","b","c","d"\ntime,x\nTS,V\n00:01,5\n00:02,3\n00:03,4'],
  ])("in %j", async (text) => {
    expect(await read("f.csv", text)).toEqual({ x: [5, 3, 4] });
  });

  test("rounded seconds with no header", async () => {
    const text = lines(...NOISE.map((value, i) => `${(i / 360).toFixed(3)},${value}`));
    expect(await read("f.csv", text)).toEqual({ "f.csv": NOISE });
  });

  test("a population is no clock", async () => {
    const people = times(12, (i) => 1.3e9 + 7e6 * i);
    const text = lines("year,people,x", ...people.map((count, i) => [2000 + i, count, NOISE[i]]));
    expect(await read("f.csv", text)).toEqual({ people, x: NOISE });
  });

  test.each([
    ["bytes", times(12, (i) => 1.2e9 + 10_000 * i + COUNTS[i])],
    ["cpu_time", COUNTS.map((count) => count * 1e8)],
    ["updates", times(12, (i) => 2e8 + 1e6 * i * i)],
    ["obs", [10, 12, 14]],
    ["NO", [0.5, 1.5, 2.5]],
  ])("%s is data", async (name, values) => {
    const text = lines(`x,${name}`, ...values.map((value, i) => [NOISE[i], value]));
    expect((await read("f.csv", text))[name]).toEqual(values);
  });

  test("a running total with no header is no clock", async () => {
    const totals = times(12, (i) => 100 * i + 35 * (i % 3 === 2));
    const text = lines(...totals.map((total, i) => [total, NOISE[i]]));
    expect(await read("f.csv", text)).toEqual({ 1: totals, 2: NOISE });
  });

  test("a clock that only its numbers show gets a notice", async () => {
    const { notices } = await open("f.csv", "Season,x\n2019,5\n2020,3\n2022,4");
    expect(notices).toEqual(['f.csv: took "Season" for times. Choose it as data with #Season.']);
  });

  test.each([
    ['{"name":"x","index":[1704067200000,1704153600000],"data":[5,3]}'],
    ['{"1704067200000":{"x":5},"1704153600000":{"x":3}}'],
  ])("pandas' times in %s", async (text) => {
    const set = await open("f.json", text);
    expect([plain(set.sequences), timesOf(set)]).toEqual([[[5, 3]], ["2024-01-01", "2024-01-02"]]);
  });
});

test.each([
  ["month,x\nJan,1\nFeb,2\nQ1 Total,3\nApr,4", 'line 4, column 1 ("month"): "Q1 Total" sums up'],
  ["year,x\n2001,1\n2002,2\n2003,4\n2001,7\n2002,5\n2003,9", "the times start over"],
  ["date,x\n2024-01-01,1,250\n2024-01-02,1,300", "line 2: the row has 3 cells"],
])("refuses %j", async (text, message) => {
  expect(await refusal("f.csv", text)).toContain(message);
});
