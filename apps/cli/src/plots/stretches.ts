import { capitalize } from "../output/style.js";
import { along, caption, colorByKey, COLORS, INK, titled, WIDTH } from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";
import { cornersOf, linesLayer, timeAxis, type Line } from "./lines.js";

/** A stretch to mark, by its place in the line. Stretches of one key share a colour. */
export interface Mark {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly value: number;
}

const MOST_MARKED = 500;
const SERIES_COLOR = "#7b8794";

/** Bands over a whole series, and below them some of the stretches laid over each other. */
export function stretches(
  heading: Heading,
  line: Line,
  marks: readonly Mark[],
  closeUps: { lines: readonly Line[]; valueTitle: string },
): Chart {
  const name = caption(line.name);
  const keys = [...new Set(marks.map(({ key }) => key))];
  const others = closeUps.lines.map((closeUp) => closeUp.name).filter((key) => !keys.includes(key));
  const color = colorByKey(
    [name, ...others, ...keys],
    [SERIES_COLOR, ...others.map(() => INK), ...COLORS],
  );
  // A band is at least three pixels wide, or it would vanish on a long series.
  const least = (3 * line.values.length) / WIDTH;
  const bands = marks
    .slice(0, MOST_MARKED)
    .map(({ key, start, end }) => ({ key, x: start, x2: Math.max(end - 1, start + least) }));
  const overview: Part = {
    width: WIDTH,
    height: 200,
    encoding: { x: timeAxis([line], 5), color },
    layer: [
      {
        data: { values: cornersOf(line, 2 * WIDTH).map((corner) => ({ ...corner, key: name })) },
        mark: { type: "line", strokeWidth: line.values.length > 4 * WIDTH ? 0.5 : 1 },
        encoding: { y: along("y", "Value") },
      },
      {
        data: { values: bands },
        mark: { type: "rect", opacity: 0.4, clip: true },
        encoding: { x2: { field: "x2" } },
      },
      {
        data: { values: bands },
        mark: { type: "rule", strokeWidth: 8 },
        encoding: { x2: { field: "x2" }, y: { value: -4 } },
      },
    ],
  };
  const { lines, valueTitle } = closeUps;
  if (lines.length === 0) return titled(heading, overview);
  const overlay: Part = {
    width: WIDTH,
    height: 170,
    encoding: {
      x: { ...timeAxis(lines), title: "Sample within the stretch" },
      y: along("y", valueTitle),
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
