// One query against two items, one in each lane. The table is swept in strips of four rows, a
// column at a time, so that only every fourth row goes through memory and four chains of
// dependent additions overlap.
//
// A strip starts under the first live cell of the row above, and ends once it is past the last
// and holds no live cell itself. A cell is live while a path through it can end within the limit.
import { the } from "../norms";
import { active } from "./active";
import { Series } from "./series";

export const HEIGHT = 4;

/** What the cells with one value of j − i share, for each lane. */
@unmanaged
export class Track {
  /** 0 inside the band and infinite outside it. */
  wall: v128;
  weight: v128;
  /** The tolls of the steps that lead back to the last cell's track. */
  tolls: v128;
}

export const TRACK_BYTES: usize = offsetof<Track>();

export class lanes {
  static query: Series = changetype<Series>(0);
  static first: Series = changetype<Series>(0);
  static second: Series = changetype<Series>(0);
  static limit: v128;
  /** The address of column 0 in the row above the strip. Outside its live part it is infinite. */
  static row: usize;
  static firstLive: i32;
  static lastLive: i32;
  /** The address of the track j − i = 0. */
  static tracks: usize;
  /** The tracks that are in the band of either lane, and those in the band of both. */
  static firstTrack: i32;
  static lastTrack: i32;
  static firstSharedTrack: i32;
  static lastSharedTrack: i32;

  @inline static track(offset: i32): Track {
    return changetype<Track>(lanes.tracks + offset * TRACK_BYTES);
  }
}

class Column {
  @inline static samples(first: usize, second: usize): v128 {
    return v128.shuffle<f64>(v128.load64_splat(first), v128.load64_splat(second), 0, 2);
  }

  @inline static price<Norm>(x: v128, y: v128): v128 {
    return the<Norm>().price(f64x2.sub(x, y));
  }

  @inline static join<R, Norm>(cost: v128, x: usize, y: v128): v128 {
    return the<R>().join(cost, Column.price<Norm>(v128.load64_splat(x), y));
  }

  /** The track of row `r` of the strip, given that of its last row. */
  @inline static track(bottom: usize, r: usize): Track {
    return changetype<Track>(bottom + (HEIGHT - 1 - r) * TRACK_BYTES);
  }

  @inline static cell<R>(
    r: usize,
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    lag: v128,
    skipsA: usize,
    skipB: v128,
    tracks: usize,
  ): v128 {
    const rule = the<R>();
    return rule.cell(
      diagonal,
      up,
      left,
      rule.isLagged ? f64x2.add(cost, lag) : cost,
      rule.isWeighted ? Column.track(tracks, r).weight : cost,
      rule.hasSkips ? v128.load64_splat(skipsA + 8 * r) : cost,
      skipB,
    );
  }
}

/** The cost of cell (i, j) in each lane. */
function costAt<R, Norm>(i: i32, j: i32): v128 {
  let cost = f64x2.splat(0);
  for (let c = 0; c < lanes.query.channels; c++) {
    const y = Column.samples(
      lanes.first.start + c * lanes.first.stride + 8 * j,
      lanes.second.start + c * lanes.second.stride + 8 * j,
    );
    cost = Column.join<R, Norm>(cost, lanes.query.start + c * lanes.query.stride + 8 * i, y);
  }
  return cost;
}

