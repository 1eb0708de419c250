import type { SymbolList } from "@seqsim/core";
import type { Edit } from "@seqsim/edit-distances";
import { along, colorByKey, distinct, INK, MUTED, spread, ticksAt, titled } from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";

/** Positions in two sequences that an alignment sets against each other. */
export type Pairs = readonly (readonly [number, number])[];

const MOST_CORNERS = 800;
const MOST_EDITS = 300;
const MOST_SYMBOLS_SHOWN = 40;

/** The path of an alignment through the table of all pairs, beside the diagonal. */
export function pathPanel(
  axes: readonly Part[],
  path: Pairs,
  size: number,
  marks: readonly Part[] = [],
): Part {
  const corners = (limit: number): Part => ({
    values: spread(path, limit).map(([x, y], order) => ({ x, y, order })),
  });
  const [x, y] = ["x", "y"].map((field, side) =>
    along(field, axes[side].title as string, {
      axis: { tickMinStep: 1, tickCount: 5, format: ",d", ...axes[side] },
      scale: { nice: false },
    }),
  );
  return {
    width: size,
    height: size,
    encoding: { x, y },
    layer: [
      {
        data: corners(2),
        mark: { type: "line", color: MUTED, strokeDash: [3, 3], strokeWidth: 1 },
      },
      {
        data: corners(MOST_CORNERS),
        mark: { type: "line", color: INK },
        encoding: { order: { field: "order" } },
      },
      ...marks,
    ],
  };
}

/** An edit script as a path from the start of both strings to their end. */
export function editPath(
  heading: Heading,
  names: readonly string[],
  pair: readonly SymbolList[],
  edits: readonly Edit[],
): Chart {
  const [first, second] = pair.map((symbols) => Array.from(symbols, String));
  const steps = edits.map(({ type, a, b }) => ({
    key: type,
    from: [a, b] as const,
    to: [a + Number(type !== "insert"), b + Number(type !== "delete")] as const,
  }));
  const marks = {
    data: {
      values: spread(steps, MOST_EDITS).map(({ key, from, to }) => ({
        key,
        x: (from[0] + to[0]) / 2,
        y: (from[1] + to[1]) / 2,
      })),
    },
    mark: { type: "circle", size: edits.length > 50 ? 20 : 110, opacity: 1 },
    encoding: { color: colorByKey([...new Set(steps.map(({ key }) => key))].sort()) },
  };
  const axes = distinct(names).map((name, side) => {
    const symbols = [first, second][side];
    if (symbols.length === 0 || symbols.length > MOST_SYMBOLS_SHOWN)
      return { title: `Position in ${name}` };
    return {
      title: name,
      ticks: false,
      labelFontSize: 13,
      labelPadding: 6,
      ...ticksAt(symbols.map((symbol, i) => [i + 0.5, symbol])),
    };
  });
  const path: Pairs = [
    [0, 0],
    ...steps.flatMap(({ from, to }) => [from, to]),
    [first.length, second.length],
  ];
  return titled(heading, pathPanel(axes, path, 420, [marks]));
}
