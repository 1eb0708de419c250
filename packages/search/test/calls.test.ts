import { defineMetric, defineTransform, pipe } from "@seqsim/core";
import { createIndex, nearest, nearestOthers, pairsWithin, pairwise } from "@seqsim/search";
import { shardRange } from "@seqsim/search";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { define, numbers, pause } from "./fixtures/slow.js";
import { bruteNearest, collect, measures, pad, points } from "./measures.js";

const metric = (compute, extra) =>
  defineMetric({ name: "custom", input: "series", compute, ...extra });
const gap = metric((a, b) => Math.abs(a[0] - b[0]), { traits: { symmetric: true } });
const constant = (value) => metric(() => value);
const withRow = (row, extra) =>
  pipe(
    pad,
    metric(() => row[0], { batch: () => ({ row: () => row, ...extra }) }),
  );
const two = [[1], [2]];

const tasks = {
  pairwise: (measure, set, options) => pairwise(measure, set, options),
  nearest: (measure, set, options) => nearest(measure, set, set, options),
  nearestOthers: (measure, set, options) => nearestOthers(measure, set, options),
  pairsWithin: (measure, set, options) =>
    collect(pairsWithin(measure, set, { cutoff: 1, ...options })),
};

describe.each(Object.entries(tasks))("%s", (task, run) => {
  test.each([
    [{ thread: 2 }, `unknown option "thread"`],
    [{ threads: 0 }, "threads must be an integer"],
    [{ signal: true }, "signal must be an AbortSignal"],
    [{ onProgress: 1 }, "onProgress must be a function"],
    [{ worker: "worker.js" }, "worker must be an object"],
  ])("refuses %j", async (options, message) => {
    await expect(run(gap, two, options)).rejects.toMatchObject({
      code: "SEQSIM_BAD_CALL",
      message: expect.stringContaining(`${task}: ${message}`),
    });
  });

  test("refuses bad data before any work", async () => {
    const compute = vi.fn();
    await expect(run(metric(compute), [[1], [2, NaN]])).rejects.toThrow(/ 1 has NaN at position 1/);
    await expect(run(metric(compute), "ab")).rejects.toThrow("needs an array");
    expect(compute).not.toHaveBeenCalled();
  });

  const nans = Float64Array.of(NaN, NaN);
  test.each([
    ["compute", constant(NaN)],
    ["a row", withRow(nans)],
    ["a pick", withRow(nans, { bounds: () => new Uint8Array(2), pick: () => nans })],
    ["a scan", withRow(nans, { scan: (_, collector) => collector.offer(1, NaN) })],
    ["bounds", withRow(nans, { bounds: () => nans })],
  ])("refuses NaN from %s", async (_, measure) => {
    await expect(run(measure, two)).rejects.toMatchObject({ code: "SEQSIM_BAD_MEASURE" });
  });

  test("stops within a row when aborted on the calling thread", async () => {
    const controller = new AbortController();
    const compute = vi.fn(() => {
      setTimeout(() => controller.abort("enough"));
      return pause(5).length;
    });
    const job = run(metric(compute), numbers(1000), { signal: controller.signal });
    await expect(job).rejects.toBe("enough");
    expect(compute.mock.calls.length).toBeLessThan(100);
  });

  test("does not start when aborted already", async () => {
    await expect(run(gap, two, { signal: AbortSignal.abort("no") })).rejects.toBe("no");
  });

  test("transforms each sequence once", async () => {
    const apply = vi.fn((series) => series);
    const same = defineTransform({ name: "same", input: "series", output: "series", apply });
    await run(pipe(same, gap), numbers(9));
    expect(apply).toHaveBeenCalledTimes(task === "nearest" ? 18 : 9);
  });
});

test.each(["pairwise", "nearest", "pairsWithin"])(
  "%s stops among slow transforms when aborted",
  async (task) => {
    const controller = new AbortController();
    const apply = vi.fn((series) => {
      setTimeout(() => controller.abort("enough"));
      pause(5);
      return series;
    });
    const slow = defineTransform({ name: "slow", input: "series", output: "series", apply });
    const job = tasks[task](pipe(slow, gap), numbers(1000), { signal: controller.signal });
    await expect(job).rejects.toBe("enough");
    expect(apply.mock.calls.length).toBeLessThan(100);
  },
);

