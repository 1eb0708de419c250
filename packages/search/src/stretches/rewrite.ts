import type { SymbolList } from "@seqsim/core";
import type { Engine } from "@seqsim/core/engine";
import type { Steps } from "../jobs/job.js";
import { cut, trackOf, type Text } from "./track.js";

/** A text after its transforms. Symbol i came from the positions `starts[i]` to `ends[i]`. */
export interface Rewritten {
  readonly track: Text;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

const MARK = /\p{M}/u;
const PAUSE_EVERY = 2 ** 12;

const isMark = (symbol: string): boolean => symbol >= "\u0300" && MARK.test(symbol);

/** The end of the token at `from`, or of the character there with its combining marks. */
function endOfPiece({ symbols, length, isString }: Text, from: number): number {
  let to = from + 1;
  while (isString && to < length && isMark(symbols[to] as string)) to++;
  return to;
}

/**
 * Transforms a whole text and traces each symbol of the result back, by transforming each character
 * or token on its own too. It gives `undefined` if the two disagree, as when words are reordered.
 */
export function* rewrite(engine: Engine, text: Text): Steps<Rewritten | undefined> {
  const transform = (from: number, to: number): Text => {
    const prepared = engine.prepare(cut(text, from, to), "the series");
    return trackOf("search", "symbols", prepared, "the series") as Text;
  };
  const track = transform(0, text.length);
  const starts = new Int32Array(track.length);
  const ends = new Int32Array(track.length);
  const known = new Map<unknown, SymbolList>();
  let at = 0;
  for (let from = 0, to, pieces = 1; from < text.length; from = to, pieces++) {
    to = endOfPiece(text, from);
    const piece = to === from + 1 ? text.symbols[from] : cut(text, from, to);
    let symbols = known.get(piece);
    if (!symbols) known.set(piece, (symbols = transform(from, to).symbols));
    for (let i = 0; i < symbols.length; i++, at++) {
      if (symbols[i] !== track.symbols[at]) return undefined;
      starts[at] = from;
      ends[at] = to;
    }
    if (pieces % PAUSE_EVERY === 0) yield;
  }
  return at === track.length ? { track, starts, ends } : undefined;
}
