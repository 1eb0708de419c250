import { commonRows, parseAddress, readSequences } from "@seqsim/formats";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  dataPath,
  describeWithData,
  readData,
  readUcr,
} from "../../core/test/support/real-data.js";
import { plain } from "./support.js";

function open(text, options) {
  const address = parseAddress(text);
  return readSequences(readFileSync(dataPath(`data/${address.file}`)), { ...address, ...options });
}

const largestGap = (a, b) => {
  const [left, right] = [a, b].map((series) => plain(series).flat(2));
  expect(left.length).toBe(right.length);
  return left.reduce((most, value, i) => Math.max(most, Math.abs(value - right[i])), 0);
};

describeWithData("real files", () => {
  test("every UCR training set, with no hint from its name", async () => {
    for (const name of readdirSync(dataPath("data/ucr")).filter((entry) => !entry.includes("."))) {
      const set = await open(`ucr/${name}/${name}_TRAIN.tsv.gz`, { file: "-" });
      const { labels, series } = readUcr(name, "TRAIN");
      expect([set.labels, largestGap(set.sequences, series)]).toEqual([labels, 0]);
    }
  });

  test.each([
    ["formats/GunPoint_TRAIN.ts", "ucr/GunPoint/GunPoint_TRAIN.tsv.gz"],
    ["formats/GunPoint_TRAIN.arff", "ucr/GunPoint/GunPoint_TRAIN.tsv.gz"],
    ["formats/Gun_Point_TRAIN", "ucr/GunPoint/GunPoint_TRAIN.tsv.gz"],
    ["formats/CBF_TRAIN", "ucr/CBF/CBF_TRAIN.tsv.gz"],
    ["formats/BasicMotions_TRAIN.ts", "formats/BasicMotions_TRAIN.arff"],
    ["formats/PickupGestureWiimoteZ_TRAIN.ts", "formats/PickupGestureWiimoteZ_TRAIN.tsv"],
    ["formats/DodgerLoopGame_TRAIN.ts", "formats/DodgerLoopGame_TRAIN.tsv"],
  ])("%s holds what %s does", async (...files) => {
    const [a, b] = await Promise.all(
      files.map((file) => open(file, { file: "-", missing: "drop" })),
    );
    expect(a.labels).toEqual(b.labels);
    expect(largestGap(a.sequences, b.sequences)).toBeLessThan(1e-4);
  });

  test.each([
    ["formats/Covid3Month_TRAIN.ts", 140, 84, undefined],
    ["formats/UnitTestTimeStamps_TRAIN.ts", 4, 4, "2007-01-01 00:00:00"],
    ["formats/yahoofinance-AAPL-20040819-20180120.csv", 6, 3379, "2004-08-19"],
    ["series/macrodata.csv", 12, 203, "1959Q1"],
    ["series/macrodata.csv#realgdp@118:203", 1, 85, "1988Q3"],
    ["series/stock_prices.csv@6370:7126", 20, 756, "2015-04-13"],
    ["series/ecg/300_signal1.txt", 1, 536976, undefined],
    ["series/ecg/ecg0606_1.csv", 1, 2299, undefined],
    ["strings/american-english.txt", 104334, 1, undefined],
    ["strings/misspellings.txt", 37282, 8, undefined],
    ["strings/proteins.fasta", 321, 153, undefined],
    ["strings/MT-human.fa", 1, 16569, undefined],
    ["strings/MT-orang.fa", 1, 16499, undefined],
  ])("%s", async (address, count, length, time) => {
    const set = await open(address);
    expect([set.sequences.length, set.sequences[0].length, set.timeAt(0, 0)]).toEqual([
      count,
      length,
      time,
    ]);
    expect(set.notices).toEqual([]);
  });

  test("logs keep every row in order", async () => {
    for (const file of readdirSync(dataPath("data/series/nab")).filter((name) =>
      name.endsWith(".csv"),
    )) {
      const rows = readData(`data/series/nab/${file}`).trim().split("\n").slice(1);
      const { sequences } = await open(`series/nab/${file}`);
      expect(largestGap(sequences, [rows.map((row) => +row.split(",")[1])])).toBe(0);
    }
  });

  test("AAPL is cut to the rows that GOOG has", async () => {
    const sets = await Promise.all(
      ["AAPL", "goog"].map((name) => open(`series/stock_prices.csv#${name}`)),
    );
    const [apple] = commonRows(sets);
    expect([apple.sequences[0].length, apple.timeAt(0, 0)]).toEqual([3435, "2004-08-19"]);
    expect(apple.notices.join()).toContain("GOOG starts at 2004-08-19");
  });

  test("proteins have eight families", async () => {
    expect(new Set((await open("strings/proteins.fasta", { label: "family=" })).labels).size).toBe(
      8,
    );
  });
});
