import { defineMetric } from "@seqsim/core";
import { createRandom } from "@seqsim/core/engine";
import { groupWithin, hierarchical, kMedoids, silhouettes } from "@seqsim/learn";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lookUp, oddMeasure, range, sum } from "./support.js";

const gap = defineMetric({
  name: "gap",
  input: "series",
  traits: { symmetric: true },
  compute: (a, b) => Math.abs(a[0] - b[0]),
});
const onLine = (points) => points.map((point) => [point]);

function naiveDistances({ table, isSimilarity }) {
  const origin = isSimilarity ? Math.max(...table.flat()) : Math.min(0, ...table.flat());
  return table.map((row, i) =>
    row.map((value, j) => (i === j ? 0 : Math.abs((value + table[j][i]) / 2 - origin))),
  );
}

function naiveSilhouettes(D, assignments) {
  return assignments.map((own, i) => {
    const meanTo = (cluster) => {
      const others = range(D.length).filter((j) => j !== i && assignments[j] === cluster);
      return sum(others.map((j) => D[i][j])) / others.length;
    };
    const a = meanTo(own);
    const b = Math.min(...assignments.filter((cluster) => cluster !== own).map(meanTo));
    return (b - a) / Math.max(a, b) || 0;
  });
}

function expectSoundClusters(result, D, k) {
  const { assignments, clusters } = result;
  expect([...new Set(assignments)]).toEqual(range(k));
  expect(clusters).toEqual(
    range(k).map((c) => range(D.length).filter((i) => assignments[i] === c)),
  );
  const expected = naiveSilhouettes(D, assignments);
  expect(result.silhouettes).toEqual(expected.map((value) => expect.closeTo(value, 12)));
  expect(result.silhouette).toBeCloseTo(sum(expected) / D.length, 12);
}

const forOddMeasures = (check) =>
  fc.assert(
    fc.asyncProperty(oddMeasure, fc.nat(), (odd, pick) =>
      check({
        ...odd,
        ...lookUp(odd.table, odd),
        D: naiveDistances(odd),
        k: 1 + (pick % odd.table.length),
      }),
    ),
    { numRuns: 200 },
  );

describe("kMedoids", () => {
  test("ends where no swap helps, with each sequence at its nearest medoid", () =>
    forOddMeasures(async ({ measure, sequences, D, k }) => {
      const result = await kMedoids(measure, sequences, { k, starts: 1 });
      const { medoids, assignments, cost } = result;
      expectSoundClusters(result, D, k);
      expect(medoids.map((medoid) => assignments[medoid])).toEqual(range(k));

      const costOf = (chosen) => sum(D.map((row) => Math.min(...chosen.map((m) => row[m]))));
      const swaps = range(k).flatMap((slot) => range(D.length).map((i) => medoids.with(slot, i)));
      expect(cost).toBe(Math.min(...swaps.map(costOf)));
      const nearestTo = (i) => medoids.toSorted((a, b) => D[i][a] - D[i][b] || a - b)[0];
      expect(assignments.map((cluster) => medoids[cluster])).toEqual(
        range(D.length).map((i) => (medoids.includes(i) ? i : nearestTo(i))),
      );
    }));

  test("repeats itself, and more starts never do worse", async () => {
    const random = createRandom(1);
    const points = onLine(range(200).map(random));
    const one = await kMedoids(gap, points, { k: 40, starts: 1 });
    expect(await kMedoids(gap, points, { k: 40, starts: 1 })).toEqual(one);
    expect((await kMedoids(gap, points, { k: 40, starts: 20 })).cost).toBeLessThan(one.cost);
  });
});

