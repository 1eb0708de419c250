/** The most that one file may hold. Past any of these, reading stops with `SEQSIM_OVER_LIMIT`. */
export const limits = {
  /** Bytes, after unpacking. A JavaScript string holds little more. */
  bytes: 500_000_000,
  /** Strings in a list. */
  strings: 20_000_000,
  /** Series, or FASTA records. */
  series: 2_000_000,
  /** Cells in one row of a table. */
  columns: 2_000_000,
} as const;
