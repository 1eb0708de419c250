import { describe, expect, test } from "vitest";
import { byName, lines, open, read, refusal, timesOf } from "./support.js";

const WIDE = lines(
  "date,north,south",
  "2024-01-30,1250.5,-3",
  "2024-01-31,2,4.25",
  "2024-02-01,7,1",
);
const VALUES = { north: [1250.5, 2, 7], south: [-3, 4.25, 1] };
const DAYS = ["2024-01-30", "2024-01-31", "2024-02-01"];
const [HEADER, ...BODY] = WIDE.trim().split("\n");
const european = WIDE.replaceAll(",", ";").replaceAll(".", ",");
const withDates = (...dates) => lines(HEADER, ...BODY.map((row, i) => dates[i] + row.slice(10)));

describe("a series per column", () => {
  test.each(
    Object.entries({
      clean: WIDE,
      "a byte-order mark": new TextEncoder().encode(`\ufeff${WIDE}`),
      "UTF-16 with tabs, as Excel saves": Buffer.from(
        `\ufeff${WIDE.replaceAll(",", "\t")}`,
        "utf16le",
      ),
      CRLF: WIDE.replaceAll("\n", "\r\n"),
      CR: WIDE.replaceAll("\n", "\r"),
      "mixed line ends": WIDE.replace("\n", "\r\n"),
      "blank rows": WIDE.replaceAll("\n", "\n \n,,\n"),
      bars: WIDE.replaceAll(",", "|"),
      "aligned with spaces": WIDE.replaceAll(",", "   "),
      "padded cells": WIDE.replaceAll(",", " , "),
      "padded quoted cells": WIDE.replace(/[^,\n]+/g, ' "$&"'),
      "a delimiter after each row": WIDE.replaceAll("\n", ",\n"),
      "a delimiter after each row of data": lines(HEADER, ...BODY.map((row) => `${row},`)),
      "a delimiter after the header": lines(`${HEADER},`, ...BODY),
      "decimal commas": european,
      "thousands points": european.replace("1250", "1.250"),
      "thousands spaces": european.replace("1250", "1\u00a0250"),
      "quoted decimal commas": WIDE.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
      "quoted thousands": WIDE.replace("1250.5", '"1,250.5"'),
      currency: WIDE.replace("1250.5", '"$1,250.50"').replace(",-3", ",($3.00)"),
      "a typographic minus": WIDE.replace(",-3", ",−3"),
      "full-width digits": WIDE.replace("1250.5", "１２５０．５"),
      "Excel's hint": `sep=;\n${european}`,
      "a title": `Sales report\n\n${WIDE}`,
      "a padded title with a year": `Sales 2024,,\n,,\n${WIDE}`,
      "notes with numbers": `Rate,100,\nStation,7,\n${WIDE}`,
      comments: `# Exported: 2024-03-01\n# Rows: 3\n${WIDE}# End\n`,
      "NumPy's header": `# ${WIDE.replaceAll(",", " ")}`,
      "group names": `,Sales,\n${WIDE}`,
      units: lines(HEADER, ",kg,kg", ...BODY),
      "dashes for units": lines(HEADER, ",-,-", ...BODY),
      totals: `${WIDE}Total,1259.5,2.25\n`,
      remarks: lines(`${HEADER},note`, `${BODY[0]},"late,\nagain"`, `${BODY[1]},`, `${BODY[2]},`),
      "pandas' index": lines(`,${HEADER}`, ...BODY.map((row, i) => `${[7, 2, 5][i]},${row}`)),
      "pandas' index, saved twice": lines(
        `,Unnamed: 0,${HEADER}`,
        ...BODY.map((row, i) => `${i},${i},${row}`),
      ),
      "R's write.csv": lines(`"",${HEADER}`, ...BODY.map((row, i) => `"${i + 1}",${row}`)),
      "R's write.table": lines(
        '"date" "north" "south"',
        ...BODY.map((row, i) => `"${i + 1}" ${row.replaceAll(",", " ")}`),
      ),
      "R's write.table with dates for row names": lines("north,south", ...BODY),
      "yfinance's three header rows": lines("Price,north,south", "Ticker,X,X", "Date,,", ...BODY),
      "the date last": WIDE.replace(/^([^,]+),(.*)$/gm, "$2,$1"),
      "newest first": lines(HEADER, ...BODY.toReversed()),
      "shuffled days": lines(HEADER, BODY[1], BODY[0], BODY[2]),
      "day first": withDates("30/01/2024", "31/01/2024", "01/02/2024"),
      "month first": withDates("1/30/24", "1/31/24", "2/1/24"),
      "dates with points": withDates("30.01.2024", "31.01.2024", "01.02.2024"),
      "month names": withDates("30-Jan-24", "31 January 2024", '"Feb 1, 2024"'),
      "compact dates": withDates(20240130, 20240131, 20240201),
      "Excel's day numbers": withDates(45321, 45322, 45323),
      "seconds since 1970": withDates(1706572800, 1706659200, 1706745600),
      "milliseconds since 1970": withDates(1706572800000, 1706659200000, 1706745600000),
      "year, month and day": lines(
        "Year,Month,Day,north,south",
        ...BODY.map((row) => row.replace(/-(\d\d)-/, ",$1,")),
      ),
    }),
  )("%s", async (_, file) => {
    for (const name of ["sales.csv", "-"]) {
      const set = await open(name, file);
      expect(byName(set)).toEqual(VALUES);
      expect(timesOf(set)).toEqual(DAYS);
    }
  });

  test.each([
    ["one number per line", "1.5\n2\n-3e2", { "f.txt": [1.5, 2, -300] }],
    ["a header above one column", "Report\n\nvolts\n1\n2", { volts: [1, 2] }],
    ["one column with decimal commas", "1,5\n2\n3,25", { "f.txt": [1.5, 2, 3.25] }],
    ["a header above decimal commas", "volts\n1,5\n2,5", { volts: [1.5, 2.5] }],
    ["two columns of whole numbers", "a,b\n1,5\n2,5\n3,7", { a: [1, 2, 3], b: [5, 5, 7] }],
    ["row numbers with no header", "0,5\n1,5\n2,7\n3,1", { "f.txt": [5, 5, 7, 1] }],
    ["seconds with no header", "0 5\n0.1 5\n0.2 7\n0.3 1", { "f.txt": [5, 5, 7, 1] }],
    ["dates with no header", "2024-01-01,5,1\n2024-01-02,6,2", { 2: [5, 6], 3: [1, 2] }],
    ["years in any language", "Jahr;Wert\n2001;5\n2002;3\n2003;4", { Wert: [5, 3, 4] }],
    ["time with a unit", "Time (s),x\n0,5\n0.13,3\n0.2,4", { x: [5, 3, 4] }],
    ["an id that counts", "id,x\n1,5\n2,3\n3,4", { x: [5, 3, 4] }],
    ["pandas' nameless series", ",0\n0,5.5\n1,3\n2,4", { 0: [5.5, 3, 4] }],
    ["pandas' nameless columns", "0,1\n5.5,1\n3,2\n4,9", { 0: [5.5, 3, 4], 1: [1, 2, 9] }],
    [
      "numbers for names",
      "date,101,205\n2024-01-01,5,1\n2024-01-02,6,2",
      { 101: [5, 6], 205: [1, 2] },
    ],
    ["numbered names", "s1,s2,s3\n1,2,3\n5,4,4", { s1: [1, 5], s2: [2, 4], s3: [3, 4] }],
    ["the stock T", "date,T,GE\n2024-01-01,5.5,1\n2024-01-02,6,2", { T: [5.5, 6], GE: [1, 2] }],
    [
      "a time that is measured",
      "size,time\n10,0.5\n30,0.2\n20,0.7",
      { size: [10, 30, 20], time: [0.5, 0.2, 0.7] },
    ],
    ["flags for anomalies", "t,x,label\n1,5,0\n2,9,1\n3,5,0", { x: [5, 9, 5] }],
    ["month names", "month,x\nJan,5\nFeb,9\nMar,5", { x: [5, 9, 5] }],
    ["hours that start over", "hour,x\n22,1\n23,2\n0,3\n22,4\n0,5\n1,6", { x: [1, 2, 3, 4, 5, 6] }],
    [
      "two levels of names",
      "Price,Low,Low,High,High\nTicker,A,B,A,B\nDate,,,,\n2024-01-01,1,2,3,4",
      { "Low A": [1], "Low B": [2], "High A": [3], "High B": [4] },
    ],
  ])("%s", async (_, file, expected) => {
    expect(await read("f.txt", file)).toEqual(expected);
  });

  test("says what it skipped and left out", async () => {
    const set = await open("f.csv", "Report\nday,x,load\n1,5,3 kg\n2,4,4 kg\nTotal,9,7 kg");
    expect(set.notices).toEqual([
      'f.csv: skipped line 1 ("Report") above the data.',
      'f.csv: skipped the totals or remarks from line 5 ("Total 9 7 kg") on.',
      'f.csv: left out "load", as "3 kg" is not a plain number.',
    ]);
    expect(set.details).toMatchObject({ header: "line 2", time: "day", "not data": "load" });
  });

  test("counts lines across quoted line breaks and batches", async () => {
    const rows = Array.from(
      { length: 9000 },
      (_, i) => `${i},${i === 8990 ? "x" : i % 7},"a\nb${i}"`,
    );
    const file = lines("t,v,note", ...rows).replaceAll("\n", "\r\n");
    expect(await refusal("f.csv", file)).toContain('line 17982, column 2 ("v")');
  });
});

