import type { Prepared } from "@seqsim/core";

/** An error as `Engine.compute` leaves it. */
type PairError = Error & { pair?: readonly [Prepared, Prepared] };

/** Prepared sequences, and what an error calls each. */
export interface Lineup {
  readonly items: { readonly length: number; at(index: number): Prepared | undefined };
  readonly place: (index: number) => string;
}

/** Compares by content, because a worker reports copies. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  const [x, y] = [a, b] as ArrayLike<unknown>[];
  if (x.length !== y.length) return false;
  for (let i = 0; i < x.length; i++) if (!isSame(x[i], y[i])) return false;
  return true;
}

function placeOf(sequence: Prepared, lineups: readonly Lineup[]): string {
  for (const { items, place } of lineups) {
    for (let i = 0; i < items.length; i++) if (isSame(items.at(i), sequence)) return place(i);
  }
  return "a sequence";
}

/**
 * Throws an error again. If the measure failed on a pair, the message first names the two. They are
 * looked up only now, so that no job has to keep track. The first of equal sequences stands for all.
 */
export function blame(error: unknown, first: Lineup, second: Lineup = first): never {
  const fault = error as PairError;
  if (!(error instanceof Error && fault.pair)) throw error;
  const [a, b] = fault.pair;
  delete fault.pair;
  // Either may be from the other side: a pivot is an item that is compared with items.
  const places = `${placeOf(a, [first, second])} against ${placeOf(b, [second, first])}`;
  const { message, stack } = error;
  const named = `${places}: ${message}`;
  Reflect.set(error, "message", named);
  Reflect.set(
    error,
    "stack",
    stack?.replace(message, () => named),
  );
  throw error;
}
