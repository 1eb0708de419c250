/**
 * What went wrong: the sequences or files (`BAD_DATA`), the names or options (`BAD_CALL`),
 * a measure's own code (`BAD_MEASURE`), or a job past a stated limit (`OVER_LIMIT`).
 */
export type ErrorCode =
  "SEQSIM_BAD_DATA" | "SEQSIM_BAD_CALL" | "SEQSIM_BAD_MEASURE" | "SEQSIM_OVER_LIMIT";

/** An error of ours: a `TypeError` for a wrong kind of value, a `RangeError` for a wrong value. */
export interface SeqsimError extends Error {
  /** The kind of fault. */
  code: ErrorCode;
  /** For a name that was not found: the name, and those that exist. */
  unknown?: { owner: string; noun: string; name: string; known: readonly string[] };
  /**
   * Where the message's cure is in terms of the library: the cause alone, and the options that get
   * round it, for a front end to name in its own way.
   */
  advice?: { cause: string; options: readonly string[] };
}

/** Tells our errors by their code, which also works across two copies of this package. */
export function isSeqsimError(error: unknown): error is SeqsimError {
  return error instanceof Error && "code" in error && String(error.code).startsWith("SEQSIM_");
}

/** An error for a sequence or a file that cannot be used. */
export function badData(message: string, Kind: ErrorConstructor = RangeError): SeqsimError {
  return Object.assign(new Kind(message), { code: "SEQSIM_BAD_DATA" as const });
}

/** An error for a wrong name or option. */
export function badCall(message: string, Kind: ErrorConstructor = RangeError): SeqsimError {
  return Object.assign(new Kind(message), { code: "SEQSIM_BAD_CALL" as const });
}

/** An error for a measure that breaks the contract. */
export function badMeasure(message: string): SeqsimError {
  return Object.assign(new TypeError(message), { code: "SEQSIM_BAD_MEASURE" as const });
}

/** An error for a job past a stated limit. */
export function overLimit(message: string): SeqsimError {
  return Object.assign(new RangeError(message), { code: "SEQSIM_OVER_LIMIT" as const });
}

/** An error of ours again, with the place where it arose before its message. Others stay as they are. */
export function withPlace(error: unknown, place: string): unknown {
  if (!isSeqsimError(error)) return error;
  const Kind = error.constructor as ErrorConstructor;
  return Object.assign(new Kind(`${place}: ${error.message}`), { code: error.code });
}

// A file can hold millions of names.
const MOST_LISTED = 40;

/** An error for a name that `owner` does not know, listing those it does. */
export function unknownName(
  owner: string,
  noun: string,
  name: string,
  known: readonly string[],
): SeqsimError {
  const more = known.length > MOST_LISTED ? ` and ${known.length - MOST_LISTED} more` : "";
  const listed = known.slice(0, MOST_LISTED).join(", ");
  const choices = known.length > 0 ? `Known: ${listed}${more}.` : "There are none.";
  const error = badCall(`${owner}: unknown ${noun} ${describeValue(name)}. ${choices}`);
  return Object.assign(error, { unknown: { owner, noun, name, known } });
}

/** A value as an error message shows it: short, and quoted if it is text. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "object" && value !== null) {
    return "length" in value ? "an array" : "an object";
  }
  return String(value);
}
