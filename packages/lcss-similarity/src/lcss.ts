import {
  defineSimilarity,
  windowRadius,
  type Alignment,
  type Batch,
  type Channels,
  type Resolved,
} from "@seqsim/core";
import type { Workspace } from "@seqsim/core/wasm";
import { putColumns, type Columns } from "./columns.js";
import { kernel, type Exports } from "./generated/band.js";
import { matchesNeeded, Rows, type Pair } from "./rows.js";
import { source } from "./source.js";
import {
  Intervals,
  median,
  spreadOf,
  toleranceOptions,
  tolerancesFor,
  type Ends,
} from "./tolerance.js";

/** What `lcss.align` gives. */
export interface LcssAlignment extends Alignment {
  /** The matched samples, in order. */
  readonly pairs: Pair[];
  /** The number of pairs. */
  readonly matches: number;
  /** The absolute tolerance in force; with several channels, one for each. */
  readonly tolerance: number | number[];
  /** The relative tolerance in force. */
  readonly relativeTolerance: number;
  /** The window in force, as a radius in samples. */
  readonly window: number;
}

/** Shares of the spread that is usual in the training set. */
function toleranceGrid(training: readonly Channels[]): number[] {
  const spread = median(Float64Array.from(training.flat(), spreadOf)) || 1;
  return [0.1, 0.25, 0.5, 1, 2].map((share) => Number((share * spread).toPrecision(2)));
}

const lcssOptions = {
  tolerance: { ...toleranceOptions.tolerance, grid: toleranceGrid },
  relativeTolerance: toleranceOptions.relativeTolerance,
  window: {
    type: "window",
    help: "How far apart matched samples may be; no limit by default",
    grid: ["2%", "5%", "10%", "25%", "100%"],
  },
  slope: { type: "number", default: 1, help: "Multiplies x before it is compared" },
  intercept: { type: "number", default: 0, help: "Is added to x after the slope" },
} as const;

type Options = Resolved<typeof lcssOptions>;

/** Whether nothing in the options tells x from y. */
const isSymmetric = ({ tolerance, relativeTolerance, slope, intercept }: Options): boolean =>
  tolerance !== undefined && !relativeTolerance && slope === 1 && intercept === 0;

/** Half the tolerance and half the slack. With this on both series, their order cannot matter. */
const halfIntervals = (series: Channels, tolerance: number): Ends[] =>
  series.map((channel) =>
    new Intervals(channel, { tolerance: tolerance / 2, relativeTolerance: 0 }).widened(0.5),
  );

function putX(workspace: Workspace<Exports>, x: Channels, options: Options): Rows {
  const rows = new Rows(workspace, x);
  if (isSymmetric(options)) rows.assign(halfIntervals(x, options.tolerance!));
  else rows.project([{ x: 0, y: options.intercept, slope: options.slope }]);
  return rows;
}

function putY(workspace: Workspace<Exports>, y: Channels, options: Options, runs = 1): Columns {
  const ends = isSymmetric(options)
    ? halfIntervals(y, options.tolerance!)
    : y.map((channel) => new Intervals(channel, tolerancesFor(channel, options)).widened(1));
  return putColumns(workspace, ends, windowRadius(options.window, y[0].length), runs);
}

/** Lays out x, and gives a function that compares it with the intervals of any y. */
function compareWith(
  workspace: Workspace<Exports>,
  x: Channels,
  options: Options,
  cutoff: number,
): (columns: Columns) => number {
  const rows = putX(workspace, x, options);
  let longer = 0;
  let radius = 0;
  return (columns) => {
    if (longer !== Math.max(rows.length, columns.length)) {
      longer = Math.max(rows.length, columns.length);
      radius = windowRadius(options.window, longer);
    }
    return rows.count(columns, radius, matchesNeeded(cutoff, longer)) / longer;
  };
}

function compute(x: Channels, y: Channels, options: Options, cutoff: number): number {
  const workspace = kernel.scratch();
  return compareWith(workspace, x, options, cutoff)(putY(workspace, y, options));
}

function align(x: Channels, y: Channels, options: Options): LcssAlignment {
  const workspace = kernel.scratch();
  const longer = Math.max(x[0].length, y[0].length);
  const window = windowRadius(options.window, longer);
  const pairs = putX(workspace, x, options).pairs(putY(workspace, y, options), window);
  const tolerances = y.map((channel) => tolerancesFor(channel, options).tolerance);
  return {
    value: pairs.length / longer,
    pairs,
    matches: pairs.length,
    tolerance: y.length === 1 ? tolerances[0] : tolerances,
    relativeTolerance: options.relativeTolerance ?? 0,
    window,
  };
}

function batch(items: readonly Channels[], options: Options): Batch<Channels> {
  const workspace = kernel.create();
  const columns = items.map((y) => putY(workspace, y, options, Infinity));
  const values = new Float64Array(items.length);
  const { top } = workspace;
  return {
    row(query, cutoff, from, to) {
      workspace.top = top;
      const compare = compareWith(workspace, query, options, cutoff);
      for (let k = from; k < to; k++) values[k] = compare(columns[k]);
      return values;
    },
  };
}

/**
 * The share of the longer series that can be matched, in order, to the other: 0 for no sample,
 * 1 for all of them. An outlier costs one match, however wild it is.
 *
 * With f(x) = `slope` · x + `intercept` and ε = `relativeTolerance`, `x[i]` matches `y[j]` when
 * |i − j| ≤ `window` and, in every channel, f(`x[i]`) lies between `y[j]` / (1 + ε) and
 * `y[j]` · (1 + ε), widened by `tolerance`.
 *
 * ```text
 * L(i, j) = 0                           if i = 0 or j = 0
 *           L(i−1, j−1) + 1             if the samples match
 *           max(L(i−1, j), L(i, j−1))   otherwise
 * result  = L(n, m) / max(n, m)
 * ```
 *
 * If one tolerance is given, the other is 0. With neither, `tolerance` is a quarter of the spread
 * of y. Both are inclusive, with a slack for rounding of 1e-14 of the size of the samples.
 *
 * O(n · window) time, bit-parallel, and O(n + m) memory. Symmetric when given a `tolerance` and no
 * relative tolerance or transform, but `1 − result` is not a metric.
 *
 * @see Bollobás, Das, Gunopulos and Mannila, "Time-Series Similarity Problems and Well-Separated
 * Geometric Sets".
 * @example
 * ```ts
 * lcss([1, 2, 9, 4], [1, 2.25, 3, 4], { tolerance: 0.5 }); // 0.75
 * lcss.align([7, 1, 2], [2, 4, 9], { slope: 2, tolerance: 0 }).pairs; // [[1, 0], [2, 1]]
 * ```
 */
export const lcss = /* @__PURE__ */ defineSimilarity({
  name: "lcss",
  description: "Share of samples that match in order, within a tolerance; ignores outliers",
  input: "series",
  channels: true,
  options: lcssOptions,
  traits: (options) => ({ symmetric: isSymmetric(options) }),
  source,
  compute,
  align,
  batch,
});
