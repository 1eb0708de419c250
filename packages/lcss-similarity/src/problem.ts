import { putColumns, type Columns } from "./columns.js";
import { familyFor, type Family, type FamilyOptions } from "./family.js";
import { kernel } from "./generated/band.js";
import type { Line } from "./line.js";
import { Rows, type Pair, type RowSet } from "./rows.js";
import { Intervals, slackFromX, type Ends, type Tolerances } from "./tolerance.js";

/** What a run costs besides its rows, in steps. */
const STEPS_TO_START = 200;
/** A step pays for mapping its row through this many corners. */
const LINES_PER_STEP = 8;

/** What a solver found out about a problem, beyond the best line that it tried. */
export interface Verdict {
  /** No line has more matches. */
  readonly upperBound: number;
  /** Whether the solver did all that it promises, within the work limit. */
  readonly finished: boolean;
}

/**
 * The search for the line that maps most of x onto y. It counts the LCSS runs, and keeps the best
 * line tried. It holds the kernel's shared workspace, so only the latest problem can be used.
 *
 * Each end of an interval is used at five places, a quarter of its slack apart. A quarter is more
 * than the error of `valueAt`, so rounding never carries a line from one place to the next:
 *
 * ```text
 *   inside ────┤ exact     the true end
 *              · ┤ near    a cell that stays beyond this cannot match
 *              ·   ┤ cut   solvers draw their lines through this
 *              ·     ┤ sure   a cell that stays within this always matches
 *              ·       ┤ accepted   a line within this matches
 * ```
 */
export class Problem {
  readonly x: Float64Array;
  /** The length of y, less the samples at its end that the window keeps from every x. */
  readonly reach: number;
  readonly radius: number;
  readonly longerLength: number;
  /** The pairs of samples that the window allows. */
  readonly pairCount: number;
  readonly family: Family;
  readonly exact: Ends;
  readonly near: Ends;
  readonly cut: Ends;
  readonly sure: Ends;
  /** The best flat line, whether or not the family holds it. */
  readonly flat: Line;
  readonly rows: Rows;
  best!: Line;
  matches = -1;
  runs = 0;
  /** The work of the runs so far, in rows run against a block of columns. */
  steps = 0;
  private readonly nearColumns: Columns;
  private readonly acceptedColumns: Columns;

  constructor(
    x: Float64Array,
    y: Float64Array,
    radius: number,
    options: Tolerances & FamilyOptions,
  ) {
    const intervals = new Intervals(y, options, slackFromX(x, y, options.tolerance));
    this.x = x;
    this.reach = Math.min(y.length, x.length + radius);
    this.radius = radius;
    this.longerLength = Math.max(x.length, y.length);
    this.pairCount = x.reduce(
      (sum, _, i) =>
        sum + Math.max(0, Math.min(this.reach, i + radius + 1) - Math.max(0, i - radius)),
      0,
    );
    this.exact = intervals.widened(0);
    this.near = intervals.widened(0.25);
    this.cut = intervals.widened(0.5);
    this.sure = intervals.widened(0.75);
    this.family = familyFor(x, this.cut, options);

    const workspace = kernel.scratch();
    this.nearColumns = putColumns(workspace, [this.near], radius, Infinity);
    this.acceptedColumns = putColumns(workspace, [intervals.widened(1)], radius, Infinity);
    this.rows = new Rows(workspace, [x]);
    this.flat = { x: 0, y: busiestLevel(this.cut, this.reach), slope: 0 };
  }

  /** About the steps of a run on every row. */
  get stepsPerRun(): number {
    return STEPS_TO_START + this.x.length + this.pairCount / 64;
  }

  /** The most matches that the lengths and the window allow. */
  get mostMatches(): number {
    return Math.min(this.reach, this.x.length);
  }

  /** Runs the LCSS under a line, and keeps the line if it is the best so far. */
  tryLine(line: Line): void {
    const matches = this.run([line], this.acceptedColumns, this.matches + 1);
    if (matches <= this.matches) return;
    this.matches = matches;
    this.best = line;
  }

  /** A number of matches that no line between these corners exceeds. See {@link Rows.count}. */
  bound(corners: readonly Line[], needed: number, live: RowSet, kept: RowSet): number {
    return this.run(corners, this.nearColumns, needed, live, kept);
  }

  matchesUnder(line: Line): number {
    this.rows.project([line]);
    return this.rows.count(this.acceptedColumns, this.radius);
  }

  pairsUnder(line: Line): Pair[] {
    this.rows.project([line]);
    return this.rows.pairs(this.acceptedColumns, this.radius);
  }

  private run(
    lines: readonly Line[],
    columns: Columns,
    needed: number,
    live?: RowSet,
    kept?: RowSet,
  ): number {
    this.rows.project(lines, live);
    const matches = this.rows.count(columns, this.radius, needed, live, kept);
    this.runs++;
    this.steps += STEPS_TO_START + this.rows.lastSteps * Math.max(1, lines.length / LINES_PER_STEP);
    return matches;
  }
}

/** A value that lies in the most of the first `count` intervals. */
function busiestLevel(ends: Ends, count: number): number {
  const lows = ends.lows.slice(0, count).sort();
  const highs = ends.highs.slice(0, count).sort();
  let level = lows[0];
  let most = 0;
  for (let opened = 0, closed = 0; opened < count; opened++) {
    while (highs[closed] < lows[opened]) closed++;
    if (opened - closed <= most) continue;
    most = opened - closed;
    level = lows[opened];
  }
  return level;
}
