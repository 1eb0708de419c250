import { Series } from "./series";

/**
 * The rule and norm in use, as `use` has compiled them. Only these few functions exist once per
 * rule. Being called through a table also keeps them from being inlined into one long call, which
 * an engine would never move to its optimising compiler.
 */
export class active {
  static hasGaps: bool;
  static hasBounds: bool;
  static hasSkips: bool;
  static isWeighted: bool;
  static toll: f64;
  /** The pair's scale in each lane. */
  static scale: v128;

  static weight!: (offset: f64, longerLength: f64) => f64;
  static fillSkips!: (series: Series) => void;
  /** The greatest cell that a path within the cutoff can hold. */
  static toLimit!: (cutoff: f64) => f64;
  static toTotal!: (distance: f64) => f64;
  static toDistance!: (total: f64) => f64;
  static toValue!: (lastCell: f64, a: Series, b: Series) => f64;

  /** See bounds.ts. */
  static fillRests!: () => v128;
  static quickBound!: () => v128;
  static estimate!: () => v128;
  /** See ../sketch. */
  static fractionBits: i32;
  static coarseStrip!: (row: i32, from: i32, to: i32) => void;
  static fineStrip!: (row: i32, from: i32, to: i32, rests: usize) => void;

  static sweepStrip!: (row: i32, from: i32, to: i32) => void;
  static sweepDiagonals!: (from: i32, to: i32) => void;
  static cellAt!: (i: i32, j: i32, diagonal: f64, up: f64, left: f64) => f64;
}
