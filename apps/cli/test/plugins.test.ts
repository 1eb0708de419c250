import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { app, createFolder, isInstalled, WORDS } from "./support/cli.js";

const PLUGIN = `
import { writeSync } from "node:fs";
import { threadId } from "node:worker_threads";
import { defineMetric } from "@seqsim/core";

const metric = (name, compute, options) => defineMetric({ name, input: "symbols", compute, options });
const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const options = {
  perSymbol: { type: "number", default: 1, help: "Cost of a symbol" },
  noGaps: { type: "boolean", help: "Count nothing" },
};

export default [
  metric("length-gap", (a, b, { perSymbol, noGaps }) => (noGaps ? 0 : perSymbol * Math.abs(a.length - b.length)), options),
  // The calling thread is slow, so that a worker has time to join and then does the rest.
  metric("on-worker", () => (threadId > 0 ? 1 : (pause(10), 0))),
  metric("slow", () => (pause(20), 0)),
  metric("endless", () => { writeSync(1, "started"); for (;;); }),
  metric("throws", () => { throw new Error("out of luck"); }),
  defineMetric({ name: "typed", input: "symbols", compute: () => 1, align: () => ({ value: 1, path: Int32Array.of(4, 2) }) }),
  metric("not-a-number", () => NaN),
];
`;

const { cwd, json, run, shell } = createFolder({ "mine.mjs": PLUGIN, "words.txt": WORDS });
const mine = "--plugin mine.mjs -m";

test("a plugin's options become flags, and are in the help", () => {
  expect(json(`seqsim compare --text a abc --per-symbol 2.5 ${mine} length-gap`).value).toBe(5);
  expect(json(`seqsim compare --text a abc --no-gaps ${mine} length-gap`).value).toBe(0);
  expect(run(`seqsim compare --help ${mine} length-gap`)).toMatch(
    /--per-symbol <x> +Cost of a symbol/,
  );
});

test("a typed array in an alignment is a list in JSON", () => {
  expect(json(`seqsim compare --text a b ${mine} typed`).path).toEqual([4, 2]);
});

test("a plugin can be an installed package", () => {
  run("mkdir node_modules/theirs && cp mine.mjs node_modules/theirs/index.mjs");
  run(`echo '{ "exports": { "import": "./index.mjs" } }' > node_modules/theirs/package.json`);
  expect(json("seqsim measures length-gap --plugin theirs").measures).toMatchObject([
    { kind: "metric" },
  ]);
});

test("a plugin runs on threads", () => {
  const { values } = json(`seq -f w%g 60 | seqsim matrix - --threads 2 ${mine} on-worker`);
  expect(new Set(values.flat())).toEqual(new Set([0, 1]));
});

test.each([
  [
    "throws",
    /^seqsim: words.txt#cat against words.txt#cat: out of luck \(thrown in mine.mjs:\d+\)\n$/,
  ],
  ["not-a-number", /^seqsim: words.txt#cat against words.txt#cat: not-a-number: .*NaN.*\n$/],
])("a measure that %s ends the job in one line", (name, line) => {
  expect(shell(`seqsim matrix words.txt ${mine} ${name}`)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(line),
  });
});

test("Ctrl-C stops even a measure that never yields", async () => {
  const args = [join(app, "bin.js"), "matrix", "words.txt", ...mine.split(" "), "endless"];
  const child = spawn(process.execPath, args, { cwd, timeout: 60_000, killSignal: "SIGKILL" });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test.skipIf(!isInstalled("script"))("a long job shows its time left, on a terminal only", () => {
  const job = `seqsim matrix words.txt --threads 1 ${mine} slow`;
  expect(run(`script -qec '${job}' /dev/null`)).toMatch(/Comparing .* \d+% +\d+ s left/);
  expect(shell(job).stderr).toBe("");
});
