import {
  along,
  caption,
  colorByKey,
  COLORS,
  distinct,
  noteCut,
  spread,
  ticksAt,
  titled,
  WIDTH,
} from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";

/** One channel of a series, to draw. */
export interface Line {
  readonly name: string;
  readonly values: ArrayLike<number>;
  /** What the file calls a position: its time, or else its number. */
  readonly positionAt?: (position: number) => string | number;
}

/** The corners of a line. A long one keeps the least and greatest of each run, so spikes stay. */
export function cornersOf({ values }: Line, limit: number): { x: number; y: number }[] {
  const run = Math.ceil(values.length / limit) * (values.length > limit ? 2 : 1);
  const kept = new Set([0]);
  for (let from = 0; from < values.length; from += run) {
    let [low, high] = [from, from];
    for (let i = from + 1; i < Math.min(from + run, values.length); i++) {
      if (values[i] < values[low]) low = i;
      if (values[i] > values[high]) high = i;
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...kept.add(values.length - 1)].map((i) => ({ x: i, y: values[i] }));
}

/** The horizontal channel for lines that start together, named as the first one's positions are. */
export function timeAxis(lines: readonly Line[], tickCount = 6): Part {
  const [{ values, positionAt = (position: number) => position }] = lines;
  const last = Math.max(1, ...lines.map((line) => line.values.length - 1));
  const scale = { domain: [0, last], nice: false };
  const first = positionAt(0);
  if (typeof first === "number" && positionAt(values.length - 1) === first + values.length - 1) {
    const labelExpr = `format(datum.value + ${first}, ",d")`;
    return along("x", "Sample", {
      scale,
      axis: { grid: false, tickMinStep: 1, tickCount, labelExpr },
    });
  }
  const places = spread(
    Array.from(values, (_, position) => position),
    tickCount,
  );
  const ticks = ticksAt(
    places.map((place) => [place, String(positionAt(place)).replace(/(\d:\d\d):00$/, "$1")]),
  );
  return along("x", typeof first === "number" ? "Sample" : "Time", {
    scale,
    axis: { grid: false, labelFlush: true, ...ticks },
  });
}

/** A layer of lines, each in the colour of its key. */
export function linesLayer(
  lines: readonly Line[],
  keys: readonly string[],
  limit = 2 * WIDTH,
): Part {
  return {
    data: {
      values: lines.flatMap((line, id) =>
        cornersOf(line, limit).map((corner) => ({ ...corner, id, key: keys[id] })),
      ),
    },
    mark: { type: "line", strokeWidth: lines[0].values.length > WIDTH ? 1 : 1.5 },
    encoding: { detail: { field: "id", type: "nominal" } },
  };
}

/** Lines that share axes, under a small title. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly Line[];
}

const MOST_PANELS = 12;
const MOST_TOLD_APART = 5;

/** Small multiples. A panel has a legend if it has a few lines, and is of one colour otherwise. */
export function panels(heading: Heading, count: number, panelAt: (index: number) => Panel): Chart {
  const shown = Array.from({ length: Math.min(count, MOST_PANELS) }, (_, index) => panelAt(index));
  const columns = shown.length > 3 ? 2 : 1;
  const width = columns === 1 ? WIDTH : WIDTH / 2 - 20;
  const concat = shown.map(({ title, lines }, index) => {
    const keys = distinct(lines.map(({ name }) => name));
    const hasLegend = lines.length > 1 && lines.length <= MOST_TOLD_APART;
    const layer = linesLayer(lines, keys, lines.length > 2 ? width / 2 : 2 * width);
    return {
      title: { text: caption(title), fontSize: 12, frame: "group", offset: 4 },
      width,
      height: shown.length === 1 ? 280 : 120,
      layer: [layer],
      encoding: {
        x: timeAxis(lines, columns === 1 ? 6 : 3),
        y: along("y", "Value"),
        color: hasLegend ? colorByKey(keys) : { value: COLORS[index % COLORS.length] },
        opacity: { value: lines.length > MOST_TOLD_APART ? 0.5 : 1 },
      },
    };
  });
  return titled(noteCut(heading, shown.length, count), {
    columns,
    concat,
    resolve: { scale: { color: "independent" } },
  });
}
