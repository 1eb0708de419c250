import type { Answer } from "../job.js";

export function flatten(answer: Answer): ArrayLike<number> {
  if (typeof answer === "number") return [answer];
  if (ArrayBuffer.isView(answer)) return answer as ArrayLike<number>;
  return Array.from(answer).flatMap((part) => Array.from(flatten(part)));
}

/** Where two answers first differ, in words. A sampled peer's answer is the start of ours. */
export function findDisagreement(
  ours: ArrayLike<number>,
  theirs: ArrayLike<number>,
  tolerance: number,
  isSample: boolean,
): string | undefined {
  const isComplete = isSample ? theirs.length <= ours.length : theirs.length === ours.length;
  if (theirs.length === 0 || !isComplete) return `${ours.length} values against ${theirs.length}`;
  for (let i = 0; i < theirs.length; i++) {
    const isClose = Math.abs(ours[i] - theirs[i]) / Math.max(1, Math.abs(theirs[i])) <= tolerance;
    if (ours[i] !== theirs[i] && !isClose) return `value ${i} is ${ours[i]} against ${theirs[i]}`;
  }
  return undefined;
}