/** Replaces the row above row `i` with the last row of the strip that starts there. */
export function sweepStrip<R, Norm>(i: i32): void {
  const rule = the<R>();
  const infinity = f64x2.splat(Infinity);
  const query = lanes.query;
  const height = query.length - i;
  const from = max(max(lanes.firstLive, i + lanes.firstTrack), 0);
  const to = min(
    max(lanes.first.length, lanes.second.length) - 1,
    i + HEIGHT - 1 + lanes.lastTrack,
  );
  const innerFrom = i + HEIGHT - 1 + lanes.firstSharedTrack;
  const innerTo = height < HEIGHT ? -1 : min(i + lanes.lastSharedTrack, lanes.lastLive);

  const x = query.start + 8 * i;
  const skipsA = x + query.toSkips;
  const x0 = v128.load64_splat(x);
  const x1 = v128.load64_splat(x, 8);
  const x2 = v128.load64_splat(x, 16);
  const x3 = v128.load64_splat(x, 24);
  const channels = query.channels;
  const toSkipsFirst = lanes.first.toSkips;
  const toSkipsSecond = lanes.second.toSkips;
  let first = lanes.first.start + 8 * from;
  let second = lanes.second.start + 8 * from;
  let slot = lanes.row + 16 * from;
  let tracks = changetype<usize>(lanes.track(from - i - (HEIGHT - 1)));

  let corner = v128.load(slot - 16);
  v128.store(slot - 16, infinity);
  let left0 = infinity;
  let left1 = infinity;
  let left2 = infinity;
  let left3 = infinity;
  let lag0 = rule.isLagged ? costAt<R, Norm>(i - 1, from - 1) : infinity;
  let lag1 = rule.isLagged ? costAt<R, Norm>(i, from - 1) : infinity;
  let lag2 = rule.isLagged ? costAt<R, Norm>(i + 1, from - 1) : infinity;
  let lag3 = rule.isLagged ? costAt<R, Norm>(i + 2, from - 1) : infinity;

  let j = from;
  while (j <= to) {
    const y = Column.samples(first, second);
    let costAbove = rule.isLagged ? Column.price<Norm>(v128.load64_splat(x - 8), y) : y;
    let cost0 = Column.price<Norm>(x0, y);
    let cost1 = Column.price<Norm>(x1, y);
    let cost2 = Column.price<Norm>(x2, y);
    let cost3 = Column.price<Norm>(x3, y);
    for (let c = 1; c < channels; c++) {
      const xs = x + c * query.stride;
      const ys = Column.samples(first + c * lanes.first.stride, second + c * lanes.second.stride);
      if (rule.isLagged) costAbove = Column.join<R, Norm>(costAbove, xs - 8, ys);
      cost0 = Column.join<R, Norm>(cost0, xs, ys);
      cost1 = Column.join<R, Norm>(cost1, xs + 8, ys);
      cost2 = Column.join<R, Norm>(cost2, xs + 16, ys);
      cost3 = Column.join<R, Norm>(cost3, xs + 24, ys);
    }
    const skipB = rule.hasSkips ? Column.samples(first + toSkipsFirst, second + toSkipsSecond) : y;
    const above = v128.load(slot);
    let cell0 = Column.cell<R>(0, corner, above, left0, cost0, lag0, skipsA, skipB, tracks);
    let cell1: v128, cell2: v128, cell3: v128;
    if (j >= innerFrom && j <= innerTo) {
      cell1 = Column.cell<R>(1, left0, cell0, left1, cost1, lag1, skipsA, skipB, tracks);
      cell2 = Column.cell<R>(2, left1, cell1, left2, cost2, lag2, skipsA, skipB, tracks);
      cell3 = Column.cell<R>(3, left2, cell2, left3, cost3, lag3, skipsA, skipB, tracks);
    } else {
      cell0 = f64x2.pmax(cell0, Column.track(tracks, 0).wall);
      cell1 = Column.cell<R>(1, left0, cell0, left1, cost1, lag1, skipsA, skipB, tracks);
      cell1 = height > 1 ? f64x2.pmax(cell1, Column.track(tracks, 1).wall) : cell0;
      cell2 = Column.cell<R>(2, left1, cell1, left2, cost2, lag2, skipsA, skipB, tracks);
      cell2 = height > 2 ? f64x2.pmax(cell2, Column.track(tracks, 2).wall) : cell1;
      cell3 = Column.cell<R>(3, left2, cell2, left3, cost3, lag3, skipsA, skipB, tracks);
      cell3 = height > 3 ? f64x2.pmax(cell3, Column.track(tracks, 3).wall) : cell2;
      if (j > lanes.lastLive) {
        const best = f64x2.pmin(
          f64x2.pmin(
            f64x2.add(cell0, Column.track(tracks, 0).tolls),
            f64x2.add(cell1, Column.track(tracks, 1).tolls),
          ),
          f64x2.pmin(
            f64x2.add(cell2, Column.track(tracks, 2).tolls),
            f64x2.add(cell3, Column.track(tracks, 3).tolls),
          ),
        );
        if (!v128.any_true(f64x2.le(best, lanes.limit))) break;
      }
    }
    v128.store(slot, cell3);
    corner = above;
    left0 = cell0;
    left1 = cell1;
    left2 = cell2;
    left3 = cell3;
    lag0 = costAbove;
    lag1 = cost0;
    lag2 = cost1;
    lag3 = cost2;
    j++;
    first += 8;
    second += 8;
    slot += 16;
    tracks += TRACK_BYTES;
  }
  lanes.firstLive = from;
  lanes.lastLive = j - 1;
}
