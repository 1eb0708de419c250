import { beforeAll, expect, test } from "vitest";
import { describeWithData, readData } from "../../../packages/core/test/support/real-data.js";
import { COMMANDS } from "../src/commands/index.js";
import { createFolder } from "./support/cli.js";

const { run, json, shell, linkRealData } = createFolder();

describeWithData("on real files", () => {
  beforeAll(linkRealData);

  test("MREED tunes as expected on Trace", () => {
    expect(json("seqsim classify Trace_TRAIN.tsv.gz Trace_TEST.tsv.gz -m mreed")).toMatchObject({
      options: { alphabet: 6, lambda: 0, delta: 0.75 },
      errors: 2,
      total: 100,
    });
  });

  test("two banks match on 1,561 days", () => {
    const flags = "-m linear-lcss --relative-tolerance 0.05 --window 5";
    const shown = run(`seqsim compare 'stock_prices.csv#JPM' 'stock_prices.csv#BAC' ${flags}`);
    expect(shown).toMatch(/Similarity +0\.219057\nLine +BAC ≈ 0\.69\d+ · JPM .*\n.*1,561 matches/);
  });

  test("the stock nearest to JPM over the last 756 rows is BAC", () => {
    const { results } = json("seqsim nearest 'stock_prices.csv#JPM@6370:' stock_prices.csv@6370:");
    expect(results).toMatchObject([[{ name: "BAC" }]]);
  });

  test("columns of one table are compared over their common rows", () => {
    const { status, stderr } = shell(
      "seqsim compare stock_prices.csv#GOOG stock_prices.csv#AAPL -m euclidean",
    );
    expect(status).toBe(0);
    expect(stderr).toContain("GOOG starts at 2004-08-19");
  });

  test("the taxi discords hit all five labelled anomalies", () => {
    const windows = JSON.parse(readData("data/series/nab/anomaly-windows.json"))["nyc_taxi.csv"];
    const { results } = json("seqsim discords nyc_taxi.csv --length 48 -k 10");
    const hit = windows.filter(([start, end]) =>
      results.some(({ from, to }) => from <= end && to >= start),
    );
    expect(hit).toHaveLength(5);
  });

  test.each(Object.keys(COMMANDS))("the examples in %s --help work", (name) => {
    const examples = run(`seqsim ${name} --help`).match(/^ {2}seqsim .*/gm);
    for (const example of examples) expect(run(example)).not.toBe("");
  });
});
