import type { Kernel } from "@seqsim/core/wasm";
import { kernel as indel } from "../generated/indel.js";
import { kernel as levenshtein, type Exports } from "../generated/levenshtein.js";
import { kernel as osa } from "../generated/osa.js";

export type { Exports };

/** A distance that bit vectors compute. See assembly/recurrences.ts. */
export interface Recurrence {
  readonly kernel: Kernel<Exports>;
  readonly substitutes: boolean;
  readonly transposes: boolean;
}

export const LEVENSHTEIN: Recurrence = {
  kernel: levenshtein,
  substitutes: true,
  transposes: false,
};
export const OSA: Recurrence = { kernel: osa, substitutes: true, transposes: true };
export const INDEL: Recurrence = { kernel: indel, substitutes: false, transposes: false };

/** The bytes that the kernel's stripes need for each code of the alphabet. */
export const MASK_BYTES = 16;
/** The bytes that they need for each symbol of the text. */
export const CARRY_BYTES = 4;

/** A cutoff as a 32-bit count of edits. No sequence that fits in a kernel comes near the top. */
export const toEdits = (cutoff: number): number =>
  cutoff < 0 ? -1 : cutoff < 2 ** 29 ? cutoff | 0 : 2 ** 29;
