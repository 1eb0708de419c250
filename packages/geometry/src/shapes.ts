/** A point of the plane. */
export interface Point {
  /** Its position from left to right. */
  readonly x: number;
  /** Its height. */
  readonly y: number;
}

/** The line y = slope · x + intercept. A vertical line has no dual, and cannot be written. */
export interface Line {
  /** Its rise for each unit of x. */
  readonly slope: number;
  /** Its height at x = 0. */
  readonly intercept: number;
}

/** Two ends and all between them. It may be vertical, or a single point. */
export type Segment = readonly [Point, Point];

/** A subset of a list, as positions in ascending order. */
export type IndexSet = readonly number[];
