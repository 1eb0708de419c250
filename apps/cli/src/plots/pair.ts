import { scale } from "vega";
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
import { pathPanel, type Pairs } from "./path.js";

/** The line that takes the first series to the second. */
export interface Fit {
  readonly slope: number;
  readonly intercept: number;
}

const HEIGHT = 280;
const WIDE = 560;
const MOST_LINKS = 130;
const MOST_DOTS = 200;

const mapped = (line: Line, change: (value: number) => number): Line => ({
  ...line,
  values: Float64Array.from(line.values, change),
});

function rangeOf(...lines: readonly Line[]): [low: number, high: number] {
  const values = lines.flatMap((line) => Array.from(line.values));
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function linksLayer(a: Line, b: Line, pairs: Pairs, key: string): Part {
  const values = spread(pairs, MOST_LINKS).map(([x, x2]) => ({
    key,
    x,
    y: a.values[x],
    x2,
    y2: b.values[x2],
  }));
  return {
    data: { values },
    mark: { type: "rule", strokeWidth: 0.8 },
    encoding: { x2: { field: "x2" }, y2: { field: "y2" } },
  };
}

/** Two series, one above the other, joined along their warping path; and the path itself. */
export function warping(heading: Heading, a: Line, b: Line, path: Pairs): Chart {
  const names = distinct([a.name, b.name]);
  const [low, high] = rangeOf(a, b);
  const lift = 1.25 * (high - low || 1);
  const lifted = mapped(a, (value) => value + lift);
  const linear = scale("linear") as () => {
    domain(range: number[]): { ticks(count: number): number[] };
  };
  const levels = linear().domain([low, high]).ticks(3);
  const ticks = [0, lift].flatMap((shift) =>
    levels.map((level) => [level + shift, formatNumber(level)] as const),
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
  const axes = names.map((name) => ({ title: `Sample of ${name}` }));
  return titled(heading, { hconcat: [series, pathPanel(axes, path, HEIGHT)], spacing: 30 });
}

/** A dot on each sample that found no match. Too many would hide the line, and get a strip above it. */
function outliersLayer({ values }: Line, isMatched: (position: number) => boolean): Part {
  const all = Array.from(values, (y, x) => ({ x, y, key: isMatched(x) ? "matched" : "unmatched" }));
  const outliers = all.filter(({ key }) => key === "unmatched");
  if (outliers.length <= MOST_DOTS)
    return { data: { values: outliers }, mark: { type: "circle", size: 26, opacity: 1 } };
  const changes = spread(all, WIDE / 2).filter(
    ({ key }, i, sampled) => key !== sampled[i - 1]?.key,
  );
  return {
    data: {
      values: changes.map(({ x, key }, i) => ({
        x,
        x2: changes[i + 1]?.x ?? values.length - 1,
        key,
      })),
    },
    mark: { type: "rule", strokeWidth: 6 },
    encoding: { x2: { field: "x2" }, y: { value: -6 } },
  };
}

/** The first series under its fitted line, over the second; and the matched values around that line. */
export function matching(heading: Heading, a: Line, b: Line, pairs: Pairs, fit: Fit): Chart {
  const apply = (value: number): number => fit.slope * value + fit.intercept;
  const isFitted = fit.slope !== 1 || fit.intercept !== 0;
  const fitted = mapped(a, apply);
  const names = distinct([isFitted ? `${caption(a.name)}, fitted` : a.name, b.name]);
  const matched = new Set(pairs.map(([, j]) => j));
  const series = {
    width: WIDE,
    height: HEIGHT,
    encoding: {
      x: timeAxis([b, a], 4),
      y: along("y", isFitted ? `Value, on the scale of ${names[1]}` : "Value"),
      color: colorByKey(
        [...names, "matched", "unmatched"],
        [COLORS[0], COLORS[1], COLORS[2], ALERT],
      ),
    },
    layer: [
      linksLayer(fitted, b, pairs, "matched"),
      linesLayer([fitted, b], names),
      outliersLayer(b, (j) => matched.has(j)),
    ],
  };

  const dots = (some: Pairs, color: string): Part => ({
    data: { values: spread(some, MOST_DOTS).map(([i, j]) => ({ x: a.values[i], y: b.values[j] })) },
    mark: { type: "circle", size: 22, opacity: 0.65, color },
  });
  const together = Array.from(
    { length: Math.min(a.values.length, b.values.length) },
    (_, i) => [i, i] as const,
  );
  const [slope, intercept] = [fit.slope, Math.abs(fit.intercept)].map((value) =>
    formatNumber(Number(value.toPrecision(4))),
  );
  const scatter = {
    title: {
      text: `y = ${slope} · x ${fit.intercept < 0 ? "−" : "+"} ${intercept}`,
      fontSize: 12,
      fontWeight: "normal",
      frame: "group",
      offset: -16,
      dx: 8,
    },
    width: HEIGHT,
    height: HEIGHT,
    encoding: {
      x: along("x", `x: ${caption(a.name)}`, { axis: { tickCount: 4 } }),
      y: along("y", `y: ${caption(b.name)}`),
    },
    layer: [
      dots(
        together.filter(([j]) => !matched.has(j)),
        ALERT,
      ),
      dots(pairs, COLORS[2]),
      {
        data: { values: rangeOf(a).map((x) => ({ x, y: apply(x) })) },
        mark: { type: "line", color: INK, strokeWidth: 1 },
      },
    ],
  };
  return titled(heading, { hconcat: [series, scatter], spacing: 30 });
}