describe("times", () => {
  const log = (...times) => lines("time,x", ...times.map((time, i) => `${time},${i % 3}`));

  test.each([
    ["2024-03-01T14:05:09.250Z", "2024-03-01 14:05:09.250Z"],
    ["2024-03-01 14:05+0530", "2024-03-01 14:05:00+05:30"],
    ["3/31/2024 12:05:00 AM", "2024-03-31 00:05:00"],
    ["2024/03/01 2:05 pm", "2024-03-01 14:05:00"],
    ["14:05", "14:05:00"],
    ["2024-03", "2024-03"],
    ["Mar-24", "2024-03"],
    ["Q3 2024", "2024Q3"],
    ["1709301909", "2024-03-01 14:05:09"],
    ["2.5", "2.5"],
    ["3. Mär 2024", "2024-03-03"],
    ["1 août 2024", "2024-08-01"],
    ["2024-03-01 14:05:09 CET", "2024-03-01 14:05:09"],
    ["Fri Mar 01 2024 14:05:09 GMT+0100 (Central European Time)", "2024-03-01 14:05:09+01:00"],
    ["20240301T140509Z", "2024-03-01 14:05:09Z"],
    ["202403011405", "2024-03-01 14:05:00"],
    ["2021-W01", "2021-01-04"],
    ["2020-W01", "2019-12-30"],
    ["1 days 00:00:01.5", "86401.5"],
  ])("%s is %s", async (written, shown) => {
    expect((await open("f.csv", log(written))).timeAt(0, 0)).toBe(shown);
  });

  test("a date and a time of day in two columns are one time", async () => {
    const set = await open("f.csv", "Date,Time,x\n2024-03-02,01:00,1\n2024-03-01,23:00,2");
    expect(timesOf(set)).toEqual(["2024-03-01 23:00:00", "2024-03-02 01:00:00"]);
  });

  test("a log keeps its order when the clock is set back, newest first or not", async () => {
    const times = ["01:10", "01:50", "01:05", "01:55", "02:30"].map((t) => `2024-11-03 ${t}:00`);
    expect(timesOf(await open("f.csv", log(...times)))).toEqual(times);
    expect(timesOf(await open("f.csv", log(...times.toReversed())))).toEqual(times);
  });

  test("a shuffled log is sorted", async () => {
    expect(timesOf(await open("f.csv", log(3, 1, 5, 2, 6, 4))).join("")).toBe("123456");
  });

  test("times that cannot be read give a notice", async () => {
    const { notices } = await open("f.csv", log("3 maart 2024", "2 maart 2024"));
    expect(notices.join()).toContain(`cannot read "3 maart 2024" as a time`);
  });
});

