// Finds the few items that are the nearest under some choice of MREED's weights, in three passes:
//
//   1. Take a leader: the nearest under middling weights.
//   2. An item's excess over the leader is linear in each weight, and so is least at an end of that
//      weight's range. Keep as rivals those whose least excess is not positive.
//   3. Weigh the rivals under every choice, and keep those that win or tie under one.
//
// An item at 0 may be the query itself, which a search can leave out. It is kept but never wins.
// The sums are 32-bit floats, so comparisons have a margin, and NaN from a huge weight passes them.

const MARGIN: f32 = 1e-5;

/** The addresses of a query's terms, an integer for each item. */
let edits: usize = 0;
let symbols: usize = 0;
let bigrams: usize = 0;

class Term {
  @inline static four(terms: usize, first: i32): v128 {
    return f32x4.convert_i32x4_s(v128.load(terms + (first << 2)));
  }

  @inline static splat(terms: usize, index: i32): v128 {
    return f32x4.convert_i32x4_s(v128.load32_splat(terms + (index << 2)));
  }

  @inline static weigh(edits: v128, symbols: v128, bigrams: v128, lambda: v128, delta: v128): v128 {
    return f32x4.add(edits, f32x4.add(f32x4.mul(lambda, symbols), f32x4.mul(delta, bigrams)));
  }

  /** An item under four choices of weights, which lie in memory as four λ and then four δ. */
  @inline static under(choices: usize, index: i32): v128 {
    const lambda = v128.load(choices);
    const delta = v128.load(choices, 16);
    return Term.weigh(
      Term.splat(edits, index),
      Term.splat(symbols, index),
      Term.splat(bigrams, index),
      lambda,
      delta,
    );
  }

  /** A bit for each lane that is not above its limit. */
  @inline static within(values: v128, limits: v128): i32 {
    return i32x4.bitmask(f32x4.gt(values, limits)) ^ 15;
  }
}

export function useTerms(editTerms: usize, symbolTerms: usize, bigramTerms: usize): void {
  edits = editTerms;
  symbols = symbolTerms;
  bigrams = bigramTerms;
}

/** Each lane keeps a leader of its own, with no branch. The best one's value is left at `spare`. */
function findLeader(from: i32, to: i32, lambda: v128, delta: v128, spare: usize): i32 {
  let leaders = i32x4(0, 0, 0, 0);
  let least = f32x4.splat(f32.MAX_VALUE);
  // Counted from `from`, so that one unsigned comparison tells those in the range.
  let places = i32x4.sub(i32x4(0, 1, 2, 3), i32x4.splat(from & 3));
  const count = i32x4.splat(to - from);
  for (let first = from & ~3; first < to; first += 4) {
    const values = Term.weigh(
      Term.four(edits, first),
      Term.four(symbols, first),
      Term.four(bigrams, first),
      lambda,
      delta,
    );
    const counts = v128.and(i32x4.lt_u(places, count), f32x4.gt(values, f32x4.splat(0)));
    // The others become NaN, which is never less.
    const offers = v128.or(values, v128.not(counts));
    leaders = i32x4.max_s(leaders, v128.and(places, f32x4.lt(offers, least)));
    least = f32x4.pmin(least, offers);
    places = i32x4.add(places, i32x4.splat(4));
  }
  v128.store(spare, least);
  v128.store(spare, leaders, 16);
  let best = spare;
  for (let lane = spare + 4; lane < spare + 16; lane += 4) {
    best = select(lane, best, load<f32>(lane) < load<f32>(best));
  }
  store<f32>(spare, load<f32>(best));
  return from + load<i32>(best, 16);
}

/** Lists the rivals in order, for weights from 0 up to the most given. Gives the list's end. */
function listRivals(from: i32, to: i32, mostLambda: f32, mostDelta: f32, list: usize): usize {
  const leader = findLeader(
    from,
    to,
    f32x4.splat(mostLambda / 2),
    f32x4.splat(mostDelta / 2),
    list,
  );
  const margin = f32x4.splat(load<f32>(list) * MARGIN);
  const zero = f32x4.splat(0);
  const lambda = f32x4.splat(mostLambda);
  const delta = f32x4.splat(mostDelta);
  const leaderEdits = Term.splat(edits, leader);
  const leaderSymbols = Term.splat(symbols, leader);
  const leaderBigrams = Term.splat(bigrams, leader);
  let end = list;
  for (let first = from & ~3; first < to; first += 4) {
    const excess = Term.weigh(
      f32x4.sub(Term.four(edits, first), leaderEdits),
      f32x4.pmin(f32x4.sub(Term.four(symbols, first), leaderSymbols), zero),
      f32x4.pmin(f32x4.sub(Term.four(bigrams, first), leaderBigrams), zero),
      lambda,
      delta,
    );
    for (let lanes = Term.within(excess, margin); lanes != 0; lanes &= lanes - 1) {
      const index = first + ctz(lanes);
      store<i32>(end, index);
      if (index >= from && index < to) end += 4;
    }
  }
  return end;
}

/**
 * Lists the winners in order, and gives how many there are. After each four λ and four δ in
 * `choices` comes room for four limits.
 */
export function listWinners(
  from: i32,
  to: i32,
  mostLambda: f32,
  mostDelta: f32,
  choices: usize,
  choicesEnd: usize,
  list: usize,
): i32 {
  const end = listRivals(from, to, mostLambda, mostDelta, list);
  for (let four = choices; four < choicesEnd; four += 48) {
    let least = f32x4.splat(Infinity);
    for (let rival = list; rival < end; rival += 4) {
      const index = load<i32>(rival);
      if (load<i32>(edits + (index << 2)) > 0) least = f32x4.pmin(least, Term.under(four, index));
    }
    v128.store(four, f32x4.mul(least, f32x4.splat(1 + MARGIN)), 32);
  }
  let count = 0;
  for (let rival = list; rival < end; rival += 4) {
    const index = load<i32>(rival);
    let wins = 0;
    for (let four = choices; four < choicesEnd; four += 48) {
      wins |= Term.within(Term.under(four, index), v128.load(four, 32));
    }
    store<i32>(list + (count << 2), index);
    count += <i32>(wins != 0);
  }
  return count;
}
