import type { IndexSet, Line, Point } from "./shapes.js";

function checkFinite(owner: string, noun: string, first: number, second: number): void {
  if (Number.isFinite(first) && Number.isFinite(second)) return;
  throw new RangeError(`${owner}: ${noun} must be finite numbers, not ${first} and ${second}.`);
}

export function checkPoints(owner: string, points: readonly Point[]): void {
  for (const { x, y } of points) checkFinite(owner, "a point's x and y", x, y);
}

export function checkLines(owner: string, lines: readonly Line[]): void {
  for (const { slope, intercept } of lines) {
    checkFinite(owner, "a line's slope and intercept", slope, intercept);
  }
}

export function checkCount(owner: string, noun: string, count: number, limit: number): void {
  if (count > limit) throw new RangeError(`${owner}: takes up to ${limit} ${noun}, not ${count}.`);
}

export function checkRadius(owner: string, k: number): void {
  if (!(k >= 0)) throw new RangeError(`${owner}: k must be 0 or more, not ${k}.`);
}

export function checkSet(owner: string, set: IndexSet): void {
  for (let at = 0; at < set.length; at++) {
    if (Number.isInteger(set[at]) && set[at] > (at > 0 ? set[at - 1] : -1)) continue;
    throw new RangeError(
      `${owner}: a set is whole numbers in ascending order, but one has ${set[at]} at position ${at}.`,
    );
  }
}
