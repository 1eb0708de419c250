/**
 * A recurrence over the table D, in which D(i, j) is the least cost of aligning a[0..i] with
 * b[0..j]. Outside the table and the band D is infinite, but for D(−1, −1) = 0.
 *
 * A measure extends this class, adds `cell` and overrides what differs:
 *
 *     cell(diagonal, up, left, cost, weight, skipA, skipB): v128
 *
 * gives D(i, j) from D(i−1, j−1), D(i−1, j) and D(i, j−1), for two unrelated cells at once. It
 * must grow with each of the three and never fall below the least, since sweeps drop every cell
 * that is past the cutoff.
 */
export class Rule {
  /** Joins the costs of two channels. */
  @inline join(a: v128, b: v128): v128 {
    return f64x2.add(a, b);
  }

  /** Whether `cost` is |a[i] − b[j]| + |a[i−1] − b[j−1]|, and not only the first term. */
  @inline get isLagged(): bool {
    return false;
  }

  /** Whether a path may start by skipping samples, and sets only some of them against others. */
  @inline get hasGaps(): bool {
    return false;
  }

  /** Whether `cell` reads `weight`. */
  @inline get isWeighted(): bool {
    return false;
  }

  /** The weight of the cells where |i − j| = `offset`. */
  @inline weight(offset: f64, longerLength: f64): f64 {
    return 0;
  }

  /** The least that a step up or left adds, over what a diagonal step would. */
  @inline get toll(): f64 {
    return 0;
  }

  /** Whether `cell` reads `skipA` and `skipB`: the toll plus a sample's distance to its anchor. */
  @inline get hasSkips(): bool {
    return false;
  }

  /** What a skipped sample is measured from. */
  @inline anchor(previous: f64): f64 {
    return previous;
  }

  /** The total, from the last cell of the table and the cost between the two last samples. */
  @inline finish(lastCell: f64, lastCost: f64): f64 {
    return lastCell;
  }

  /** The greatest last cell that can finish as this total. */
  @inline unfinish(total: f64): f64 {
    return total;
  }
}

/** The least of three. `left` was computed last, so it goes through one comparison only. */
export function least(diagonal: v128, up: v128, left: v128): v128 {
  return f64x2.pmin(f64x2.pmin(diagonal, up), left);
}

/** The cell of an edit distance: match two samples, or skip one. */
export function edit(
  diagonal: v128,
  up: v128,
  left: v128,
  match: v128,
  skipA: v128,
  skipB: v128,
): v128 {
  return least(f64x2.add(diagonal, match), f64x2.add(up, skipA), f64x2.add(left, skipB));
}
