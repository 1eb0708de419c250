import { levenshtein } from "@seqsim/edit-distances";
import { describe, expect, test } from "vitest";
import { createFolder, isInstalled, SHAPES, WORDS } from "./support/cli.js";

const words = WORDS.trim().split("\n");
const { run, json, read, shell } = createFolder({
  "words.txt": WORDS,
  "typos.txt": "cst\nhoarse\n",
  "late.csv": "year,new,a,b\n2001,,1,1\n2002,,2,3\n2003,,4,2\n2004,5,1,1\n",
  "twice.txt": "cat\ncot\ncat\n",
  "shapes.tsv": SHAPES,
  "unlabelled.tsv": SHAPES.replace(/^\w+\t/gm, ""),
});

describe("matrix", () => {
  test("holds every pair of two sets", () => {
    expect(json("seqsim matrix typos.txt words.txt")).toMatchObject({
      rows: ["cst", "hoarse"],
      columns: words,
      values: ["cst", "hoarse"].map((typo) => words.map((word) => levenshtein(typo, word))),
    });
  });

  test("lists the pairs within a cutoff, each once", () => {
    expect(run("seqsim matrix words.txt --cutoff 1 --csv")).toBe(
      "row,column,value\ncat,cot,1\ncat,cart,1\ndog,dug,1\nhorse,house,1\n",
    );
    expect(json("seqsim matrix words.txt --cutoff 1").pairs[1]).toEqual({
      row: "cat",
      column: "cart",
      value: 1,
      rowIndex: 0,
      columnIndex: 4,
    });
    expect(json("seqsim matrix words.txt --cutoff 0").pairs).toEqual([]);
  });

  test("streams pairs that would never fit, until the reader has enough", () => {
    // Five thousand million pairs.
    const lines = run("seq -f 'w%g' 100000 | seqsim matrix - --cutoff 9 --csv | head -3");
    expect(lines).toBe("row,column,value\nw1,w2,1\nw1,w3,1\n");
  });
});

describe("nearest", () => {
  test("gives the k best for each query, and ties or all within a cutoff if asked", () => {
    const namesOf = (line) => json(line).results.map((list) => list.map(({ name }) => name));
    expect(json("seqsim nearest typos.txt words.txt").results[1]).toEqual([
      { index: 5, name: "horse", value: 1 },
    ]);
    expect(namesOf("seqsim nearest typos.txt words.txt --ties")).toEqual([
      ["cat", "cot"],
      ["horse"],
    ]);
    expect(namesOf("seqsim nearest --text cat words.txt --cutoff 1")).toEqual([
      ["cat", "cot", "cart"],
    ]);
  });

  test.each([
    ["words.txt#dog ./words.txt", ["dug"]],
    ["words.txt words.txt", ["cot", "cat", "dug", "dog", "cat", "house", "horse"]],
    ["late.csv#a late.csv --to 2003", ["b"]],
    ["late.csv@0:3 late.csv@0:3", ["b", "a"]],
    ["-#dog - < words.txt", ["dug"]],
  ])("leaves a query out of its own results: %s", (operands, expected) => {
    expect(json(`seqsim nearest ${operands}`).results.map(([{ name }]) => name)).toEqual(expected);
  });
});

const SHARDED = [
  "matrix words.txt",
  "matrix words.txt --cutoff 3",
  "nearest typos.txt words.txt -k 2",
];

describe("shards", () => {
  test.each(SHARDED)("of %s join to the whole", (job) => {
    const joined = run(`for i in 1 2 3; do seqsim ${job} --csv --shard $i/3; done`);
    expect(joined).toBe(run(`seqsim ${job} --csv`));
  });

  test("join to the whole table but for its padding, though the first finds nothing", () => {
    const job = "seqsim matrix <(printf '%s\\n' zebra yak cat cot) --cutoff 1";
    const joined = run(`for i in 1 2 3 4; do ${job} --shard $i/4; done`);
    expect(joined.replace(/ +/g, " ")).toBe(run(job).replace(/ +/g, " "));
  });

  test("name their own rows in JSON", () => {
    const [first, second] = [1, 2].map((part) => json(`seqsim matrix words.txt --shard ${part}/2`));
    expect([...first.rows, ...second.rows]).toEqual(words);
    expect([...first.values, ...second.values]).toEqual(json("seqsim matrix words.txt").values);
  });

  test.skipIf(!isInstalled("parallel"))("run under GNU parallel, as the manual shows", () => {
    const manual = run(`cat "${import.meta.dirname}/../../../docs/cli.md"`);
    const [recipe] = /^seq \d+ \| parallel .*$/m.exec(manual);
    run(recipe);
    expect(read("pairs.csv")).toBe(run("seqsim matrix words.txt --cutoff 1 --csv"));
  });
});

