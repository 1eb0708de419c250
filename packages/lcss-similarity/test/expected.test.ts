import { createRegistry } from "@seqsim/core";
import { expect, test } from "vitest";
import { describeWithData, readData } from "../../core/test/support/real-data.js";
import { lcssSimilarity, linearLcss } from "../src/index.js";
import cases from "./cases.json";
import { badPairs } from "./reference.js";

const registry = createRegistry().use(lcssSimilarity);

test.each(cases)("$measure: $why", ({ measure, a, b, options, value }) => {
  expect(registry.get(measure)(a, b, options)).toBe(value);
  expect(registry.get(measure).align(a, b, options).value).toBe(value);
});

/** The samples at an address such as `macrodata.csv#realgdp@118:203`. */
function readSeries(address) {
  const [file, name, from, to] = address.split(/[#@:]/);
  const lines = readData(`data/series/${file}`).replaceAll('"', "").split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split(","));
  return rows.slice(from, to).map((row) => Number(row[header.indexOf(name)]));
}

describeWithData("on real series", () => {
  test("the exact solver finds and proves each longest match, in few runs", () => {
    for (const { options, length, ...addresses } of JSON.parse(
      readData("expected/linear-lcss.json"),
    )) {
      const [x, y] = [readSeries(addresses.x), readSeries(addresses.y)];
      const fit = linearLcss.align(x, y, options);
      expect(fit, addresses.x).toMatchObject({ matches: length, upperBound: length, proven: true });
      expect(fit.pairs).toHaveLength(length);
      expect(badPairs(x, y, fit)).toEqual([]);
      expect(fit.runs).toBeLessThan(15_000);
      if (addresses.enumerated) {
        expect(linearLcss.align(x, y, { ...options, solver: "exact-vertices" }).matches).toBe(
          length,
        );
      }
    }
  });
});
