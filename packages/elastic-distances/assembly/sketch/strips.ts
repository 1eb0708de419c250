// The sweep of a sketch. It goes in strips as the exact one does, but with no walls: a strip takes
// every column that any of its rows does.
import { the } from "../norms";
import { active } from "../sweeps/active";
import { HEIGHT, lanes } from "../sweeps/lanes";
import { vectorsFor } from "./grains";
import { guide } from "./guide";

export class tables {
  /** The query's samples, with a lane's worth of bytes for each vector of a position. */
  static xs: usize;
  /** The copies of its first row that come before it, to make whole strips. */
  static copies: i32;
  /** The items' samples, each item in its lane. */
  static ys: usize;
  /** Column 0 of the last row swept. As in `lanes`, it is dead outside its live part. */
  static row: usize;
  static firstLive: i32;
  static lastLive: i32;
  static toll: v128;
  /** The address of the weight of the track j − i = 0. An edit rule adds it to a match. */
  static weights: usize;
}

class Strip {
  @inline static price<Grain, Norm>(x: v128, y: v128): v128 {
    return the<Grain>().price<Norm>(i16x8.sub(x, y));
  }

  @inline static join<Grain, Norm>(cost: v128, x: usize, y: v128): v128 {
    return the<Grain>().add(cost, Strip.price<Grain, Norm>(the<Grain>().sample(x), y));
  }

  /** A cell, but for its own cost. */
  @inline static rest<Grain, R>(diagonal: v128, up: v128, left: v128, toll: v128): v128 {
    const grain = the<Grain>();
    return the<R>().hasToll
      ? grain.min(diagonal, grain.add(grain.min(up, left), toll))
      : grain.min(grain.min(diagonal, left), up);
  }

  /** A cell of an edit rule. */
  @inline static edit<Grain, R>(
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    lag: v128,
    weightAt: usize,
    skipAt: usize,
    skip: v128,
  ): v128 {
    const grain = the<Grain>();
    if (the<R>().isLagged) cost = grain.add(cost, lag);
    if (the<R>().isWeighted) cost = grain.add(cost, v128.load(weightAt));
    const sideways = grain.min(grain.add(diagonal, cost), grain.add(left, skip));
    return grain.min(sideways, grain.add(up, grain.sample(skipAt)));
  }

  @inline static least<Grain>(a: v128, b: v128, c: v128, d: v128): v128 {
    return the<Grain>().min(the<Grain>().min(a, b), the<Grain>().min(c, d));
  }
}

