import { pipe } from "@seqsim/core";
import { createRandom } from "@seqsim/core/engine";
import { foldCase, levenshtein } from "@seqsim/edit-distances";
import { nearest, nearestOthers, pairsWithin, pairwise } from "@seqsim/search";
import { discords, matrixProfile, motifs, search } from "@seqsim/search";
import { describe, expect, test } from "vitest";
import { define, numbers, slow, twinOfSlow } from "./fixtures/slow.js";
import { collect } from "./measures.js";

// Over ten seconds of pauses on the calling thread alone, so a worker always comes in time.
const many = numbers(120);
const few = numbers(20);
const gap = (i, j) => Math.abs(many[i][0] - many[j][0]);
const threads = 3;
const quick = define("quick", { compute: (a, b) => Math.abs(a[0] - b[0]) });
const cameFromWorker = (value) => value % 1 !== 0;

test("workers take part in a long job", async () => {
  const { values } = await pairwise(slow.with({ onWorker: "mark" }), many, { threads });
  expect(values.some(cameFromWorker)).toBe(true);
  expect(values.map(Math.floor)).toEqual(
    values.map((_, at) => gap(Math.floor(at / 120), at % 120)),
  );
});

test.each([
  ["pairwise", (measure, options) => pairwise(measure, many, many.slice(5), options)],
  [
    "narrow",
    (measure, options) => pairwise(measure, many, { ...options, out: new Int8Array(14400) }),
  ],
  ["nearest", (measure, options) => nearest(measure, many, many, { ...options, k: 7 })],
  [
    "one query",
    (measure, options) =>
      nearest(measure, [[3]], numbers(5000), { ...options, k: 300, ties: true }),
  ],
  [
    "nearestOthers",
    (measure, options) => nearestOthers(measure, many, { ...options, k: 2, points: [{}, {}] }),
  ],
  ["pairs", (measure, options) => collect(pairsWithin(measure, many, { ...options, cutoff: 2 }))],
])("%s gives the same on three threads as on one", async (_, run) => {
  expect(await run(slow, { threads })).toEqual(await run(quick, { threads: 1 }));
});

describe("a fault on a worker rejects the job", () => {
  const run = (onWorker) => pairwise(slow.with({ onWorker }), many, { threads });

  test("an error keeps its kind and code, and names the pair", async () => {
    const error = await run("throw").catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "RangeError", code: "MY_CODE" });
    expect(error.message).toMatch(/^row \d+ against row \d+: no luck$/);
    expect(error).not.toHaveProperty("pair");
  });

  test.each([
    ["nan", "slow: compute gave NaN"],
    ["exit", "slow: a worker thread ended"],
  ])("%s", async (onWorker, message) => {
    await expect(run(onWorker)).rejects.toMatchObject({
      code: "SEQSIM_BAD_MEASURE",
      message: expect.stringContaining(message),
    });
  });
});

test("an abort stops a job whose worker is stuck, and the next job has workers", async () => {
  const signal = AbortSignal.timeout(700);
  const stuck = pairwise(slow.with({ onWorker: "hang" }), many, { threads: 2, signal });
  await expect(stuck).rejects.toMatchObject({ name: "TimeoutError" });
  const { values } = await pairwise(slow.with({ onWorker: "mark" }), many, { threads: 2 });
  expect(values.some(cameFromWorker)).toBe(true);
});

describe("the calling thread does the whole job", () => {
  const from = import.meta.url;
  test.each([
    ["with no source", define("slow")],
    ["with a source that is not there", define("slow", { source: { module: "./gone.js", from } })],
    ["with a source that lacks it", define("other", { source: { module: "@seqsim/core", from } })],
    ["with a source that exports its twin", twinOfSlow()],
  ])("%s", async (_, measure) => {
    const { values } = await pairwise(measure.with({ onWorker: "mark" }), few, { threads });
    expect(values.some(cameFromWorker)).toBe(false);
    expect(values[1]).toBe(measure(few[0], few[1]));
  });
});

