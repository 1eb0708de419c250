import { pipe, znorm } from "@seqsim/core";
import { dtw } from "@seqsim/elastic-distances";
import { damerau, levenshtein, osa } from "@seqsim/edit-distances";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawEdits } from "../src/alignment/edits.js";
import { createFolder } from "./support/cli.js";

const x = [1, 2, 3, 5, 8, 13, 21, 34];
const columns = {
  x,
  scaled: x.map((value, i) => (i === 3 ? 500 : 2 * value + 10)),
  mirror: x.map((value) => 100 - value),
  level: x.map(() => 7),
};
const table = [
  Object.keys(columns),
  ...x.map((_, i) => Object.values(columns).map((column) => column[i])),
];
const { run, json, shell } = createFolder({ "t.csv": table.join("\n") });

test("two strings get their distance and their alignment", () => {
  expect(run("seqsim compare --text kitten sitting")).toBe(
    "Using     levenshtein\nDistance  3\nEdits     2 substitutions (~), 1 insertion (+)\n\n" +
      "  kitten\n  ~   ~ +\n  sitting\n",
  );
});

test("the drawn alignment spells both strings, and marks exactly the columns that differ", async () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(levenshtein, osa, damerau),
      word,
      word,
      async (measure, a, b) => {
        fc.pre(a !== b);
        const [block] = await drawEdits(a, b, measure.align(a, b).edits);
        const [top, marks, bottom] = block.split("\n").map((line) => [...line.padEnd(24)]);
        expect([top, bottom].map((line) => line.join("").replaceAll(" ", ""))).toEqual([a, b]);
        expect(marks.map((mark) => mark !== " ")).toEqual(
          top.map((symbol, i) => symbol !== bottom[i]),
        );
      },
    ),
  );
});

test("a measure's flags come back in camel case, beside all that align gives", () => {
  expect(json("seqsim compare --text abca aabbcc -m mreed --delta 0.5")).toMatchObject({
    measure: "mreed",
    options: { lambda: 1, delta: 0.5 },
    value: 7,
    bigramGap: 4,
  });
});

test("numbers are compared by shape unless a measure is named", () => {
  const shape = pipe(znorm, dtw);
  expect(json("seqsim compare t.csv#x t.csv#scaled")).toMatchObject({
    transforms: ["znorm"],
    options: { window: "10%" },
    ...shape.align(x, columns.scaled, { window: "10%" }),
  });
  expect(json("seqsim compare t.csv#x t.csv#scaled --window 3").value).toBe(
    shape(x, columns.scaled, { window: 3 }),
  );
  expect(json("seqsim compare t.csv#x t.csv#scaled -m dtw").value).toBe(dtw(x, columns.scaled));
});

test("a symbol measure on numbers goes through SAX, and says so", () => {
  const { stdout, stderr } = shell(
    "seqsim compare t.csv#x t.csv#mirror -m hamming --segments 2 --alphabet 2",
  );
  expect(stderr).toContain("goes through SAX");
  expect(stdout).toMatch(/sax → hamming \(segments 2, alphabet 2\)\nDistance +2\n/);
});

test("transforms go first, in order", () => {
  expect(
    json("seqsim compare --text 'Smith, John' 'JOHN SMITH' --transform fold-case,sort-tokens")
      .value,
  ).toBe(0);
});

test("a value on the cutoff is kept, and one beyond it is null", () => {
  expect(json("seqsim compare --text kitten sitting --cutoff 3").value).toBe(3);
  expect(json("seqsim compare --text kitten sitting --cutoff 2").value).toBeNull();
});

test("standard input can be both operands", () => {
  const shown = run("cat t.csv | seqsim compare -m manhattan -- -#x@0:2 -#level@0:2");
  expect(shown).toMatch(/^Distance +11$/m);
});

test.each([
  ["scaled", /^$/, /scaled ≈ 2(\.0\d+)? · x \+ (10|9\.9\d+)/],
  ["mirror", /mirror image/, /mirror ≈ -(1|0\.99\d+)/],
  ["level", /no better than a flat line/, /Flat line +1 /],
])("linear-lcss shows its line onto %s, and any doubt about it", (name, notice, shown) => {
  const { stdout, stderr } = shell(
    `seqsim compare t.csv#x t.csv#${name} -m linear-lcss --tolerance 0.01`,
  );
  expect(stderr).toMatch(notice);
  expect(stdout).toMatch(shown);
});

test("nearest shows the slope and the flat line's score too", () => {
  const { stdout, stderr } = shell(
    "seqsim nearest t.csv#x t.csv -m linear-lcss --tolerance 0.01 -k 3 --json",
  );
  expect(JSON.parse(stdout).results[0]).toMatchObject([
    { name: "mirror", slope: expect.closeTo(-1), flat: 1 / 8, doubt: "mirror image" },
    { name: "level", flat: 1, doubt: "no better than flat" },
    { name: "scaled", slope: expect.closeTo(2), value: 7 / 8 },
  ]);
  expect(stderr).toMatch(/no better than a flat line.*\n.*mirror image/);
});
