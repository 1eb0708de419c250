// The two kinds of integer that a sketch can be made in. A sample takes 16 bits in both.
import { the } from "../norms";

/** Eight lanes of 16 bits: the quickest way to rule out items that are past a cutoff. */
export class Coarse {
  @inline get isFine(): bool {
    return false;
  }
  @inline get laneBytes(): i32 {
    return 2;
  }
  /** The least cell that is past the range. */
  @inline get dead(): u32 {
    return u16.MAX_VALUE;
  }
  @inline splat(value: u32): v128 {
    return i16x8.splat(i16(value));
  }
  @inline load(address: usize): u32 {
    return load<u16>(address);
  }
  @inline sample(address: usize): v128 {
    return v128.load16_splat(address);
  }
  @inline price<Norm>(differences: v128): v128 {
    return the<Norm>().priceWords(i16x8.shr_s(differences, the<Norm>().fractionBits));
  }
  @inline add(a: v128, b: v128): v128 {
    return i16x8.add_sat_u(a, b);
  }
  @inline min(a: v128, b: v128): v128 {
    return i16x8.min_u(a, b);
  }
  @inline isDead(cells: v128): bool {
    return !v128.any_true(v128.not(cells));
  }
}

/**
 * Four lanes of 32 bits, with two channels to a lane: close enough to guide the exact sweep. For
 * that it is swept backwards, so that its cells tell what is still to come.
 */
export class Fine {
  @inline get isFine(): bool {
    return true;
  }
  @inline get laneBytes(): i32 {
    return 4;
  }
  @inline get dead(): u32 {
    return 0x80000000;
  }
  @inline splat(value: u32): v128 {
    return i32x4.splat(value);
  }
  @inline load(address: usize): u32 {
    return load<u32>(address);
  }
  @inline sample(address: usize): v128 {
    return v128.load32_splat(address);
  }
  @inline price<Norm>(differences: v128): v128 {
    return the<Norm>().pricePairs(differences);
  }
  @inline add(a: v128, b: v128): v128 {
    return i32x4.add(a, b);
  }
  @inline min(a: v128, b: v128): v128 {
    return i32x4.min_u(a, b);
  }
  @inline isDead(cells: v128): bool {
    return i32x4.bitmask(cells) == 0b1111;
  }
}

/** The vectors that hold one position's channels. */
export function vectorsFor<Grain>(channels: i32): i32 {
  return the<Grain>().isFine ? (channels + 1) >> 1 : channels;
}
