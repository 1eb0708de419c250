import { lengthOf } from "@seqsim/core/engine";
import type { ReadSequence } from "./types.js";

export const sampleCount = (sequence: ReadSequence): number => lengthOf(sequence);

/** Samples or symbols from `start` up to `end`. A series is not copied. */
export function sliceSequence(sequence: ReadSequence, start: number, end: number): ReadSequence {
  if (sequence instanceof Float64Array) return sequence.subarray(start, end);
  if (typeof sequence === "string") {
    const isPlain = lengthOf(sequence) === sequence.length;
    return isPlain ? sequence.slice(start, end) : [...sequence].slice(start, end).join("");
  }
  if (typeof sequence[0] !== "object") return sequence.slice(start, end);
  return (sequence as Float64Array[]).map((channel) => channel.subarray(start, end));
}
