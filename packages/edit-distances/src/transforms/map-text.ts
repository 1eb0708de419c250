import type { SymbolList } from "@seqsim/core";

/** Changes a string as a whole, or each string in an array. */
export function mapText(
  sequence: SymbolList,
  change: (text: string) => string,
): string | (string | number)[] {
  if (typeof sequence === "string") return change(sequence);
  return Array.from(sequence, (token) => (typeof token === "string" ? change(token) : token));
}
