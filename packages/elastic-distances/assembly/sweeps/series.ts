import { active } from "./active";

/**
 * A series in memory. After this header come its planes: one for each channel, and for an edit
 * rule one of skip costs. A plane is a zero and then `samples` numbers.
 *
 * The zero is the sample before the first, for a lagged rule. For a rule with gaps it is sample 0
 * of both series: it matches at no cost, so row 0 and column 0 become the running totals of skips.
 */
@unmanaged
export class Series {
  samples: i32;
  channels: i32;
  /** The bytes from one plane to the next. Stored, or V8 would work it out again in each loop. */
  stride: usize;
  /** The window's radius for this length. A pair takes the greater of its two. */
  radius: i32;
  /** The address of its envelope, or 0. See bounds.ts. */
  envelope: usize;
  /** A number that the rule may read. A pair takes the greater of its two. */
  scale: f64;

  /** The rows or columns that it takes in the table. */
  @inline get length(): i32 {
    return this.samples + i32(active.hasGaps);
  }

  @inline get planeCount(): i32 {
    return this.channels + i32(active.hasSkips);
  }

  /** The address of the first plane. */
  @inline get planes(): usize {
    return changetype<usize>(this) + offsetof<Series>();
  }

  /** The address of what row or column 0 stands for, in the first plane. */
  @inline get start(): usize {
    return this.planes + (active.hasGaps ? 0 : 8);
  }

  /** The address of the last sample of the first channel. */
  @inline get end(): usize {
    return this.planes + 8 * this.samples;
  }
}

/** The greatest j − i in the band. The least is `-reach(b, a)`. */
export function reach(a: Series, b: Series): i32 {
  return min(max(a.radius, b.radius) + max(0, b.samples - a.samples), b.length - 1);
}

/** A factor for all that rounding can add to a sum along one path. */
export function margin(a: Series, b: Series): f64 {
  return 1 + 2 * f64.EPSILON * f64(a.length + b.length + a.channels);
}

// The sweeps are compiled twice. With one channel as a constant, their loops over channels vanish.

export class OneChannel {
  @inline of(series: Series): i32 {
    return 1;
  }
}

export class AnyChannels {
  @inline of(series: Series): i32 {
    return series.channels;
  }
}