describe("hierarchical", () => {
  const between = {
    single: (values) => Math.min(...values),
    complete: (values) => Math.max(...values),
    average: (values) => sum(values) / values.length,
  };

  test.each(Object.keys(between))("%s linkage always merges the closest pair", (linkage) =>
    forOddMeasures(async ({ measure, sequences, D, k }) => {
      const result = await hierarchical(measure, sequences, { k, linkage });
      expectSoundClusters(result, D, k);
      expect(result.merges).toHaveLength(D.length - 1);

      const members = range(D.length).map((i) => [i]);
      let alive = range(D.length);
      for (const { left, right, height, size } of result.merges) {
        if (alive.length === k) expect(result.clusters).toEqual(alive.map((node) => members[node]));
        const distance = ([a, b]) =>
          between[linkage](members[a].flatMap((i) => members[b].map((j) => D[i][j])));
        const pairs = alive.flatMap((a, at) => alive.slice(at + 1).map((b) => [a, b]));
        const least = Math.min(...pairs.map(distance));
        expect([height, distance([left, right])]).toEqual([expect.closeTo(least, 9), least]);
        // Means that are equal on paper may differ by a rounding.
        if (linkage !== "average") {
          expect([left, right]).toEqual(pairs.find((pair) => distance(pair) === least));
        }
        const merged = [...members[left], ...members[right]].sort((a, b) => a - b);
        expect(size).toBe(merged.length);
        alive = alive
          .with(alive.indexOf(left), members.push(merged) - 1)
          .filter((n) => n !== right);
      }
    }),
  );

  test("Ward's heights are those of the centroids' formula", async () => {
    const { merges } = await hierarchical(gap, onLine([0, 1, 5, 12, 14]), {
      k: 1,
      linkage: "ward",
    });
    const ward = (a, b, meanGap) => expect.closeTo(Math.sqrt((2 * a * b) / (a + b)) * meanGap, 12);
    expect(merges.map((merge) => merge.height)).toEqual([1, 2, ward(2, 1, 4.5), ward(3, 2, 11)]);
  });
});

describe.each([kMedoids, hierarchical])("%o", (cluster) => {
  test("picks the k with the best silhouette", async () => {
    const points = onLine([0, 1, 2, 50, 51, 52, 100, 101]);
    const { assignments } = await cluster(gap, points, { k: [1, 2, 3, 4, 5] });
    expect(assignments).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  });

  test.each([
    [{}, /needs k/],
    [{ k: 0 }, /k must be an integer of 1 or more, not 0/],
    [{ k: [2, 4] }, /cannot make 4 clusters of 3 sequences/],
    [{ k: 2, clusters: 2 }, /unknown option "clusters"/],
  ])("refuses %j", (options, message) =>
    expect(cluster(gap, onLine([1, 2, 3]), options)).rejects.toThrow(message),
  );

  test("names a bad sequence, and a pair that is infinitely far apart", async () => {
    const names = ["a", "b"];
    await expect(cluster(gap, onLine([1, NaN]), { k: 1, names })).rejects.toThrow(/b has NaN/);
    const { measure, sequences } = lookUp([
      [0, Infinity],
      [1, 0],
    ]);
    await expect(cluster(measure, sequences, { k: 1 })).rejects.toThrow(
      /Infinity for sequence 0 and sequence 1/,
    );
  });

  test("refuses a set past the limit, and names the way out", () =>
    expect(cluster(gap, onLine(range(20_000)), { k: 2 })).rejects.toThrow(/3\.0 GiB.*groupWithin/));

  test("stops at an abort that comes after the matrix", async () => {
    const controller = new AbortController();
    const onProgress = ({ done, total }) => done === total && setTimeout(() => controller.abort());
    const options = { k: range(50).map((k) => k + 2), signal: controller.signal, onProgress };
    await expect(cluster(gap, onLine(range(1000)), options)).rejects.toThrow(/aborted/);
  });
});

test("silhouettes scores any labels", () =>
  forOddMeasures(async ({ measure, sequences, D, k }) => {
    const labels = sequences.map((_, i) => `class ${(i * i) % k}`);
    expect((await silhouettes(measure, sequences, labels)).silhouettes).toEqual(
      naiveSilhouettes(D, labels).map((value) => expect.closeTo(value, 12)),
    );
  }));

describe("groupWithin", () => {
  test("gives the sets that close pairs connect, in either direction", () =>
    forOddMeasures(async ({ measure, sequences, table, isSimilarity, k }) => {
      const cutoff = table.flat().sort((a, b) => (isSimilarity ? b - a : a - b))[k - 1];
      const isClose = (value) => (isSimilarity ? value >= cutoff : value <= cutoff);
      const all = range(table.length);
      let lowest = all;
      for (let round = 0; round < all.length; round++) {
        lowest = all.map((i) =>
          Math.min(
            ...lowest.filter((_, j) => i === j || isClose(table[i][j]) || isClose(table[j][i])),
          ),
        );
      }
      const { assignments } = await groupWithin(measure, sequences, { cutoff });
      expect(assignments).toEqual(lowest.map((first) => [...new Set(lowest)].indexOf(first)));
    }));

  test("takes an empty set, and needs a cutoff", async () => {
    expect(await groupWithin(gap, [], { cutoff: 1 })).toEqual({ assignments: [], clusters: [] });
    await expect(groupWithin(gap, [], {})).rejects.toThrow(/groupWithin: needs a cutoff/);
  });
});
