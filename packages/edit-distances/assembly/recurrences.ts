// The table D of distances between prefixes has a row per symbol of the pattern and a column per
// symbol of the text. Neighbouring cells differ by at most 1, so a column fits in a few bit
// vectors with a bit per row, and the next column follows in a dozen operations (Myers 1999;
// Hyyrö 2003 for transpositions; Allison and Dix 1986 for Indel). In the papers' names:
//
//   eq       the row's symbol is the column's
//   vp, vn   the cell is 1 more, or 1 less, than the one above
//   hn       the cell is 1 less than the one to its left
//   hq       the cell is no more than the one to its left: the papers' hp, inverted, which saves
//            two negations, and makes zero the right carry into the top row
//   d0       the cell equals the one above and to the left
//
// A column that is taller than a word passes the top bits of hn and hq down to the next word.
// Patterns are padded at the start. A padding row, with eq = vp = vn = 0, repeats the row above.
//
// Each recurrence has a kernel of its own, whose entry file declares the constants of `Recurrence`.
// The branches on them are compiled away, and an app bundles only the recurrences that it uses.

import { and, andNot, or, xor } from "./bits";

/**
 * One step of a recurrence, as pure functions, so that each sweep keeps its state where it likes.
 * `sum` is (eq & vp) + vp + the hn carried in. The carries inside that addition are hn, a row down.
 */
export class Step {
  @inline static hn<Word>(eq: Word, vp: Word, sum: Word): Word {
    return or(and(eq, vp), andNot(vp, sum));
  }

  @inline static hq<Word>(eq: Word, vp: Word, vn: Word, sum: Word): Word {
    // Without substitutions, neighbours are never equal.
    if (!Recurrence.substitutes) return Step.hn(eq, vp, sum);
    return andNot(or(sum, or(eq, vp)), vn);
  }

  @inline static d0<Word>(eq: Word, vp: Word, vn: Word, sum: Word): Word {
    return or(xor(sum, xor(vp, and(eq, vp))), or(eq, vn));
  }

  @inline static vp<Word>(eq: Word, vp: Word, vn: Word, sum: Word, hqAbove: Word): Word {
    if (!Recurrence.substitutes) return or(sum, xor(vp, and(eq, vp)));
    return or(xor(sum, xor(vp, and(eq, vp))), andNot(hqAbove, or(eq, vn)));
  }

  /** Indel does not keep this: there, every row that is not in vp is in vn. */
  @inline static vn<Word>(eq: Word, vn: Word, hqAbove: Word): Word {
    return andNot(or(eq, vn), hqAbove);
  }

  /** The rows that would gain by a transposition with the row below. */
  @inline static swaps<Word>(eq: Word, lastD0: Word): Word {
    return andNot(eq, lastD0);
  }

  /** A transposition that gains acts as a match. */
  @inline static withSwaps<Word>(eq: Word, lastEq: Word, swapsAbove: Word): Word {
    return or(eq, and(swapsAbove, lastEq));
  }
}
