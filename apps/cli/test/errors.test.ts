import { expect, test } from "vitest";
import { createFolder, SHAPES, WORDS } from "./support/cli.js";

const { shell } = createFolder({
  "words.txt": WORDS,
  "shapes.tsv": SHAPES,
  "letter.tsv": "1\t2\t3\t4\n2\t3\tx\t5\n1\t1\t1\t1\n",
  "ragged.tsv": "1\t2\t3\t4\n2\t3\t5\n1\t1\t1\t1\n",
  "gap.tsv": "1\t2\t3\t4\n2\t3\tNaN\t5\n1\t1\t1\t1\n",
  "signs.csv": "up,down\n1,1\n2,-1\n3,-2\n",
  "text.json": JSON.stringify({
    format: "seqsim-classifier",
    version: 1,
    k: 1,
    voters: [{ weight: 1, measure: [{ name: "osa", options: {} }] }],
  }),
  "broken.mjs": "export default {",
  "empty.mjs": "export const nothing = 0;",
});

test.each([
  [2, "compre a b", "Did you mean compare?"],
  [2, "compare --text a", "missing required argument 'b'"],
  [2, "compare --text a b -m levenstein", "Did you mean levenshtein?"],
  [2, "compare --text a b --jsno", "Did you mean --json?"],
  [2, "compare --text a b -m mreed --lamda=1", "Did you mean --lambda?"],
  [2, "compare --text a b --delta 1", "--delta is an option of mreed"],
  [2, "compare --text a b --window 1", "--window does not apply to levenshtein"],
  [2, "compare --text a b -m mreed --lambda ''", '--lambda must be a number of 0 or more, not ""'],
  [2, "compare --text a b -m dtw", "dtw takes numbers"],
  [2, "compare --text a b --json --csv", "exclude each other"],
  [2, "compare macrodata.csv#reelgdp macrodata.csv#cpi", "Did you mean realgdp?"],
  [2, "discords macrodata.csv --length 4", "as in 'macrodata.csv#realgdp'"],
  [2, "discords macrodata.csv#cpi", "--length"],
  [2, "matrix words.txt --shard 4/3", "I from 1 to N"],
  [2, "cluster words.txt -k 2 --cutoff 1", "Leave out -k"],
  [2, "classify shapes.tsv -m mreed --grid lambda=1,x", 'must be a number of 0 or more, not "x"'],
  [2, "measures --plugin missing", "found no such file"],
  [2, "measures --plugin broken.mjs", "--plugin broken.mjs: "],
  [2, "measures --plugin empty.mjs", "its default export must be"],
  [2, "inspect shapes.tsv#a", "Known: 0, 1"],
  [
    2,
    "matrix shapes.tsv --transform paa -m mreed",
    /^seqsim: paa and sax both have the option segments.\n/,
  ],
  [2, "cluster words.txt -k 9 --linkage ward", /^seqsim: cannot make 9/],
  [2, "sax signs.csv --segments 9", "signs.csv#up: sax: cannot cut 3 samples"],
  [
    2,
    "classify shapes.tsv shapes.tsv --settings text.json",
    "--settings text.json: osa takes text",
  ],
  [1, "matrix signs.csv --transform log", "signs.csv#down: log: the sample at position 1 is -1"],
  [1, "classify shapes.tsv --transform log", "shapes.tsv#0: log: "],
  [1, "search signs.csv#up signs.csv --transform log", "searching signs.csv#down: "],
  [
    1,
    "search shapes.tsv#0 signs.csv",
    "the query has length 10, but the longest sequence in signs.csv has 3",
  ],
  [2, "inspect signs.csv --label -#", 'unknown column "-#"'],
  [1, "classify shapes.tsv shapes.tsv --settings <(echo 1)", /\d: settings must be an object/],
  [1, "inspect missing.csv", "missing.csv: no such file or directory"],
  [1, "inspect signs.cvs", "Did you mean signs.csv?"],
  [1, "inspect signs.csv@2024-01:2024-03", "Dates go in --from and --to"],
  [1, "inspect .", "this is a folder"],
  [1, "compare kitten sitting", "pass --text"],
  [2, "matrix signs.csv -o out.xlsx", "the results are text"],
  [1, "classify letter.tsv", "letter.tsv, line 2, column 3"],
  [1, "classify ragged.tsv", "ragged.tsv, line 2"],
  [1, "classify gap.tsv", "gap.tsv, line 2, column 3"],
  [1, "classify macrodata.csv", "--label"],
  [1, "classify shapes.tsv shapes.tsv --settings words.txt", "--settings words.txt: "],
  [1, "matrix words.txt shapes.tsv", "words.txt holds text, but shapes.tsv holds numbers"],
  [
    1,
    "matrix shapes.tsv macrodata.csv -m euclidean --cutoff 1 --json",
    "macrodata.csv#realgdp has 203",
  ],
  [1, "matrix <(seq -f w%g 20000)", /20000 × 20000 .*--cutoff.*--shard/],
])("status %i, one line and no result for: %s", (status, args, cause) => {
  const result = shell(`seqsim ${args}`);
  const message = result.stderr.replace(/^Note: .*\n/gm, "");
  expect(message).toMatch(/^seqsim: [^\n]+\n$/);
  expect(message).toMatch(cause);
  expect(result).toMatchObject({ status, stdout: "" });
});