test("an index keeps what a buffer held when it was added", () => {
  const buffer = new Float64Array([1]);
  const index = createIndex(gap, [buffer]);
  for (const sample of [5, 9]) index.add(buffer.fill(sample));
  expect(index.nearest([2], { k: 3 }).map(({ value }) => value)).toEqual([1, 3, 7]);
});

test("a signal does not change what transforms give", async () => {
  const apply = (series) => series.map((sample) => 2 * sample);
  const twice = pipe(
    defineTransform({ name: "twice", input: "series", output: "series", apply }),
    gap,
  );
  const { signal } = new AbortController();
  expect([...(await pairwise(twice, [[1], [4]], [[0]], { signal })).values]).toEqual([2, 8]);
});

test("errors use the caller's names", async () => {
  const bad = [[1], []];
  const names = ["JPM", "BAC"];
  const message = "custom: BAC is an empty series.";
  await expect(pairwise(gap, bad, { rowNames: names })).rejects.toThrow(message);
  await expect(pairwise(gap, two, bad, { columnNames: names })).rejects.toThrow(message);
  await expect(nearest(gap, bad, two, { queryNames: names })).rejects.toThrow(message);
  await expect(nearest(gap, two, bad, { itemNames: names })).rejects.toThrow(message);
});

describe("a matrix", () => {
  test("past the limit is refused, with its size and the way out", async () => {
    await expect(pairwise(gap, new Array(100_000))).rejects.toMatchObject({
      code: "SEQSIM_OVER_LIMIT",
      message: expect.stringMatching(/100000 × 100000 values takes 74.51 GiB.*cutoff/),
    });
  });

  test.each([
    [Uint8Array, constant(256)],
    [Uint8Array, constant(0.5)],
    [Int32Array, constant(Infinity)],
    [Float32Array, constant(1e300)],
    [Int8Array, withRow(Uint8Array.of(1, 200))],
    [Uint32Array, withRow(Int8Array.of(1, -1))],
    [Uint8Array, withRow(Uint16Array.of(1, 256))],
  ])("refuses a value that does not fit (%#)", async (Out, measure) => {
    await expect(pairwise(measure, two, { out: new Out(4) })).rejects.toThrow("does not fit out");
  });

  test("fills the array that it is given, and lets 32-bit floats round", async () => {
    const out = new Float32Array(4);
    expect((await pairwise(constant(0.1), two, { out })).values).toBe(out);
    expect([...out]).toEqual(Array(4).fill(Math.fround(0.1)));
  });

  test.each([[new Uint8Array(3)], [[0, 0, 0, 0]], [new BigInt64Array(4)]])(
    "refuses an out of the wrong size or kind (%#)",
    async (out) => {
      await expect(pairwise(gap, two, { out })).rejects.toThrow(/^pairwise: out /);
    },
  );

  test.each([Uint8Array, Int8Array, Uint16Array])(
    "is mirrored into any array (%#)",
    async (Out) => {
      for (const size of [3, 4, 5, 67, 130, 259]) {
        const set = Array.from({ length: size }, (_, i) => [(i * i) % 127]);
        const out = new Out(size * size + 1).subarray(1);
        await pairwise(gap, set, { out });
        expect(out.join()).toBe(set.flatMap((a) => set.map((b) => gap(a, b))).join());
      }
    },
  );

  test("of a symmetric measure is computed once per pair", async () => {
    const measure = define("slow");
    const compute = vi.spyOn(measure.stages[0].definition, "compute");
    await pairwise(measure, numbers(6));
    expect(compute).toHaveBeenCalledTimes(21);
  });
});

describe("shards", () => {
  test("joined equal the whole", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...measures),
        points(15),
        fc.nat(6),
        async (measure, set, more) => {
          const shards = Array.from({ length: more + 1 }, (_, i) => ({
            part: i + 1,
            of: more + 1,
          }));
          const matrix = async (...call) => [...(await tasks.pairwise(...call)).values];
          for (const run of [matrix, tasks.nearest, tasks.pairsWithin]) {
            const parts = await Promise.all(shards.map((shard) => run(measure, set, { shard })));
            expect(parts.flat()).toEqual(await run(measure, set));
          }
        },
      ),
    ));

  test("are even, in a triangle of pairs too", async () => {
    const shards = [1, 2, 3].map((part) => ({ part, of: 3 }));
    expect(shards.map((shard) => shardRange(shard, 10).to)).toEqual([4, 7, 10]);
    for (const shard of shards) {
      const pairs = await tasks.pairsWithin(gap, numbers(100), { cutoff: Infinity, shard });
      expect(Math.abs(pairs.length - 4950 / 3)).toBeLessThan(100);
    }
  });

  test.each([{ part: 0, of: 2 }, { part: 3, of: 2 }, { part: 1 }, "1/2", null])(
    "refuse %j",
    (shard) => {
      expect(() => shardRange(shard, 10)).toThrow("shardRange: shard");
    },
  );
});