describe("what can be read in two ways names its flag", () => {
  test.each([
    ["date,x\n02/01/2024,1\n01/02/2024,2", "--dates", { dates: "month-first" }, { x: [2, 1] }],
    ["a;b\n1.234;5\n987;6", "--decimal", { decimal: "comma" }, { a: [1234, 987], b: [5, 6] }],
    ["a\tb\n1,234\t5\n2,500\t6", "--decimal", { decimal: "comma" }, { a: [1.234, 2.5], b: [5, 6] }],
    ["12,5\n14,5\n11,25", "--decimal", { decimal: "comma" }, { "f.csv": [12.5, 14.5, 11.25] }],
    ["12,5\n14,5\n11,25", "--decimal", { decimal: "point" }, { 1: [12, 14, 11], 2: [5, 5, 25] }],
    [
      "gene,cold,warm\nabc,1,2\nxyz,3,5",
      "--layout",
      { layout: "rows" },
      { abc: [1, 2], xyz: [3, 5] },
    ],
    ["t,room,x\n1,a,5\n2,b,6\n3,a,7", "--id", { id: "room" }, { a: [5, 7], b: [6] }],
    ["t,room,x\n1,a,5\n2,b,6\n3,a,7", "--layout", { layout: "columns" }, { x: [5, 6, 7] }],
    [
      Buffer.from("caf\xe9\n1\n2", "latin1"),
      "--encoding",
      { encoding: "windows-1252" },
      { café: [1, 2] },
    ],
    [Buffer.from("x\n1\n2", "utf16le"), "--encoding", { encoding: "utf-16le" }, { x: [1, 2] }],
  ])("%j: %s", async (file, flag, options, expected) => {
    expect(await refusal("f.csv", file)).toContain(flag);
    expect(await read("f.csv", file, options)).toEqual(expected);
  });

  test("a decimal comma far below whole numbers is found", async () => {
    const file = lines("a;b", ...Array(1000).fill("1;2"), "1,5;2");
    expect((await read("f.csv", file)).a.at(-1)).toBe(1.5);
  });
});

