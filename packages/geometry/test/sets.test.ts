import fc from "fast-check";
import { expect, test } from "vitest";
import {
  dualOfLine,
  dualOfPoint,
  halfPlaneSets,
  separatedCover,
  sideOf,
  stabbedSet,
  stabbedSets,
  symmetricDifference,
  triangleSets,
  vertexStabs,
} from "../src/index.js";
import {
  distance,
  distinct,
  line,
  point,
  segment,
  sidePatterns,
  sorted,
  where,
} from "./support.js";

const segmentLists = fc.array(segment, { maxLength: 7 });
const pointLists = fc.array(point, { maxLength: 7 });
const indexSet = fc.subarray([0, 1, 2, 31, 32, 33, 64, 65, 1000]);
const crossedBy = (side, segments) => where(segments, ([p, q]) => side(p) * side(q) <= 0);

test("duality keeps sides", () => {
  fc.assert(
    fc.property(point, line, (p, l) => {
      expect(sideOf(p, l)).toBe(Math.sign(p.y - l.slope * p.x - l.intercept));
      expect(sideOf(dualOfLine(l), dualOfPoint(p)) + sideOf(p, l)).toBe(0);
    }),
  );
});

test("sides are exact where floats round", () => {
  const near = 1 + 2 ** -30;
  expect(sideOf({ x: near, y: near * near }, { slope: near, intercept: 0 })).toBe(-1);
  expect(sideOf({ x: 1, y: 1 }, { slope: 1, intercept: -1e-30 })).toBe(1);
});

test("a line stabs the segments whose ends are not on one side of it", () => {
  fc.assert(
    fc.property(line, segmentLists, (l, segments) => {
      const side = ({ x, y }) => y - l.slope * x - l.intercept;
      expect(stabbedSet(l, segments)).toEqual(crossedBy(side, segments));
    }),
  );
});

test("the stabbed sets are those that probing finds", () => {
  fc.assert(
    fc.property(segmentLists, (segments) => {
      const expected = sidePatterns(segments.flat()).map((sides) =>
        where(segments, (_, k) => sides[2 * k] * sides[2 * k + 1] <= 0),
      );
      expect(sorted(stabbedSets(segments))).toEqual(distinct(expected));
    }),
  );
});

test("each line through two ends comes once, with what it stabs", () => {
  const keyOf = (p, q) => [(q.y - p.y) / (q.x - p.x), (p.y * q.x - q.y * p.x) / (q.x - p.x)];
  fc.assert(
    fc.property(segmentLists, (segments) => {
      const ends = segments.flat();
      const stabs = [...vertexStabs(segments)];
      expect(sorted(stabs.map(({ through }) => keyOf(...through)))).toEqual(
        distinct(ends.flatMap((p) => ends.filter((q) => p.x < q.x).map((q) => keyOf(p, q)))),
      );
      for (const { through, stabbed } of stabs) {
        const [p, q] = through;
        const side = ({ x, y }) => (q.x - p.x) * (y - p.y) - (q.y - p.y) * (x - p.x);
        expect(stabbed).toEqual(crossedBy(side, segments));
      }
    }),
  );
});

test("half-planes and triangles hold the sets that probing finds", () => {
  fc.assert(
    fc.property(pointLists, (points) => {
      const halves = sidePatterns(points).flatMap((sides) => [
        where(sides, (s) => s > 0),
        where(sides, (s) => s <= 0),
      ]);
      expect(sorted(halfPlaneSets(points))).toEqual(distinct(halves));

      const sets = halfPlaneSets(points);
      const cut = (regions) =>
        regions.flatMap((a) => sets.map((b) => a.filter((k) => b.includes(k))));
      expect(sorted(triangleSets(points))).toEqual(distinct(cut(cut(sets))));
    }),
    { numRuns: 40 },
  );
});

test("triangles pick any subset of 7 points in convex position, but not every other one of 8", () => {
  const convex = (length) => Array.from({ length }, (_, x) => ({ x, y: x * x }));
  expect(triangleSets(convex(7))).toHaveLength(2 ** 7);
  expect(triangleSets(convex(8))).toHaveLength(2 ** 8 - 2);
});

test("the symmetric difference holds what only one set does", () => {
  fc.assert(
    fc.property(indexSet, indexSet, (a, b) => {
      const expected = [...a, ...b].filter((k) => a.includes(k) !== b.includes(k));
      expect(symmetricDifference(a, b)).toEqual(expected.sort((p, q) => p - q));
    }),
  );
});

test("the cover is the paper's greedy one", () => {
  fc.assert(
    fc.property(
      fc.array(indexSet, { maxLength: 60, size: "max" }),
      fc.constantFrom(0, 1, 2, 2.5, 3, 5, 64),
      (family, k) => {
        const expected = [];
        for (let rest = family; rest.length > 0;) {
          const [chosen] = rest;
          expected.push(chosen);
          rest = rest.filter((set) => distance(set, chosen) > k);
        }
        expect(separatedCover(family, k)).toEqual(expected);
      },
    ),
  );
});

test("bad input is refused", () => {
  const origin = { x: 0, y: 0 };
  expect(() => separatedCover([[2, 1]], 1)).toThrow(/ascending order, but one has 1 at position 1/);
  expect(() => separatedCover([], -1)).toThrow(/k must be 0 or more/);
  expect(() => halfPlaneSets([{ x: Infinity, y: 0 }])).toThrow(/finite numbers/);
  expect(() => triangleSets(Array(31).fill(origin))).toThrow(/up to 30 points, not 31/);
  expect(() => stabbedSets(Array(201).fill([origin, origin]))).toThrow(/up to 200 segments/);
});
