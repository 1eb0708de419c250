import { along, COLORS, noteCut, ticksAt, titled } from "./chart.js";
import type { Chart, Heading } from "./chart.js";

const MOST_BARS = 40;

/** A number for each of some names. It stands in where text has no shape to draw. */
export function bars(
  heading: Heading,
  all: readonly (readonly [name: string, value: number])[],
  valueTitle: string,
): Chart {
  const shown = all.slice(0, MOST_BARS);
  const axis = { ...ticksAt(shown.map(([name], y) => [y, name])), ticks: false, labelPadding: 6 };
  return titled(noteCut(heading, shown.length, all.length), {
    width: 480,
    height: { step: 20 },
    data: { values: shown.map(([, x], y) => ({ x, y })) },
    mark: { type: "bar", color: COLORS[0] },
    encoding: {
      x: along("x", valueTitle, { scale: { zero: true }, axis: { tickCount: 5 } }),
      y: { field: "y", type: "ordinal", title: null, axis },
    },
  });
}
