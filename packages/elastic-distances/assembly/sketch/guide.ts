// What a fine sketch leaves for the exact sweep: for each strip and column, the least that a path
// can still cost after any of its cells. Columns count from the item's end.
import { active } from "../sweeps/active";
import { Series } from "../sweeps/series";

/** The columns of one strip that the sketch has swept. All others are dead. */
@unmanaged
export class Run {
  /** Where the vector of column 0 would be. */
  rests: usize;
  from: i32;
  count: u32;
  /** The most rows that can follow a cell of the strip. */
  rowsLeft: i32;
}

export const RUN_BYTES: usize = offsetof<Run>();

export class guide {
  /** The address of the first strip's run. */
  static runs: usize;
  /** The cell that a path starts from. It is raised until the range ends where dead cells begin. */
  static origin: f64;
  private static lane: usize;
  private static lastColumn: i32;
  /** What a unit of a rest costs at least, and the most that rounding has added to a cell. */
  private static unitCost: f64;
  private static cellError: f64;

  @inline static run(strip: i32): Run {
    return changetype<Run>(guide.runs + strip * RUN_BYTES);
  }

  /**
   * Makes `rest` speak of the item in one lane, whose differences are each off by at most `error`.
   * Prices are convex, so for any `share` ε between 0 and 1, a true difference d and a rounded one r
   * have |d|ᵖ ≥ (1 − ε)ᵖ⁻¹ |r|ᵖ − (1/ε − 1)ᵖ⁻¹ errorᵖ. That is closest where ε is error / |r|.
   */
  static follow(item: Series, lane: i32, unit: f64, error: f64, share: f64): void {
    const kept = 1 - share;
    guide.lane = 4 * lane;
    guide.lastColumn = item.samples - 1;
    guide.unitCost = active.toTotal(unit * kept) / kept;
    guide.cellError = active.toTotal((error * kept) / share) * (share / kept) * item.channels;
  }

  @inline static rest(strip: i32, j: i32): f64 {
    const run = guide.run(strip);
    const column = guide.lastColumn - j;
    if (u32(column - run.from) >= run.count) return Infinity;
    const units = f64(load<u32>(run.rests + 16 * column + guide.lane)) - guide.origin;
    return units * guide.unitCost - f64(run.rowsLeft + column) * guide.cellError;
  }
}
