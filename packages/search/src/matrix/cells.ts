import type { NumberArray } from "@seqsim/core";

/** The kinds of array that can hold a matrix, by name, since a constructor cannot cross threads. */
export const ARRAYS = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};

export type ArrayName = keyof typeof ARRAYS;

export const nameOfArray = (array: NumberArray): ArrayName => array[Symbol.toStringTag];

const isFloat = (name: ArrayName): boolean => name.startsWith("Float");

/** Whether `target` can hold all that `source` can, which rules out NaN too. */
export function alwaysFits(source: NumberArray, target: NumberArray): boolean {
  const [from, to] = [nameOfArray(source), nameOfArray(target)];
  if (isFloat(from)) return false;
  const isWider = target.BYTES_PER_ELEMENT > source.BYTES_PER_ELEMENT;
  return from === to || (isWider && (from.startsWith("Uint") || !to.startsWith("Uint")));
}

/** Whether there may be a NaN. A sum tells several times faster than a search. */
function mayHoldNaN(values: Float64Array): boolean {
  let sum = 0;
  let i = 3;
  for (; i < values.length; i += 4)
    sum += values[i - 3] + values[i - 2] + (values[i - 1] + values[i]);
  for (i -= 3; i < values.length; i++) sum += values[i];
  return Number.isNaN(sum);
}

/** The first index at which a copy lost more than a float's last digits, or holds NaN; or −1. */
export function findMisfit(source: NumberArray, target: NumberArray, offset: number): number {
  const isCopy = source instanceof Float64Array && target instanceof Float64Array;
  if (isCopy && !mayHoldNaN(source)) return -1;
  const mayRound = nameOfArray(target) === "Float32Array";
  for (let i = 0; i < source.length; i++) {
    const stored = target[offset + i];
    if (stored !== source[i] && !(mayRound && Number.isFinite(stored))) return i;
  }
  return -1;
}