describe("a search", () => {
  test("takes objects with a key", async () => {
    const items = [{ at: [5] }, { at: [1] }];
    const key = (item) => item.at;
    const found = [{ index: 1, item: items[1], value: 1 }];
    expect(await nearest(gap, [[0]], items, { key })).toEqual([found]);
    expect(createIndex(gap, items, { key }).nearest([0])).toEqual(found);
  });

  test("returns k results even if they are infinitely far", () => {
    const far = metric(() => Infinity, { traits: { symmetric: true, triangle: true } });
    const index = createIndex(far, numbers(30));
    for (let i = 0; i < 9; i++) {
      expect(index.nearest([0], { k: 2 }).map((hit) => hit.index)).toEqual([0, 1]);
    }
  });

  test("leaves an index whole when an item is refused", () => {
    const index = createIndex(
      metric(() => 0, { equalLengths: true }),
      two,
    );
    expect(() => index.add([1, 2])).toThrow("the new item has 2 and item 0 has 1");
    expect(index.within([0], 0)).toHaveLength(2);
  });

  test("skips most pairs by the triangle inequality, and loses none to rounding", async () => {
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const compute = vi.fn(distance);
    const lattice = (count) =>
      Array.from({ length: count }, (_, i) => [((i * 7) % 31) / 10, ((i * 11) % 37) / 10]);
    const [queries, items] = [lattice(1100).slice(900), lattice(900)];
    const options = { k: 3, ties: true };
    const plane = metric(compute, { traits: { symmetric: true, triangle: true } });
    expect(await nearest(plane, queries, items, options)).toEqual(
      queries.map((query) => bruteNearest(metric(distance), query, items, options)),
    );
    expect(compute.mock.calls.length).toBeLessThan((200 * 900) / 10);
  });
});

test("pairs are found only as fast as they are read", async () => {
  const compute = vi.fn(() => 0);
  for await (const pair of pairsWithin(metric(compute), numbers(1000), { cutoff: 0 })) {
    if (pair.row === 1) break;
  }
  expect(compute.mock.calls.length).toBeLessThan(10_000);
});

test("nearestOthers gives the same through a grid as point by point", () => {
  const options = { weight: { type: "number", default: 1, help: "Of the second sample." } };
  const compute = (a, b, { weight }) => Math.abs(a[0] - b[0]) + weight * Math.abs(a[1] - b[1]);
  const grid = (items, choices) => ({
    scan: (query, collectors) =>
      items.forEach((item, index) =>
        collectors.forEach((best, at) => best.offer(index, compute(query, item, choices[at]))),
      ),
  });
  const choices = [{ weight: 0 }, {}, { weight: 3 }];
  return fc.assert(
    fc.asyncProperty(points(20), async (set) => {
      const run = (measure, list) => nearestOthers(measure, set, { k: 2, points: list });
      const plain = metric(compute, { options });
      const expected = await Promise.all(choices.map((choice) => run(plain.with(choice))));
      expect(await run(plain, choices)).toEqual(expected.flat());
      expect(
        await run(
          metric(() => NaN, { options, grid }),
          choices,
        ),
      ).toEqual(expected.flat());
    }),
  );
});

test("a job works on the set as it was when it began", async () => {
  const items = [[1], [5]];
  const { signal } = new AbortController();
  const jobs = [nearest(gap, [[1]], items, { signal }), pairwise(gap, two, items, { signal })];
  items.unshift([9]);
  expect(await Promise.all(jobs)).toEqual([
    [[{ index: 0, item: [1], value: 0 }]],
    { rows: 2, columns: 2, values: Float64Array.of(0, 4, 1, 3) },
  ]);
});

test("objects with no key are refused, with the cure", () => {
  expect(() => createIndex(gap, [{ samples: [1] }])).toThrow("Pass a key");
});

test("a job with nothing to do reports itself done", async () => {
  const onProgress = vi.fn();
  await pairwise(gap, [], { onProgress });
  expect(onProgress.mock.calls).toEqual([[{ done: 1, total: 1 }]]);
});
