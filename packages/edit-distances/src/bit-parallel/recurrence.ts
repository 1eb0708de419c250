/** A distance that the bit-parallel kernel computes. */
export interface Recurrence {
  /** Its number in the kernel. */
  readonly kind: number;
  readonly substitutes: boolean;
  readonly transposes: boolean;
}

export const LEVENSHTEIN: Recurrence = { kind: 0, substitutes: true, transposes: false };
export const OSA: Recurrence = { kind: 1, substitutes: true, transposes: true };
export const INDEL: Recurrence = { kind: 2, substitutes: false, transposes: false };

/** The bytes that the kernel's stripes need for each code of the alphabet. */
export const MASK_BYTES = 16;
/** The bytes that they need for each symbol of the text. */
export const CARRY_BYTES = 4;

/** A cutoff as a 32-bit count of edits. No sequence that fits in a kernel comes near the top. */
export const toEdits = (cutoff: number): number =>
  cutoff < 0 ? -1 : cutoff < 2 ** 29 ? cutoff | 0 : 2 ** 29;
