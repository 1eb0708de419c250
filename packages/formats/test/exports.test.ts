// Files as spreadsheets, loggers, pandas and R export them.
import { limits } from "@seqsim/formats";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { byName, lines, open, plain, read, refusal, timesOf } from "./support.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const NOISE = times(12, (i) => (i * i * 7) % 23);

describe("a footer", () => {
  const table = ["month,x", "Jan,5", "Feb,3", "Mar,4"];
  test.each([
    ["Average,4"],
    ["Summe,12"],
    ["Total 2024,12"],
    ["Min,3", "Max,5"],
    [",12"],
    ["Total,12", "Mean,4"],
    ["Total,12", "", "Source: a survey,"],
    ["(3 rows)"],
  ])("that starts with %s is no data", async (...footer) => {
    const text = lines(...table, ...footer);
    for (const delimiter of [",", "\t"]) {
      const set = await open("f.csv", text.replaceAll(",", delimiter));
      expect(byName(set)).toEqual({ x: [5, 3, 4] });
      expect(set.notices[0]).toContain("from line 5");
    }
  });

  test.each([
    ["id,t,x\na,1,5\na,2,6\nTotal,1,7\nTotal,2,9", { a: [5, 6], Total: [7, 9] }],
    ["a,b\n5,1\n3,7\n,4", { a: [5, 3], b: [1, 7, 4] }],
  ])("is not seen in %j", async (text, series) => {
    expect(await read("f.csv", text)).toEqual(series);
  });

  test("does not hide a row that is cut short", async () => {
    expect(await refusal("f.csv", "city,2001,2002\nOslo,1,2\nRome,5,3\nNew York")).toContain(
      "line 4",
    );
  });
});

test.each(["1.2.3", "12x", "1.2.3;4"])("a damaged first row %s is no header", async (first) => {
  const body = ["4", "7", "5"].map((cell) => (first.includes(";") ? `${cell};1` : cell));
  const text = lines(first, ...body);
  expect(await refusal("f.csv", text)).toMatch(/line 1: .* not a finite number.*--header 1/);
  expect((await open("f.csv", text, { header: 1 })).names).toEqual(first.split(";"));
});

test("a name may start with a digit", async () => {
  expect(await read("f.csv", "2024 sales\n4\n7\n5")).toEqual({ "2024 sales": [4, 7, 5] });
});

test("pandas' column numbers above whole numbers are asked about", async () => {
  const text = lines("0,1,2", ...NOISE.map((value) => `${value},5,${value}`));
  expect(await refusal("f.csv", text)).toContain("--header 1");
});

test("a column of strings says that its first may be a heading", async () => {
  expect((await open("f.csv", "Company\nAcme\nGlobex")).notices[0]).toContain("--header 1");
});

test("a row of units may hold 1/min", async () => {
  expect(await read("f.csv", "time,speed\ns,1/min\n0,5\n1,3\n2,4")).toEqual({ speed: [5, 3, 4] });
});

test("thousands may be grouped as in India", async () => {
  expect(await read("f.csv", 't,x\n1,"1,23,456.5"\n2,7')).toEqual({ x: [123456.5, 7] });
});

describe("what is not data", () => {
  test.each([
    ["Sample", (i) => 100 + i],
    ["counter", (i) => 500 + 20 * i + (i % 2)],
    ["Zeit [s]", (i) => i / 10],
    ["#time", (i) => i * i],
    ["created_at", (i) => 1_700_000_000 + i * i],
    ["Datum", (i) => 20240101 + 2 * i],
    ["Unnamed: 0.1", (i) => i * i],
  ])("a first column %s", async (name, valueAt) => {
    const text = lines(`${name},x`, ...NOISE.map((value, i) => `${valueAt(i)},${value}`));
    expect(await read("f.csv", text)).toEqual({ x: NOISE });
  });

  test("a year and a month in German", async () => {
    const set = await open("f.csv", "Jahr;Monat;x\n2021;1;2,5\n2020;12;4\n2020;11;3");
    expect(byName(set)).toEqual({ x: [3, 4, 2.5] });
    expect(timesOf(set)).toEqual(["2020-11", "2020-12", "2021-01"]);
  });

  test("rising prices beside dates are no years", async () => {
    const prices = times(12, (i) => 1800 + i * i);
    const text = lines(
      "date,price,x",
      ...prices.map((price, i) => `2024-01-${10 + i},${price},${NOISE[i]}`),
    );
    expect(await read("f.csv", text)).toEqual({ price: prices, x: NOISE });
  });
});

