import FlatQueue from "flatqueue";
import { cellsOf, centerOf, middleSlope, split, type Cell } from "./cell.js";
import { createCutter } from "./cut.js";
import type { Problem, Verdict } from "./problem.js";
import type { RowSet } from "./rows.js";

/** A cell's centre is tried after this many splits, to find good lines early. */
const SPLITS_PER_TRY = 16;
/**
 * A cell with more corners is split by slope. On a smooth curve, cuts at ends only shave corners
 * off the cell of the curve's tangents, and its bound would never fall.
 */
const MAX_CORNERS = 6;
/** The memory for waiting cells, and about what one takes besides its rows. */
const MAX_QUEUE_BYTES = 2 ** 26;
const CELL_BYTES = 1000;

/** When the search may stop. */
export interface Goal {
  /** How many matches the answer may fall short of the best by. */
  readonly gap: number;
  /** An answer with fewer matches is of no interest. */
  readonly needed: number;
  /** Whether the work limit allows so many more runs. */
  readonly hasRoom: (runs: number) => boolean;
}

interface Branch {
  readonly cell: Cell;
  /** No line in the cell has more matches. */
  readonly bound: number;
  /** The samples of x that a line in the cell may match. */
  readonly live: RowSet;
}

/** The branches that wait: the best bound first or, while memory is short, the newest. */
class Frontier {
  private readonly queue = new FlatQueue<Branch>();
  private readonly overflow: Branch[] = [];
  private readonly capacity: number;
  private pushes = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** The best bound of any branch, or 0. */
  get bound(): number {
    return this.overflow.reduce(
      (most, { bound }) => Math.max(most, bound),
      this.queue.peek()?.bound ?? 0,
    );
  }

  push(branch: Branch): void {
    if (this.queue.length >= this.capacity) this.overflow.push(branch);
    // Among equal bounds the newest comes first, so that the search dives to a face.
    else this.queue.push(branch, 1 / ++this.pushes - branch.bound);
  }

  pop(): Branch {
    return this.overflow.pop() ?? this.queue.pop()!;
  }
}

/**
 * Finds the best line by branch and bound. Over a cell of lines each x spans an interval, and the
 * LCSS of those intervals bounds every line in the cell. The cell with the best bound is split
 * at an interval's end, so the cells close in on the faces of the paper's arrangement, whatever
 * the scale of the numbers. A cell that no end crosses has the same matches throughout.
 */
export function branchAndBound(problem: Problem, { gap, needed, hasRoom }: Goal): Verdict {
  const { rows, family } = problem;
  const chooseCut = createCutter(problem);
  const frontier = new Frontier(MAX_QUEUE_BYTES / (CELL_BYTES + rows.length / 8));
  let bestClosed = 0;
  let splits = 0;

  const worthOpening = (): number => problem.matches + gap + 1;
  const isOpen = (bound: number): boolean => bound >= Math.max(worthOpening(), needed);
  const close = ({ bound, live }: Branch): void => {
    bestClosed = Math.max(bestClosed, bound);
    rows.releaseSet(live);
  };
  const consider = (cell: Cell, liveInParent: RowSet): void => {
    const live = rows.takeSet();
    const branch = {
      cell,
      live,
      bound: problem.bound(cell.corners, worthOpening(), liveInParent, live),
    };
    if (branch.bound >= worthOpening()) frontier.push(branch);
    else close(branch);
  };

  const cells = cellsOf(family);
  const { pivot, minSlope, maxSlope } = family;
  problem.tryLine(!pivot && minSlope <= 0 && maxSlope >= 0 ? problem.flat : cells[0].corners[0]);
  for (const cell of cells) consider(cell, rows.all);
  while (isOpen(frontier.bound) && hasRoom(3)) {
    const branch = frontier.pop();
    const { cell, bound, live } = branch;
    const point = bound >= worthOpening() ? chooseCut(cell, live) : undefined;
    if (!point) {
      if (bound >= worthOpening()) problem.tryLine(cell.corners[0]);
      close(branch);
      continue;
    }
    if (++splits % SPLITS_PER_TRY === 0) problem.tryLine(centerOf(cell, point.x, family));
    const slope = cell.corners.length > MAX_CORNERS ? middleSlope(cell) : undefined;
    for (const part of split(cell, slope ?? point)) consider(part, live);
    rows.releaseSet(live);
  }
  const upperBound = Math.max(problem.matches, bestClosed, frontier.bound);
  return { upperBound, finished: !isOpen(upperBound) };
}