/** As `sweepStrip`. A fine strip also writes its rests, where column 0's would be at `rests`. */
export function sketchStrip<Grain, R, Norm, Channels>(
  i: i32,
  from: i32,
  to: i32,
  rests: usize,
): void {
  const grain = the<Grain>();
  const hasSkips = isDefined(the<R>().anchor);
  const vectors = vectorsFor<Grain>(the<Channels>().of(lanes.query));
  const dead = grain.splat(grain.dead);
  const toll = tables.toll;
  const step = grain.laneBytes * (vectors + i32(hasSkips));
  const xs = tables.xs + step * i;
  const skips = xs + grain.laneBytes * vectors;
  const xAbove = grain.sample(xs - step);
  const x0 = grain.sample(xs);
  const x1 = grain.sample(xs + step);
  const x2 = grain.sample(xs + 2 * step);
  const x3 = grain.sample(xs + 3 * step);
  const row = tables.row;
  const lastFed = row + 16 * (tables.lastLive + 1);
  const end = row + 16 * to;
  const toRests = rests - row;
  const toWeights = tables.weights - 16 * (i - tables.copies) - row;

  let column = tables.ys + 16 * (vectors + i32(hasSkips)) * from;
  let slot = row + 16 * from;
  let corner = v128.load(slot - 16);
  v128.store(slot - 16, dead);
  // A path may start after the copies.
  let left0 = i < tables.copies ? corner : dead;
  let left1 = i + 1 < tables.copies ? corner : dead;
  let left2 = i + 2 < tables.copies ? corner : dead;
  let left3 = dead;
  let lag0 = grain.splat(0);
  let lag1 = lag0;
  let lag2 = lag0;
  let lag3 = lag0;
  do {
    const y = v128.load(column);
    let costAbove = Strip.price<Grain, Norm>(xAbove, y);
    let cost0 = Strip.price<Grain, Norm>(x0, y);
    let cost1 = Strip.price<Grain, Norm>(x1, y);
    let cost2 = Strip.price<Grain, Norm>(x2, y);
    let cost3 = Strip.price<Grain, Norm>(x3, y);
    if (vectors > 1) {
      let x = xs + grain.laneBytes;
      do {
        const ys = v128.load((column += 16));
        if (the<R>().isLagged) costAbove = Strip.join<Grain, Norm>(costAbove, x - step, ys);
        cost0 = Strip.join<Grain, Norm>(cost0, x, ys);
        cost1 = Strip.join<Grain, Norm>(cost1, x + step, ys);
        cost2 = Strip.join<Grain, Norm>(cost2, x + 2 * step, ys);
        cost3 = Strip.join<Grain, Norm>(cost3, x + 3 * step, ys);
      } while ((x += grain.laneBytes) < skips);
    }
    const above = v128.load(slot);
    let cell0: v128, cell1: v128, cell2: v128;
    if (hasSkips) {
      const skip = v128.load((column += 16));
      const weights = slot + toWeights;
      cell0 = Strip.edit<Grain, R>(corner, above, left0, cost0, lag0, weights, skips, skip);
      cell1 = Strip.edit<Grain, R>(
        left0,
        cell0,
        left1,
        cost1,
        lag1,
        weights - 16,
        skips + step,
        skip,
      );
      cell2 = Strip.edit<Grain, R>(
        left1,
        cell1,
        left2,
        cost2,
        lag2,
        weights - 32,
        skips + 2 * step,
        skip,
      );
      left3 = Strip.edit<Grain, R>(
        left2,
        cell2,
        left3,
        cost3,
        lag3,
        weights - 48,
        skips + 3 * step,
        skip,
      );
    } else {
      const rest0 = Strip.rest<Grain, R>(corner, above, left0, toll);
      const rest1 = Strip.rest<Grain, R>(left0, (cell0 = grain.add(rest0, cost0)), left1, toll);
      const rest2 = Strip.rest<Grain, R>(left1, (cell1 = grain.add(rest1, cost1)), left2, toll);
      const rest3 = Strip.rest<Grain, R>(left2, (cell2 = grain.add(rest2, cost2)), left3, toll);
      left3 = grain.add(rest3, cost3);
      if (grain.isFine) v128.store(slot + toRests, Strip.least<Grain>(rest0, rest1, rest2, rest3));
    }
    // Fine sums do not saturate, so a dead cell is held back from wrapping around to life.
    v128.store(slot, grain.isFine ? grain.min(left3, dead) : left3);
    left2 = cell2;
    left1 = cell1;
    left0 = cell0;
    corner = above;
    lag0 = costAbove;
    lag1 = cost0;
    lag2 = cost1;
    lag3 = cost2;
    column += 16;
    slot += 16;
    // Joined to the next test by &&, this makes the loop a fifth slower in V8.
    if (slot <= lastFed) continue;
    if (grain.isDead(Strip.least<Grain>(left0, left1, left2, left3))) break;
  } while (slot <= end);
  tables.firstLive = from;
  tables.lastLive = i32(slot - row) / 16 - 1;
}

/** Drops dead cells from both ends of the kept row, and tells whether any are left. */
function trim<Grain>(): bool {
  const row = tables.row;
  let first = tables.firstLive;
  let last = tables.lastLive;
  while (first <= last && the<Grain>().isDead(v128.load(row + 16 * first))) first++;
  while (first < last && the<Grain>().isDead(v128.load(row + 16 * last))) last--;
  tables.firstLive = first;
  tables.lastLive = last;
  return first <= last;
}

/** Leaves the tables' last row in the kept row, or else a dead one. The rests follow it. */
export function sweep<Grain>(columns: i32, firstTrack: i32, lastTrack: i32): void {
  const copies = tables.copies;
  const rows = lanes.query.length + copies;
  const grain = the<Grain>();
  let free = tables.row;
  for (let j = 0; j < columns; j++, free += 16) v128.store(free, grain.splat(grain.dead));
  v128.store(tables.row - 16, grain.splat(u32(guide.origin)));
  tables.firstLive = tables.lastLive = -1;
  let i = 0;
  do {
    const from = max(max(tables.firstLive, i - copies + firstTrack), 0);
    const to = min(columns - 1, i - copies + HEIGHT - 1 + lastTrack);
    if (grain.isFine) {
      const run = guide.run((rows - i) / HEIGHT - 1);
      run.rests = free - 16 * from;
      active.fineStrip(i, from, to, run.rests);
      run.from = from;
      run.count = tables.lastLive - from + 1;
      run.rowsLeft = i + HEIGHT - 1;
      free += 16 * run.count;
    } else {
      active.coarseStrip(i, from, to);
    }
    i += HEIGHT;
  } while (i < rows && trim<Grain>());
}
