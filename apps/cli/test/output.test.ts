import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createFolder, isInstalled, LOG, SHAPES, WORDS } from "./support/cli.js";

const NAMES = ["=1+1", "@sum", "-1", "\x1b[31mred", "</text><b>&", "'] + alert(1) + [\"", "日本"];
const { cwd, run, shell, json, read } = createFolder({
  "names.json": JSON.stringify(Object.fromEntries(NAMES.map((name, i) => [name, [0, i, 1, -i]]))),
  "keywords.csv": "if,constructor,__proto__,datum.label\n1,2,3,4\n2,1,3,5\n3,5,1,1\n4,1,1,0\n",
  "words.txt": WORDS,
  "shapes.tsv": SHAPES,
  "log.csv": LOG,
  "input.svg": "1\n2\n3\n",
  "long.txt": Array.from({ length: 200_000 }, (_, i) => Math.sin(i / 9).toFixed(3)).join("\n"),
});

describe("names from a file stay text", () => {
  test("in a table, whose columns line up", () => {
    const lines = run("seqsim sax names.json").split("\n").slice(2);
    expect(lines[4]).toBe("\\u001b[31mred       c");
    expect(lines[7]).toBe("日本                c");
  });

  test("in CSV", () => {
    const cells = run("seqsim sax names.json --csv").match(/^[^,]+/gm);
    expect(cells.slice(1, 5)).toEqual([`"'=1+1"`, `"'@sum"`, "-1", "\\u001b[31mred"]);
  });

  test("in JSON", () => {
    expect(json("seqsim sax names.json").names).toEqual(NAMES);
  });

  test("in SVG", () => {
    run("seqsim matrix names.json --plot names.svg");
    for (const text of ["&lt;/text&gt;&lt;b&gt;&amp;", "\\u001b[31mred", NAMES[5]]) {
      expect(read("names.svg")).toContain(`>${text}</text>`);
    }
  });
});

test.each([
  "matrix keywords.csv",
  "inspect keywords.csv",
  "nearest keywords.csv keywords.csv",
  "compare keywords.csv#if keywords.csv#constructor",
  "compare --text if constructor",
])("%s draws names that are words of JavaScript", (args) => {
  run(`seqsim ${args} --plot keywords.svg`);
  for (const name of ["if", "constructor"]) expect(read("keywords.svg")).toContain(`>${name}<`);
});

describe("an output file", () => {
  test("takes its form from its name, unless a flag gives one", () => {
    run(
      "seqsim sax log.csv -o a.json; seqsim sax log.csv -o b.CSV; seqsim sax log.csv --csv -o c.json",
    );
    expect(JSON.parse(read("a.json"))).toEqual(json("seqsim sax log.csv"));
    expect(read("b.CSV")).toBe(run("seqsim sax log.csv --csv -o -"));
    expect(read("c.json")).toBe(read("b.CSV"));
  });

  test.each([
    ["-o ''", "this names no file"],
    ["-o new/", "this names no file"],
    ["-o new/a.txt", "no such file or directory"],
    ["-o twice.svg --plot here/twice.svg", "--output writes there too"],
  ])("is refused before any work: %s", (flags, cause) => {
    expect(shell(`ln -sfn . here; seqsim sax log.csv ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test("holds what standard output would", () => {
    expect(run("seqsim matrix words.txt --csv -o out.csv")).toBe("");
    expect(read("out.csv")).toBe(run("seqsim matrix words.txt --csv"));
  });

  test("has tabs if its name ends in .tsv", () => {
    run("seqsim matrix words.txt -o out.tsv");
    expect(read("out.tsv")).toBe(run("seqsim matrix words.txt --csv").replaceAll(",", "\t"));
  });

  test("is left as it was when the job fails", () => {
    run("echo before > kept.csv");
    expect(shell("seqsim matrix log.csv shapes.tsv -m euclidean -o kept.csv").status).toBe(1);
    expect(read("kept.csv")).toBe("before\n");
    expect(readdirSync(cwd).filter((name) => name.startsWith("kept"))).toEqual(["kept.csv"]);
  });

  test.each([
    "seqsim sax input.svg@0:2 --plot ./input.svg",
    "seqsim sax - -o input.svg < input.svg",
    "ln -s input.svg link && seqsim sax input.svg -o link",
    "ln input.svg hard && seqsim sax input.svg -o hard",
    "seqsim classify shapes.tsv input.svg --save input.svg",
  ])("is never an input: %s", (line) => {
    expect(shell(line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("this is an input"),
    });
    expect(read("input.svg")).toBe("1\n2\n3\n");
  });
});

test.skipIf(!isInstalled("script"))("colour is for a terminal that does not refuse it", () => {
  const onTerminal = (prefix) => run(`${prefix} script -qec 'seqsim compare --text a b' /dev/null`);
  expect(onTerminal("")).toContain("\x1b[2mUsing");
  expect(onTerminal("NO_COLOR=1")).toMatch(/^Using +levenshtein/);
});

test.each([
  [
    "compare macrodata.csv#realgdp macrodata.csv#realinv -m linear-lcss",
    ["realgdp, fitted", "unmatched", "1959Q1"],
  ],
  ["compare long.txt@0:50000 long.txt@7:50007 --window 10", ["paired samples", "Sample"]],
  ["compare --text kitten sitting", ["substitute", "g"]],
  ["sax log.csv --segments 6", ["breakpoint", "frame mean", "d"]],
  ["matrix <(seq -f w%g 300)", ["All pairs", "w1"]],
  ["cluster words.txt --method hierarchical -k 3", ["group 2", "house"]],
  ["cluster shapes.tsv -k 2 -m dtw", ["Group 1: 4 series"]],
  ["nearest --text cst words.txt -k 2", ["cst → cot", "Distance"]],
  ["classify shapes.tsv -m dtw", ["True class", "spike", "4"]],
  ["search long.txt@0:50 long.txt --cutoff 0.5", ["query", "hit"]],
  ["discords log.csv --length 3 -k 2", ["discord 2", "2024-01-01"]],
])("%s draws a small picture with its words", (args, texts) => {
  run(`rm -f plot.svg; seqsim ${args} --plot plot.svg | head -1`);
  const svg = read("plot.svg");
  for (const text of texts) expect(svg).toContain(`>${text}</text>`);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(svg.length).toBeLessThan(200_000);
});
