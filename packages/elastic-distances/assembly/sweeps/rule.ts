/**
 * A recurrence over the table D, in which D(i, j) is the least cost of aligning a[0..i] with
 * b[0..j]. Outside the table and the band D is infinite, but for D(−1, −1) = 0.
 *
 * A measure extends this class, overrides what differs, and adds
 *
 *     cell(diagonal: v128, up: v128, left: v128, cost: v128): v128
 *
 * which gives D(i, j) from D(i−1, j−1), D(i−1, j) and D(i, j−1), for two unrelated cells at once.
 * It must grow with each of the three and never fall below the least, because the sweeps drop
 * cells that are past the cutoff.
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

  /** Whether every cell of a path adds its whole cost, so that envelopes bound the total. */
  @inline get hasBounds(): bool {
    return false;
  }

  /** The least that a step up or left adds, besides any cost that envelopes bound. */
  @inline get toll(): f64 {
    return 0;
  }

  /** Whether a rule with bounds may have a toll. As a constant, it spares the others' sketches a sum. */
  @inline get hasToll(): bool {
    return false;
  }

  /** Whether `cost` goes through `weigh` first. */
  @inline get isWeighted(): bool {
    return false;
  }

  /** The weight of the cells where |i − j| = `offset`. */
  @inline weight(offset: f64, longerLength: f64): f64 {
    return 1;
  }

  @inline weigh(cost: v128, weight: v128): v128 {
    return f64x2.mul(cost, weight);
  }

  /** The total, from the last cell of the table and the distance between the two last samples. */
  @inline finish(lastCell: f64, lastCost: f64): f64 {
    return lastCell;
  }

  /** The greatest last cell that can finish as this total. */
  @inline unfinish(total: f64): f64 {
    return total;
  }
}

/** The least of three. Each column waits for `left`, so that goes through one comparison only. */
export function least(diagonal: v128, up: v128, left: v128): v128 {
  return f64x2.pmin(f64x2.pmin(diagonal, up), left);
}

/** An edit distance: match two samples, or skip one for the toll plus its distance to an anchor. */
export class EditRule extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128, skipA: v128, skipB: v128): v128 {
    return least(f64x2.add(diagonal, cost), f64x2.add(up, skipA), f64x2.add(left, skipB));
  }

  @inline anchor(previous: f64): f64 {
    return previous;
  }
}
