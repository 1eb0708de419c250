import { capitalize } from "../output/style.js";
import { along, caption, colorByKey, COLORS, MUTED, titled, WIDTH } from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";
import { cornersOf, linesLayer, timeAxis, type Line } from "./lines.js";

/** A stretch to mark, by its place in the line. Stretches of one key share a colour. */
export interface Mark {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly value: number;
}

const MOST_MARKED = 200;

/** Bands over a whole series or text, and below them the stretches laid over each other. */
export function stretches(
  heading: Heading,
  line: Line,
  found: readonly Mark[],
  closeUps: { lines: readonly Line[]; valueTitle: string },
): Chart {
  const marked = found.slice(0, MOST_MARKED);
  const keys = [
    ...new Set([...marked.map(({ key }) => key), ...closeUps.lines.map(({ name }) => name)]),
  ];
  const name = caption(line.name);
  const color = colorByKey(
    [name, ...keys],
    [MUTED, ...keys.map((_, i) => COLORS[i % COLORS.length])],
  );
  // A band is at least two pixels wide, or it would vanish on a long series.
  const least = (2 * line.values.length) / WIDTH;
  const bands = marked.map(({ key, start, end }) => ({
    key,
    x: start,
    x2: Math.max(end - 1, start + least),
  }));
  const y = along("y", "Value");
  const overview: Part = {
    width: WIDTH,
    height: 200,
    encoding: { x: timeAxis([line], 5), color },
    layer: [
      {
        data: { values: cornersOf(line, 2 * WIDTH).map((corner) => ({ ...corner, key: name })) },
        mark: { type: "line", strokeWidth: 0.9 },
        encoding: { y },
      },
      {
        data: { values: bands },
        mark: { type: "rect", opacity: 0.45, clip: true },
        encoding: { x2: { field: "x2" } },
      },
    ],
  };
  const lines = closeUps.lines;
  if (lines.length === 0) return titled(heading, overview);
  const overlay: Part = {
    width: WIDTH,
    height: 170,
    encoding: {
      x: { ...timeAxis(lines), title: "Sample within the stretch" },
      y: along("y", closeUps.valueTitle),
      color,
    },
    layer: [
      linesLayer(
        lines,
        lines.map((closeUp) => closeUp.name),
        WIDTH / 2,
      ),
    ],
  };
  return titled(heading, { vconcat: [overview, overlay] });
}

/** Stretches of a text, by their position and their value. */
export function places(
  heading: Heading,
  name: string,
  length: number,
  marks: readonly Mark[],
  valueTitle: string,
): Chart {
  const values = marks
    .slice(0, MOST_MARKED)
    .map(({ key, start, end, value }) => ({ key, x: start, x2: end, y: value }));
  return titled(heading, {
    width: WIDTH,
    height: 200,
    data: { values },
    mark: { type: "rule", strokeWidth: 8, strokeCap: "round" },
    encoding: {
      x: along("x", `Position in ${caption(name)}`, {
        scale: { domain: [0, length], nice: false },
      }),
      x2: { field: "x2" },
      y: along("y", capitalize(valueTitle), { scale: { zero: true, padding: 10 } }),
      color: colorByKey([...new Set(values.map(({ key }) => key))]),
    },
  });
}