test("progress rises to its total", async () => {
  const seen = [];
  await pairwise(slow, many, { threads, onProgress: ({ done, total }) => seen.push(done / total) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.indexOf(1)).toBe(seen.length - 1);
});

describe.each([1, 2])("with a signal and threads: %i, a pair that never ends", (threads) => {
  const stuck = slow.with({ onWorker: "hang", onCaller: "throw" });
  const long = (length) => Array.from({ length }, (_, i) => i % 7);
  const [a, b] = [long(100), long(101)];

  test.each([
    ["pairwise", (job) => pairwise(stuck, [a], [b], job)],
    ["pairwise, among many short ones", (job) => pairwise(stuck, many, job)],
    ["nearest", (job) => nearest(stuck, [a], [b], job)],
    ["nearest, for many queries", (job) => nearest(stuck, few, [b], job)],
    ["nearestOthers", (job) => nearestOthers(stuck, [a, b], job)],
    ["pairsWithin", (job) => collect(pairsWithin(stuck, [a, b], { ...job, cutoff: 1 }))],
    ["search", (job) => search(stuck, a, b, job)],
    ["motifs", (job) => motifs(stuck, a, { ...job, length: 50 })],
    ["discords", (job) => discords(stuck, long(2000), { ...job, length: 50 })],
  ])("does not hold up the abort of %s", async (_, run) => {
    const job = run({ threads, signal: AbortSignal.timeout(300) });
    await expect(job).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("a job that a signal sends to workers", () => {
  const { signal } = new AbortController();
  const away = slow.with({ onCaller: "throw" });

  test.each([1, 3])("gives the same results on %i threads", async (threads) => {
    const series = many.flat();
    const runs = [
      (measure, job) => pairwise(measure, many, job),
      (measure, job) => nearest(measure, [[3]], numbers(2000), { ...job, k: 9 }),
      (measure, job) => nearestOthers(measure, many, { ...job, points: [{}, {}] }),
      (measure, job) => search(measure, series.slice(5, 40), series, { ...job, k: 3 }),
      (measure, job) => matrixProfile(measure, series, { ...job, length: 30 }),
    ];
    for (const run of runs) {
      expect(await run(away, { threads, signal })).toEqual(await run(quick, { threads: 1 }));
    }
  });

  test("takes turns with many others", async () => {
    const jobs = Array.from({ length: 12 }, () => pairwise(away, many, { threads: 1, signal }));
    const expected = await pairwise(quick, many);
    for (const matrix of await Promise.all(jobs)) expect(matrix).toEqual(expected);
  });

  test("comes back to the calling thread if no worker can load the measure", async () => {
    const source = { module: "@seqsim/core", from: import.meta.url };
    const measure = define("other", { source }).with({ onWorker: "mark" });
    const { values } = await pairwise(measure, [many.flat()], [[3]], { signal });
    expect([...values]).toEqual([3]);
  });
});

describe("a search of text with a long query and a signal", () => {
  const random = createRandom(1);
  const dna = (length) => Array.from({ length }, () => "acgt"[Math.floor(4 * random())]).join("");

  test.each([1, 2])("finds the %i best where they were put", async (k) => {
    const query = dna(4000);
    const damaged = `${query.slice(0, 1000)}x${query.slice(1001)}`;
    const text = dna(20_000) + damaged + dna(20_000) + query + dna(100);
    const job = { k, threads: 1, signal: new AbortController().signal };
    const expected = [
      { start: 44_000, end: 48_000, value: 0 },
      { start: 20_000, end: 24_000, value: 1 },
    ].slice(0, k);
    expect(await search(levenshtein, query, text, job)).toEqual(expected);
    const folded = await search(pipe(foldCase, levenshtein), query, text.toUpperCase(), job);
    expect(folded).toEqual(expected);
  });

  test.each([1, 2])("stops in the middle of a sweep of minutes, for k = %i", async (k) => {
    const [query, text] = [dna(2e6), dna(3e6)];
    const job = search(levenshtein, query, text, { k, signal: AbortSignal.timeout(500) });
    await expect(job).rejects.toMatchObject({ name: "TimeoutError" });
  });
});
