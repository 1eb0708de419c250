// A norm prices a difference, and converts between a total of such prices and a distance.

export class Absolute {
  @inline price(difference: v128): v128 {
    // Not `f64x2.abs`, for which V8 loads this mask from memory at each use.
    return v128.and(difference, i64x2.splat(i64.MAX_VALUE));
  }
  /** The bits below the point that a 16-bit sample has room for, if its price must fit too. */
  @inline get fractionBits(): i32 {
    return 0;
  }
  /** As `price`, for eight 16-bit integers. */
  @inline priceWords(differences: v128): v128 {
    return i16x8.abs(differences);
  }
  /** The same, added up in pairs into 32-bit integers. */
  @inline pricePairs(differences: v128): v128 {
    return i32x4.extadd_pairwise_i16x8_u(i16x8.abs(differences));
  }
  @inline toDistance(total: f64): f64 {
    return total;
  }
  @inline toDistances(totals: v128): v128 {
    return totals;
  }
  @inline toTotal(distance: f64): f64 {
    return distance;
  }
}

export class Squared {
  @inline price(difference: v128): v128 {
    return f64x2.mul(difference, difference);
  }
  @inline get fractionBits(): i32 {
    return 4;
  }
  @inline priceWords(differences: v128): v128 {
    return i16x8.mul(differences, differences);
  }
  @inline pricePairs(differences: v128): v128 {
    return i32x4.dot_i16x8_s(differences, differences);
  }
  @inline toDistance(total: f64): f64 {
    return sqrt(total);
  }
  @inline toDistances(totals: v128): v128 {
    return f64x2.sqrt(totals);
  }
  /** Rounded up, past every total whose root rounds to the distance. */
  @inline toTotal(distance: f64): f64 {
    return distance * abs(distance) * (1 + 4 * f64.EPSILON) + f64.MIN_NORMAL_VALUE;
  }
}

/** Norms and rules have no fields, so they need no memory. They only pick the code to inline. */
export function the<Stateless>(): Stateless {
  return changetype<Stateless>(0);
}
