import { describe, expect, test } from "vitest";
import { lines, open, plain, refusal, timesOf } from "./support.js";

describe(".ts", () => {
  const ts = (tags, ...data) => lines("# note", "@problemName Toy", ...tags, "@data", ...data);
  const CLASSES = "@classLabel true Up Down";

  test("reads channels and labels", async () => {
    const set = await open("-", ts([CLASSES], "1,2:3,4:Up", "5,6,?:7,8,?:Down"));
    expect(plain(set.sequences)).toEqual([
      [
        [1, 2],
        [3, 4],
      ],
      [
        [5, 6],
        [7, 8],
      ],
    ]);
    expect(set.labels).toEqual(["Up", "Down"]);
  });

  test("takes no channel for a label", async () => {
    const set = await open("-", ts(["@classLabel false"], "1,2:3,4"));
    expect([plain(set.sequences), set.labels]).toEqual([
      [
        [
          [1, 2],
          [3, 4],
        ],
      ],
      undefined,
    ]);
  });

  test("reads times", async () => {
    const data = "(2007-01-01 00:00:00,1.5),(2007-01-01 00:01:00,2):Up";
    const set = await open("-", ts(["@timeStamps True", CLASSES], data));
    expect(plain(set.sequences)).toEqual([[1.5, 2]]);
    expect(timesOf(set)).toEqual(["2007-01-01 00:00:00", "2007-01-01 00:01:00"]);
  });

  test.each([
    ["1,2", "no label"],
    ["1,2:3,4", '"3,4" is not a class'],
    ["1,x:Up", 'value 2: "x"'],
    ["1,2:3,4:Up", "the number of channels is 2"],
    ["1,2,3:Up", "@seriesLength is 2"],
  ])("refuses %s", async (record, message) => {
    const file = ts(["@equalLength true", "@seriesLength 2", CLASSES], "1,2:Up", record);
    expect(await refusal("-", file)).toMatch(new RegExp(`line 8.*${message}`));
  });
});

describe("ARFF", () => {
  const arff = (attributes, ...data) =>
    lines(
      "% note",
      "@RELATION toy",
      ...attributes.map((text) => `@attribute ${text}`),
      "@data",
      ...data,
    );
  const FLAT = ["'first one' NUMERIC", "b real", "kind {'Way up',Down}"];

  test("reads numbers and a class", async () => {
    const set = await open("-", arff(FLAT, "1, 2, 'Way up'", "% note", "3,4,Down"));
    expect(plain(set.sequences)).toEqual([
      [1, 2],
      [3, 4],
    ]);
    expect(set.labels).toEqual(["Way up", "Down"]);
  });

  test("takes no id or numeric target for a value", async () => {
    const set = await open("-", arff(["id numeric", "a numeric", "target numeric"], "7,1,0.5"));
    expect(set).toMatchObject({ names: ["7"], labels: ["0.5"], sequences: [Float64Array.of(1)] });
  });

  test("reads channels", async () => {
    const attributes = ["bag relational", "a numeric", "b numeric\n@end bag", "class {x,y}"];
    const set = await open("-", arff(attributes, "'1,2\\n3,4',x", '"5,6\\n7,8",y'));
    expect(plain(set.sequences)).toEqual([
      [
        [1, 2],
        [3, 4],
      ],
      [
        [5, 6],
        [7, 8],
      ],
    ]);
  });

  test("a test set has no labels", async () => {
    expect((await open("-", arff(FLAT, "1,2,?"))).labels).toBeUndefined();
  });

  test.each([
    ["1,Down", "line 7: 2 values, but 3 attributes"],
    ["{0 1, 2 Down}", "sparse"],
  ])("refuses %s", async (record, message) => {
    expect(await refusal("-", arff(FLAT, record))).toContain(message);
  });
});
