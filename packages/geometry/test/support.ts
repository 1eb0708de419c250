import fc from "fast-check";

// On so small a grid, parallel, concurrent and repeated lines are the rule.
export const small = fc.integer({ min: -2, max: 2 });
export const point = fc.record({ x: small, y: small });
export const line = fc.record({ slope: small, intercept: small });
export const segment = fc.tuple(point, point);

/**
 * Points that hit every vertex, edge and face of lines on that grid, as numerators over `scale`.
 * Such lines cross at twelfths, no further than 4 from x = 0.
 */
export function probes(lines) {
  const scale = 48;
  const points = [];
  for (let x = -5 * scale; x <= 5 * scale; x += 2) {
    const heights = [0, ...lines.map(({ slope, intercept }) => slope * x + intercept * scale)];
    for (const y of heights) points.push(...[-1, 0, 1].map((nudge) => ({ x, y: y + nudge })));
  }
  const sidesOf = ({ x, y }) => lines.map((l) => Math.sign(y - l.slope * x - l.intercept * scale));
  return [...new Set(points.map((p) => sidesOf(p).join()))].map((key) =>
    key ? key.split(",").map(Number) : [],
  );
}

/** Every way that a line can lie among these points, as the side that each is on. */
export const sidePatterns = (points) =>
  probes(points.map(({ x, y }) => ({ slope: -x, intercept: y })));

export const where = (list, holds) => [...list.keys()].filter((k) => holds(list[k], k));
export const sorted = (sets) => sets.map(String).sort();
export const distinct = (sets) => [...new Set(sorted(sets))];
export const distance = (a, b) => 2 * new Set([...a, ...b]).size - a.length - b.length;
