import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { byName, lines, open, plain, read, refusal, timesOf } from "./support.js";

const wave = (row, length = 12) =>
  Array.from({ length }, (_, i) => ((row * 7 + i * i) % 11) + 0.25);
const LABELS = ["1", "-1", "1", "-1"];
const SERIES = LABELS.map((_, row) => wave(row));
const table = (toCells, delimiter = ",") =>
  lines(...SERIES.map((values, row) => toCells(values, LABELS[row], row).join(delimiter)));
const labelFirst = (values, label) => [label, ...values];
const steps = (prefix, first = 0) => SERIES[0].map((_, i) => prefix + (first + i)).join();
const UCR = table(labelFirst, "\t");

describe("a series per row", () => {
  test.each(
    Object.entries({
      "UCR 2018": UCR,
      "UCR 2015": table(labelFirst),
      "the first UCR edition": table(
        (values, label) => ["", ...[+label, ...values].map((v) => v.toExponential(7))],
        "  ",
      ),
      gzip: gzipSync(UCR),
      "NaN padding": UCR.replaceAll("\n", "\tNaN\tNaN\n"),
      "decimal commas": table(labelFirst, ";").replaceAll(".", ","),
      "a title": `My data\n\n${UCR}`,
      "the label last": table((values, label) => [...values, label]),
      "a header": `Class,${steps("t")}\n${table(labelFirst)}`,
      "a header of numbers": `${steps("")},target\n${table((values, label) => [...values, label])}`,
      "columns in reverse": `${steps("t").split(",").reverse()},label\n${table((v, label) => labelFirst(v, label).reverse())}`,
      "pandas' header and index": `,${steps("")},12\n${table((values, label, row) => [row, label, ...values])}`,
      "pandas' header": `${steps("")},12\n${table(labelFirst)}`,
      "R's header and index": `"",${steps("V", 1)},V13\n${table((values, label, row) => [`"${row + 1}"`, label, ...values])}`,
      "row numbers": table((values, label, row) => [row, label, ...values]),
    }),
  )("%s", async (_, file) => {
    const set = await open("-", file);
    expect(plain(set.sequences)).toEqual(SERIES);
    expect(set.labels).toEqual(LABELS);
  });

  test("text that repeats is labels, which keep their case, and text that does not is names", async () => {
    const set = await open("f.csv", "a,Up,1,2\nb,up,3,4\nc,Up,5,7");
    expect(byName(set)).toEqual({ a: [1, 2], b: [3, 4], c: [5, 7] });
    expect(set.labels).toEqual(["Up", "up", "Up"]);
    expect(set.notices).toEqual(['f.csv: "Up" and "up" are kept apart as two labels.']);
  });

  test("years or dates above the values are times", async () => {
    const set = await open("f.csv", "Country,Code,2003,2002,2001\nPeru,PE,3.5,2,1\nChad,TD,6,5,");
    expect(byName(set)).toEqual({ Peru: [1, 2, 3.5], Chad: [5, 6] });
    expect(timesOf(set, 1)).toEqual(["2002", "2003"]);
    expect(await read("f.csv", "Place,Lat,1/30/20,1/31/20\nA,33.9,0,1\nB,41.1,2,3")).toEqual({
      A: [0, 1],
      B: [2, 3],
    });
  });

  test("a first number with a fraction is a value", async () => {
    const set = await open(
      "Beef_TEST.tsv",
      table((values) => values),
    );
    expect(plain(set.sequences)).toEqual(SERIES);
    expect(set.labels).toBeUndefined();
  });

  test("one row is one series", async () => {
    expect(await read("-", "3,1,4,1,5")).toEqual({ 0: [3, 1, 4, 1, 5] });
    expect(await read("-", "1 2.5 3.5")).toEqual({ 0: [1, 2.5, 3.5] });
  });

  test("rows of unequal length need the layout", async () => {
    const file = "1.5,2,3,4\n1.5,2\n5.5,6,7,8\n5.5,6,7,8,9";
    expect(await refusal("f.csv", file)).toMatch(/line 2: .* --layout rows/);
    expect(
      Object.values(await read("f.csv", file, { layout: "rows" })).map((v) => v.length),
    ).toEqual([4, 2, 4, 5]);
  });

  test.each([
    [UCR.replace("\t1.25", "\tabc"), 'line 1, column 3: "abc" is not a finite number'],
    [UCR.replace("\t1.25", "\tNaN"), "line 1, column 3: a value is missing"],
    [`${UCR}1\t2\t3\n`, "line 5: the row has 3 cells, but the first row has 13"],
    [UCR.replace("\n-1", "\n"), "line 2, column 1"],
    [UCR.replace("\n-1", "\nNaN"), "line 2, column 1"],
    [UCR.replace(/^1/, "x"), "line 1, column 1"],
    [`${UCR}1${"\tNaN".repeat(12)}\n`, "line 5"],
  ])("refuses a damaged row: %#", async (file, message) => {
    expect(await refusal("f.tsv", file)).toContain(message);
  });
});

describe("a first number that may be a label", () => {
  const fromZero = table((values) => [0, ...values]);

  test("is asked about", async () => {
    expect(await refusal("f.csv", fromZero)).toContain("--label 1 or --label none");
    expect((await open("f.csv", fromZero, { label: "1" })).labels).toEqual(["0", "0", "0", "0"]);
    expect((await read("f.csv", fromZero, { label: "none" }))[0]).toEqual([0, ...SERIES[0]]);
  });

  test("is one in a UCR file, or for a job that needs labels", async () => {
    expect((await open("A_TRAIN.tsv.gz", fromZero)).labels).toHaveLength(4);
    expect(
      (await open("f.csv", "1,5,6\n2,7,8\n1,5,5\n2,9,9", { labelled: true })).labels.join(""),
    ).toBe("1212");
  });

  test("is one among counts that vary much more", async () => {
    const counts = table((values, label) => [label, ...values.map(Math.floor)]);
    expect((await open("f.csv", counts)).labels).toEqual(LABELS);
  });

  test("is settled by the training set", async () => {
    const like = await open("train.tsv", UCR);
    const unlabelled = table((values) => values.map(Math.floor));
    for (const label of [undefined, "1", "class"]) {
      const set = await open("A_TEST.csv", unlabelled, { like, label });
      expect([set.labels, set.sequences[0].length]).toEqual([undefined, 12]);
    }
    expect((await open("f.csv", fromZero, { like })).labels).toHaveLength(4);
  });
});

test("a tall matrix with no names is asked about", async () => {
  const file = lines(...Array.from({ length: 20 }, (_, row) => wave(row).join()));
  expect(await refusal("f.csv", file)).toContain("--layout rows or --layout columns");
  expect((await open("f.csv", file, { layout: "columns" })).sequences).toHaveLength(12);
  expect(
    (await open("f.csv", file, { like: await open("train.tsv", UCR) })).sequences,
  ).toHaveLength(20);
});

test("a row that counts is asked about", async () => {
  const file = "0,1,2,3,4,5,6,7,8,9\n5,3,5,1,2,7,7,1,0,2\n4,3,5,1,2,7,7,1,0,2";
  expect(await refusal("f.csv", file)).toContain("--header 0");
  expect((await open("f.csv", file, { header: 0 })).sequences).toHaveLength(3);
  expect((await open("f.csv", file, { header: 1 })).sequences).toHaveLength(2);
});

test("an empty column of labels is no labels", async () => {
  const set = await open("f.csv", "id,label,t0,t1\na,,1,2\nb,,3,4");
  expect([byName(set), set.labels]).toEqual([{ a: [1, 2], b: [3, 4] }, undefined]);
});
