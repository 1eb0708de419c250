import { inLabelOrder } from "../output/style.js";
import { caption, INK, ticksAt, titled } from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";

/** Values by row and column, row-major. */
export interface Grid {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly values: ArrayLike<number>;
}

const MOST_CELLS_A_SIDE = 50;

/** Cuts `count` items into at most 50 runs, and gives each run's first index and the end. */
const edgesOf = (count: number, runs = Math.min(count, MOST_CELLS_A_SIDE)): number[] =>
  Array.from({ length: runs + 1 }, (_, run) => Math.floor((run * count) / runs));

/** The cells to draw: the values themselves, or the means of blocks of them. */
function cellsOf({ rows, columns, values }: Grid): { x: number; y: number; value: number }[] {
  const [down, across] = [edgesOf(rows.length), edgesOf(columns.length)];
  return down.slice(1).flatMap((bottom, y) =>
    across.slice(1).map((right, x) => {
      let sum = 0;
      for (let row = down[y]; row < bottom; row++) {
        for (let column = across[x]; column < right; column++)
          sum += values[row * columns.length + column];
      }
      return { x, y, value: sum / ((bottom - down[y]) * (right - across[x])) };
    }),
  );
}

function side(field: string, title: string, names: readonly string[]): Part {
  const ticks = edgesOf(names.length)
    .slice(0, -1)
    .map((first, run) => [run, names[first]] as const);
  const isUpright = field === "y" || ticks.every(([, name]) => name.length * ticks.length <= 60);
  const axis: Part = {
    ...ticksAt(ticks),
    ticks: false,
    domain: false,
    labelPadding: 4,
    labelAngle: isUpright ? 0 : -60,
  };
  return { field, type: "ordinal", title: caption(title), axis, scale: { domain: axis.values } };
}

function gridBody(grid: Grid, titles: readonly [row: string, column: string]): Part {
  const longest = Math.min(Math.max(grid.rows.length, grid.columns.length), MOST_CELLS_A_SIDE);
  const step = Math.max(13, Math.min(56, Math.floor(480 / longest)));
  return {
    width: { step },
    height: { step },
    encoding: { y: side("y", titles[0], grid.rows), x: side("x", titles[1], grid.columns) },
  };
}

/** A matrix as colours, darker where closer. A large one shows the means of blocks. */
export function heatMap(
  heading: Heading,
  grid: Grid,
  titles: readonly [row: string, column: string],
  kind: "metric" | "similarity",
): Chart {
  const isAveraged = Math.max(grid.rows.length, grid.columns.length) > MOST_CELLS_A_SIDE;
  const noun = kind === "metric" ? "Distance" : "Similarity";
  const color = {
    field: "value",
    type: "quantitative",
    title: isAveraged ? [noun, "(block mean)"] : noun,
    scale: { scheme: "yellowgreenblue", reverse: kind === "metric" },
  };
  return titled(heading, {
    ...gridBody(grid, titles),
    data: { values: cellsOf(grid).filter(({ value }) => Number.isFinite(value)) },
    layer: [{ mark: "rect", encoding: { color } }],
  });
}

/** How often each true class was given each class. */
export function confusion(
  heading: Heading,
  truth: readonly string[],
  predicted: readonly string[],
): Chart {
  const classes = inLabelOrder([...truth, ...predicted]);
  const placeOf = new Map(classes.map((name, place) => [name, place]));
  const values = new Float64Array(classes.length ** 2);
  truth.forEach(
    (name, i) => values[placeOf.get(name)! * classes.length + placeOf.get(predicted[i])!]++,
  );
  const grid = { rows: classes, columns: classes, values };
  const cells = cellsOf(grid).filter(({ value }) => value > 0);
  const most = Math.max(...cells.map(({ value }) => value));
  const body = gridBody(grid, ["True class", "Predicted class"]);
  const counts = {
    mark: { type: "text", fontSize: classes.length > 20 ? 8 : 12 },
    encoding: {
      text: { field: "value", type: "quantitative", format: "d" },
      color: { condition: { test: `datum.value > ${most / 2}`, value: "white" }, value: INK },
    },
  };
  const color = {
    field: "value",
    type: "quantitative",
    title: "Count",
    scale: { scheme: "blues", domainMin: 0 },
  };
  return titled(heading, {
    ...body,
    data: { values: cells },
    view: { fill: "#f7f9fb" },
    layer: [
      { mark: "rect", encoding: { color } },
      ...(classes.length > MOST_CELLS_A_SIDE ? [] : [counts]),
    ],
  });
}