test.each([
  ["link.txt#dog words.txt", [[3]]],
  ["late.csv@0:3 late.csv#a@0:3", [[], [0]]],
  ["twice.txt twice.txt", [[2], [0], [0]]],
  ["twice.txt twice.txt#2", [[0], [0], []]],
])("nearest knows a query's own record in %s", (operands, expected) => {
  const { results } = json(`ln -sf words.txt link.txt; seqsim nearest ${operands}`);
  expect(results.map((list) => list.map(({ index }) => index))).toEqual(expected);
});

describe("classify", () => {
  const labels = SHAPES.match(/^\w+/gm);

  test("joins the grids given for one option", () => {
    const line = "seqsim classify shapes.tsv -m dtw --grid window=100% --grid window=0";
    expect(json(line).options.window).toBe("100%");
  });

  test("says so if the test file has labels that it cannot predict", () => {
    const { stderr } = shell("seqsim classify shapes.tsv <(sed s/hump/Hump/ shapes.tsv) -m dtw");
    expect(stderr).toContain("that shapes.tsv lacks (Hump), which makes 4 errors certain");
  });

  test("reports only leave-one-out without a test file, and tunes over a given grid", () => {
    const report = json("seqsim classify shapes.tsv -m dtw --grid window=0,100%,5");
    expect(report).toMatchObject({ options: { window: "100%" }, trainErrors: 0, trainTotal: 8 });
    expect(report).not.toHaveProperty("predictions");
  });

  test("does not tune an option that is given", () => {
    expect(json("seqsim classify shapes.tsv shapes.tsv -m dtw --window 0")).toMatchObject({
      options: { window: 0 },
      errors: 0,
      total: 8,
      predictions: labels,
    });
  });

  test("lets measures vote by default, and labels a file later from the stored settings", () => {
    const tuned = json("seqsim classify shapes.tsv --transform diff --save settings.json");
    expect(tuned.measure).toBe("auto");
    expect(new Set(tuned.voters.map(({ transforms }) => transforms[0]))).toEqual(new Set(["diff"]));
    expect(
      json("seqsim classify shapes.tsv unlabelled.tsv --settings settings.json"),
    ).toMatchObject({ voters: tuned.voters, errors: null, predictions: labels });
  });
});

describe("cluster", () => {
  test("makes one group of one sequence", () => {
    expect(json("seqsim cluster words.txt#dog").assignments).toEqual([0]);
  });

  test.each(["-k 3", "-k 3 --method hierarchical", "--linkage complete", "--cutoff 1"])(
    "%s finds the three families of words",
    (flags) => {
      expect(json(`seqsim cluster words.txt ${flags}`).assignments).toEqual([0, 0, 1, 1, 0, 2, 2]);
    },
  );
});

test("sax spells each series, in integers above 26 symbols", () => {
  expect(json("seq 8 | seqsim sax - --segments 4").words).toEqual(["abcd"]);
  expect(json("seq 8 | seqsim sax - --segments 4 --alphabet 100").words).toEqual([[9, 33, 66, 90]]);
});

test("inspect tells how a file was read", () => {
  expect(json("seqsim inspect shapes.tsv").sequences[1]).toEqual({
    name: "1",
    label: "hump",
    length: 10,
    channels: 1,
  });
  expect(run("seqsim inspect late.csv")).toMatch(/^a +4 +2001 +2004 +1 +4 +▁▃█▁$/m);
});

test("measures lists all, or one with its options", () => {
  expect(json("seqsim measures").measures).toContainEqual(
    expect.objectContaining({ name: "linear-lcss", kind: "similarity", input: "series" }),
  );
  expect(run("seqsim measures mreed")).toMatch(/^--delta +1 +0, 0.25, 0.5, 0.75, 1 /m);
});

test("the demo says that its series are generated, and warping wins on them", () => {
  expect(run("seqsim demo")).toMatch(/generated from Saito's formula.*realcons ≈ .* realgdp/s);
  const errors = Object.fromEntries(
    json("seqsim demo").classification.map((row) => [row.measure, row.errors]),
  );
  expect(errors.dtw).toBeLessThan(errors.euclidean / 4);
});
