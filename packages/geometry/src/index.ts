/**
 * Point-line duality, line arrangements, stabbed sets and k-separated families.
 *
 * @module @seqsim/geometry
 */

/** A point of the plane. */
export interface Point {
  /** Its position from left to right. */
  readonly x: number;
  /** Its height. */
  readonly y: number;
}
