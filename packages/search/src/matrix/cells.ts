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

/** The first index at which a copy lost more than a float's last digits, or holds NaN; or −1. */
export function findMisfit(source: NumberArray, target: NumberArray, offset: number): number {
  const mayRound = nameOfArray(target) === "Float32Array";
  for (let i = 0; i < source.length; i++) {
    const stored = target[offset + i];
    if (stored !== source[i] && !(mayRound && Number.isFinite(stored))) return i;
  }
  return -1;
}