describe("long form", () => {
  const long = (header, toCells) =>
    lines(header, ...times(6, (i) => toCells(101 + Math.floor(i / 3), i % 3, NOISE[i])));
  const SERIES = { 101: NOISE.slice(0, 3), 102: NOISE.slice(3, 6) };

  test.each([
    ["patient,visit,x", (id, step, x) => [id, step + 1, x]],
    ["day,pump_id,x", (id, step, x) => [step, id, x]],
    ["id,day,latitude,x", (id, step, x) => [id, step, id / 2, x]],
  ])("%s has one channel", async (header, toCells) => {
    expect(await read("f.csv", long(header, toCells))).toEqual(SERIES);
  });

  test("a column that was left out can be chosen", async () => {
    const text = long("id,visit,x", (id, step, x) => [id, step, x]);
    expect(await read("f.csv#102,visit", text)).toEqual({ 102: [0, 1, 2] });
  });

  test("whole numbers under sensor may be ids or readings", async () => {
    const text = "time,sensor,x\n1,7,5\n2,8,3\n3,7,4\n4,8,9";
    expect(await refusal("f.csv", text)).toMatch(/--id "sensor".*--layout columns/);
    expect(await read("f.csv", text, { id: "sensor" })).toEqual({ 7: [5, 4], 8: [3, 9] });
  });

  test("a code does not split a log", async () => {
    const text = "day,weather_id,x\n1,800,5\n2,500,3\n3,800,4\n4,500,9";
    expect((await read("f.csv", text)).x).toEqual([5, 3, 4, 9]);
  });
});

describe("rows of whole numbers", () => {
  const SERIES = times(12, (row) => NOISE.map((value, i) => (value + row * (i + 3) + 2) % 31));
  const LABELS = times(12, (row) => String(1 + (row % 2)));
  const rows = SERIES.map((values, row) => [...values, LABELS[row]].join());

  test.each([
    ["no header", [], {}],
    ["no header, for training", [], { labelled: true }],
    ["a last column y", [[...times(12, (i) => `t${i}`), "y"].join()], {}],
  ])("end with labels under %s", async (_, header, options) => {
    const set = await open("f.csv", lines(...header, ...rows), options);
    expect(plain(set.sequences)).toEqual(SERIES);
    expect(set.labels).toEqual(LABELS);
  });

  test("a short test file has its labels where the training set has them", async () => {
    const like = await open("train.csv", lines(...rows), { labelled: true });
    const set = await open("test.csv", lines(...rows.slice(0, 2)), { like });
    expect(plain(set.sequences)).toEqual(SERIES.slice(0, 2));
    expect(set.labels).toEqual(["1", "2"]);
  });

  test("an id beside numbered weeks names each row", async () => {
    const text = "store,Week 1,Week 2\n17,1,5\n4,2,8\n30,1,3\n9,2,6";
    expect(await read("f.csv", text)).toEqual({ 17: [1, 5], 4: [2, 8], 30: [1, 3], 9: [2, 6] });
  });
});

describe("JSON", () => {
  test.each([
    ["[\n1,\n2,\n]\n", 4],
    ['{\n"a": [1,\n None,\n 3]\n}', 3],
    ["[\n1,\n2,\n\n", 3],
    [`[${"NaN,".repeat(20)}\n1 2,\n3,\n4]`, 2],
  ])("the fault in %j is on line %i", async (text, line) => {
    expect(await refusal("f.json", text)).toContain(`line ${line}: not valid JSON`);
  });

  test("a flat list is read across many pieces", async () => {
    const values = times(30_000, (i) => i / 8 - 99);
    const text = JSON.stringify([null, ...values], null, 1);
    expect(await read("f.json", text)).toEqual({ 0: values });
    expect(await refusal("f.json", text.replace(/\]$/, ",]"))).toContain("line 30003");
  });
});

test("gzip that states too large a size is refused before it is unpacked", async () => {
  const packed = gzipSync("1\n2\n".repeat(200_000), { level: 0 });
  packed.writeUInt32LE(limits.bytes + 1, packed.length - 4);
  expect(await refusal("f.gz", packed)).toContain("a size of 500,000,001 bytes");
});