test.each([
  ["", "the file is empty"],
  ["date,x\n", "no rows of data"],
  ["a,b\n1,2\n3\n4,5\n6,7", "line 3: the row has 1 cell, but the header has 2"],
  ["a,b\n1,2\n3,4,5\n4,5\n6,7", "line 3: the row has 3 cells"],
  ["a,b\nabout 5,2\n3,4\n5,6", 'line 2, column 1 ("a"): "about 5" is not a finite number'],
  ["a,b\n1,2\n3,inf\n5,6", 'line 3, column 2 ("b"): "inf"'],
  ["a,b\n1,2\n3,0x10\n5,6", '"0x10" is not'],
  ["a,b\n1,2\n3,1e999\n5,6", '"1e999" is not'],
  ["1\n2\nthree\n4\n5", "line 3"],
  ['a,b\n1,2\n3,"4\n5,6', "line 3: a quote"],
  [WIDE.replace("2024-01-31", "2024-02-31"), 'line 3, column 1 ("date"): "2024-02-31" is no time'],
  ["year,x\n2001,1\n,2\n2003,3", 'line 3, column 1 ("year"): the time is missing'],
  ["date,x\n2024-01-01,3 kg\n2024-01-02,4 kg", '"x" has "3 kg"'],
  [new Uint8Array([0x50, 0x4b, 3, 4, 0, 0]), "Save a workbook as CSV"],
])("refuses %j", async (file, message) => {
  expect(await refusal("f.csv", file)).toContain(message);
});
