import fc from "fast-check";
import { expect, test } from "vitest";
import { createArrangement, sideOf } from "../src/index.js";
import { distance, line, probes, sorted, where } from "./support.js";

const lineLists = fc.array(line, { maxLength: 12, size: "max" });
const forAnyLines = (check) =>
  fc.assert(fc.property(lineLists, (lines) => check(lines, createArrangement(lines))));

test("faces and vertices are those that probing finds", () => {
  forAnyLines((lines, { faces, vertices, linesUnder }) => {
    const patterns = probes(lines);
    const inFaces = patterns.filter((sides) => !sides.includes(0));
    expect(sorted(faces.map((_, face) => linesUnder(face)))).toEqual(
      sorted(inFaces.map((sides) => where(sides, (side) => side > 0))),
    );
    const crossings = patterns
      .map((sides) => where(sides, (side) => side === 0))
      .filter((on) => on.some((k) => lines[k].slope !== lines[on[0]].slope));
    expect(sorted(vertices.map((vertex) => vertex.lines))).toEqual(sorted(crossings));
    for (const { x, y, lines: through } of vertices)
      for (const k of through) expect(lines[k].slope * x + lines[k].intercept).toBeCloseTo(y, 12);
  });
});

test("the dual graph joins the faces that one line separates, and obeys Euler's formula", () => {
  forAnyLines((lines, { faces, vertices, linesUnder }) => {
    faces.forEach(({ floor, ceiling, vertices: corners }, face) => {
      for (const edge of ceiling) {
        expect(new Set(linesUnder(edge.face))).toEqual(
          new Set([...linesUnder(face), ...edge.lines]),
        );
        expect(faces[edge.face].floor).toContainEqual({ face, lines: edge.lines });
      }
      const borders = [...floor, ...ceiling].map((edge) => edge.lines[0]);
      expect(corners).toEqual(
        where(
          vertices,
          (vertex, k) =>
            corners.includes(k) && borders.filter((b) => vertex.lines.includes(b)).length === 2,
        ),
      );
    });
    const edges = faces.flatMap((face) => face.floor).length;
    expect(vertices.length - edges + faces.length).toBe(1);
  });
});

test("a face's own point is located in it", () => {
  forAnyLines((lines, { faces, linesUnder, locate, pointIn }) => {
    for (const face of faces.keys()) {
      expect(locate(pointIn(face))).toBe(face);
      expect(where(lines, (each) => sideOf(pointIn(face), each) > 0)).toEqual(linesUnder(face));
    }
  });
});

test("a neighbourhood holds the faces that at most k lines separate", () => {
  forAnyLines((_, { faces, linesUnder, neighborhood }) => {
    const face = faces.length >> 1;
    for (const k of [0, 1, 2, 5])
      expect(neighborhood(face, k)).toEqual(
        where(faces, (_, other) => distance(linesUnder(face), linesUnder(other)) <= k),
      );
  });
});

test("lines that miss one point by a rounding are not concurrent", () => {
  const lines = (gap) => [-1, 0, 1].map((slope) => ({ slope, intercept: slope ? 1e9 : 1e9 + gap }));
  expect(createArrangement(lines(0)).faces).toHaveLength(6);
  expect(createArrangement(lines(2 ** -23)).faces).toHaveLength(7);
});

test("lines in general position cut out 1 + n(n + 1) / 2 faces", () => {
  const tangents = Array.from({ length: 100 }, (_, k) => ({ slope: k, intercept: k * k }));
  expect(createArrangement(tangents).faces).toHaveLength(5051);
});

test("bad input is refused", () => {
  expect(() => createArrangement([{ slope: NaN, intercept: 0 }])).toThrow(
    /finite numbers, not NaN/,
  );
  expect(() => createArrangement(Array(1001).fill({ slope: 0, intercept: 0 }))).toThrow(
    /up to 1000/,
  );
  expect(() => createArrangement([]).neighborhood(1, 1)).toThrow(/from 0 to 0, not 1/);
});
