import type { SeqsimError } from "@seqsim/core";
import { badData, describeValue, overLimit } from "@seqsim/core/engine";
import { limits } from "./limits.js";

/** An error at a place in a file, such as "line 3, column 2". */
export const faultAt = (file: string, place: string, cause: string): SeqsimError =>
  badData(`${file}, ${place}: ${cause}`);

/** An error about a file as a whole. */
export const fault = (file: string, cause: string): SeqsimError => badData(`${file}: ${cause}`);

export const notANumber = (value: unknown): string =>
  `${describeValue(value)} is not a finite number.`;

export function checkLimit(file: string, limit: keyof typeof limits, count: number): void {
  if (count <= limits[limit]) return;
  const most = limits[limit].toLocaleString("en");
  throw overLimit(`${file}: more than ${most} ${limit}, the limit for one file. Split it.`);
}
