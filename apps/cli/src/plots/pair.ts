import { formatNumber } from "../output/style.js";
import {
  ALERT,
  along,
  caption,
  colorByKey,
  COLORS,
  distinct,
  INK,
  MUTED,
  spread,
  ticksAt,
  titled,
} from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";
import { linesLayer, timeAxis, type Line } from "./lines.js";

type Pairs = readonly (readonly [number, number])[];

/** The line that takes the first series to the second. */
export interface Fit {
  readonly slope: number;
  readonly intercept: number;
}

const HEIGHT = 280;
const WIDE = 560;

const mapped = (line: Line, change: (value: number) => number): Line => ({
  ...line,
  values: Float64Array.from(line.values, change),
});

function rangeOf(...lines: readonly Line[]): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { values } of lines) {
    for (let i = 0; i < values.length; i++)
      [low, high] = [Math.min(low, values[i]), Math.max(high, values[i])];
  }
  return [low, high];
}

function linksLayer(a: Line, b: Line, pairs: Pairs, key: string): Part {
  const values = spread(pairs, 130).map(([i, j]) => ({
    key,
    x: i,
    y: a.values[i],
    x2: j,
    y2: b.values[j],
  }));
  return {
    data: { values },
    mark: { type: "rule", strokeWidth: 0.8 },
    encoding: { x2: { field: "x2" }, y2: { field: "y2" } },
  };
}

/** The path of an alignment through the table of all pairs, beside the diagonal. */
function pathPanel(names: readonly string[], path: Pairs, unit: string, marks: Part[] = []): Part {
  const corners = (pairs: Pairs): Part => ({
    values: pairs.map(([x, y], order) => ({ x, y, order })),
  });
  const axis = { tickMinStep: 1, tickCount: 5, format: ",d" };
  return {
    width: HEIGHT,
    height: HEIGHT,
    encoding: {
      x: along("x", `${unit} of ${names[0]}`, { axis, scale: { nice: false } }),
      y: along("y", `${unit} of ${names[1]}`, { axis, scale: { nice: false } }),
    },
    layer: [
      {
        data: corners(spread(path, 2)),
        mark: { type: "line", color: MUTED, strokeDash: [3, 3], strokeWidth: 1 },
      },
      {
        data: corners(spread(path, 800)),
        mark: { type: "line", color: INK },
        encoding: { order: { field: "order" } },
      },
      ...marks,
    ],
  };
}

/** Two series, one above the other, joined along their warping path; and the path itself. */
export function warping(heading: Heading, a: Line, b: Line, path: Pairs): Chart {
  const names = distinct([a.name, b.name]);
  const [low, high] = rangeOf(a, b);
  const lift = 1.25 * (high - low || 1);
  const lifted = mapped(a, (value) => value + lift);
  const ticks = [0, lift].flatMap((shift) =>
    [low, (low + high) / 2, high].map(
      (value) => [value + shift, formatNumber(Number(value.toPrecision(3)))] as const,
    ),
  );
  const series = {
    width: WIDE,
    height: HEIGHT,
    encoding: {
      x: timeAxis([a, b], 4),
      y: along("y", "Value", {
        axis: ticksAt(ticks),
        scale: { zero: false, nice: false, padding: 8 },
      }),
      color: colorByKey([...names, "paired samples"], [COLORS[0], COLORS[1], MUTED]),
    },
    layer: [linksLayer(lifted, b, path, "paired samples"), linesLayer([lifted, b], names)],
  };
  return titled(heading, { hconcat: [series, pathPanel(names, path, "Sample")], spacing: 30 });
}

/** The first series under its fitted line, over the second, with what matched and what did not. */
export function matching(heading: Heading, a: Line, b: Line, pairs: Pairs, fit: Fit): Chart {
  const apply = (value: number): number => fit.slope * value + fit.intercept;
  const isFitted = fit.slope !== 1 || fit.intercept !== 0;
  const fitted = mapped(a, apply);
  const names = distinct([isFitted ? `${caption(a.name)}, fitted` : a.name, b.name]);
  const outliers = [fitted, b].flatMap(({ values }, side) => {
    const matched = new Set(pairs.map((pair) => pair[side]));
    const all = Array.from(values, (y, i) => ({ x: i, y, key: "unmatched" }));
    return spread(
      all.filter((_, i) => !matched.has(i)),
      150,
    );
  });
  const series = {
    width: WIDE,
    height: HEIGHT,
    encoding: {
      x: timeAxis([a, b], 4),
      y: along("y", isFitted ? `Value, on the scale of ${names[1]}` : "Value"),
      color: colorByKey(
        [...names, "matched pair", "unmatched"],
        [COLORS[0], COLORS[1], COLORS[2], ALERT],
      ),
    },
    layer: [
      linesLayer([fitted, b], names),
      linksLayer(fitted, b, pairs, "matched pair"),
      { data: { values: outliers }, mark: { type: "circle", size: 12, opacity: 0.8 } },
    ],
  };
  const scatter = {
    width: HEIGHT,
    height: HEIGHT,
    encoding: {
      x: along("x", caption(a.name), { axis: { tickCount: 4 } }),
      y: along("y", caption(b.name)),
    },
    layer: [
      {
        data: { values: spread(pairs, 250).map(([i, j]) => ({ x: a.values[i], y: b.values[j] })) },
        mark: { type: "circle", size: 24, opacity: 0.6, color: COLORS[2] },
      },
      {
        data: { values: rangeOf(a).map((x) => ({ x, y: apply(x) })) },
        mark: { type: "line", color: INK, strokeWidth: 1 },
      },
    ],
  };
  return titled(heading, { hconcat: [series, scatter], spacing: 30 });
}

/** An edit script as a path from the start of both strings to their end. */
export function editPath(
  heading: Heading,
  names: readonly string[],
  lengths: readonly [number, number],
  edits: readonly { type: string; a: number; b: number }[],
): Chart {
  const types = [...new Set(edits.map(({ type }) => type))].sort();
  const marks = {
    data: { values: spread(edits, 300).map(({ type, a, b }) => ({ key: type, x: a, y: b })) },
    mark: { type: "circle", size: edits.length > 50 ? 20 : 90, opacity: 1 },
    encoding: { color: colorByKey(types) },
  };
  const path: Pairs = [[0, 0], ...edits.map(({ a, b }) => [a, b] as const), lengths];
  return titled(heading, {
    ...pathPanel(distinct(names), path, "Position", [marks]),
    width: 420,
    height: 420,
  });
}
