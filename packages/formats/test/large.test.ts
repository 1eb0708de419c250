// Long rows and lists are read a piece at a time, and short series are packed together.
import fc from "fast-check";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { byName, lines, open, plain, read, refusal } from "./support.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const wave = (length, seed = 0) => times(length, (i) => ((i * i + seed) % 997) / 8 + 0.0625);
const ROWS = times(3, (row) => wave(20_000, row));

test.each([
  ["commas", ",", String],
  ["runs of spaces", "    ", String],
  ["decimal commas in quotes", ",", (value) => `"${String(value).replace(".", ",")}"`],
])("long rows with %s", async (_, delimiter, write) => {
  const rows = ROWS.map((values, row) => [row % 2, ...values].map(write).join(delimiter));
  const set = await open("f.csv", [`# ${rows[0]}`, ...rows, delimiter.repeat(20_000)].join("\r\n"));
  expect(set.labels).toEqual(["0", "1", "0"]);
  expect(plain(set.sequences).join("\n")).toBe(ROWS.join("\n"));
});

test("a fault far along a row has its line and column", async () => {
  const withLast = (cells) => lines(ROWS[0], ROWS[1], cells);
  expect(await refusal("f.csv", withLast(ROWS[2].with(15_000, "x")))).toContain(
    "line 3, column 15001",
  );
  expect(await refusal("f.csv", withLast(ROWS[2].slice(5)))).toContain("line 3: the row has 19995");
  expect(await refusal("f.csv", withLast([...ROWS[2], 1]))).toContain("line 3: the row has 20001");
});

test("series of any lengths come back whole", async () => {
  const length = fc.oneof(fc.integer({ min: 2, max: 300 }), fc.constantFrom(256, 257, 9000));
  await fc.assert(
    fc.asyncProperty(fc.array(length, { minLength: 40, maxLength: 80 }), async (lengths) => {
      const series = lengths.map((count, row) => wave(count, row));
      const json = JSON.stringify(series);
      const files = [json, lines("@data", ...series), lines(...series)];
      for (const file of files) {
        const set = await open("-", file, { layout: "rows", label: "none" });
        expect(JSON.stringify(plain(set.sequences))).toBe(json);
      }
    }),
    { numRuns: 5 },
  );
});

test("a JSON list is never cut inside a string", async () => {
  const word = fc.string({ unit: fc.constantFrom(...'a,"\\[]{}') }).map((text) => `w${text}`);
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      const list = times(20_000, (i) => words[i % words.length]);
      const { sequences } = await open("f.json", JSON.stringify(list));
      expect(sequences.join("\n") === list.join("\n")).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test("long JSON lists under keys", async () => {
  const text = JSON.stringify({ note: JSON.stringify({ c: ROWS[2] }), a: ROWS[0], b: ROWS[1] });
  expect(await read("f.json", text)).toEqual({ a: ROWS[0], b: ROWS[1] });
  expect(await refusal("f.json", text.replace(/\]\}$/, ",\n]}"))).toContain("line 2: not valid");
});

test("pandas' long columns, with the same index or not", async () => {
  const indexed = (values, keyOf) =>
    Object.fromEntries(values.map((value, i) => [keyOf(i), value]));
  for (const keyOf of [
    (i) => i,
    (i) => 1.7e12 + i * 1000,
    (i) => new Date(i * 1e6).toISOString(),
  ]) {
    const [a, b] = ROWS.map((values) => indexed(values, keyOf));
    const shorter = indexed(ROWS[1].slice(0, -9), keyOf);
    const joined = async (value) =>
      (await open("f.json", JSON.stringify(value))).sequences.join("\n");
    expect(await joined(a)).toBe(ROWS[0].join());
    expect(await joined({ a, b })).toBe(ROWS.slice(0, 2).join("\n"));
    expect(await joined({ a, shorter })).toBe([ROWS[0], ROWS[1].slice(0, -9)].join("\n"));
  }
});

test("a late JSON item of another kind is refused", async () => {
  const records = times(1000, (t) => ({ t, x: t % 7 }));
  expect(await refusal("f.json", JSON.stringify([...records, 5]))).toContain("record 1001");
});

test("gzip of several members, as bgzip writes, is read whole", async () => {
  const packed = Buffer.concat([">a\nACGT\n", ">b\nTT\n", ""].map((text) => gzipSync(text)));
  expect(byName(await open("f.gz", packed))).toEqual({ a: "ACGT", b: "TT" });
});
