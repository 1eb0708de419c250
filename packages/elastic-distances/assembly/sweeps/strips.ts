// The lanes' tables are swept in strips of four rows, a column at a time, so that only every
// fourth row goes through memory and four chains of dependent additions overlap.
//
//     corner  above        the kept row
//     left0   cell0
//     left1   cell1
//     left2   cell2
//     left3   cell3        replaces `above`
//
// Edge columns take a slower path. It walls off the cells outside a lane's band, passes the
// table's last row down to the strip's last row, and ends the strip once nothing in it is live.
import { the } from "../norms";
import { HEIGHT, lanes, Track, TRACK_BYTES } from "./lanes";

class Strip {
  @inline static price<Norm>(x: v128, y: v128): v128 {
    return the<Norm>().price(f64x2.sub(x, y));
  }

  @inline static join<R, Norm>(cost: v128, x: v128, y: v128): v128 {
    return the<R>().join(cost, Strip.price<Norm>(x, y));
  }

  /** The cost of cell (i, j). */
  @inline static costAt<R, Norm>(i: i32, j: i32, channels: i32): v128 {
    let cost = f64x2.splat(0);
    for (let c = 0; c < channels; c++) {
      const x = v128.load64_splat(lanes.query.start + c * lanes.query.stride + 8 * i);
      cost = Strip.join<R, Norm>(cost, x, v128.load(lanes.column(j) + 16 * c));
    }
    return cost;
  }

  /** The track of row `r`, given the address of that of the last row. */
  @inline static track(tracks: usize, r: usize): Track {
    return changetype<Track>(tracks + (HEIGHT - 1 - r) * TRACK_BYTES);
  }

  @inline static weigh<R>(cost: v128, lag: v128, tracks: usize, r: usize): v128 {
    if (the<R>().isLagged) cost = f64x2.add(cost, lag);
    return the<R>().isWeighted ? the<R>().weigh(cost, Strip.track(tracks, r).weight) : cost;
  }

  /** The query's skip cost is loaded at each use: held in a register, it would push a cell out. */
  @inline static cell<R>(
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    skipAt: usize,
    skip: v128,
  ): v128 {
    if (isDefined(the<R>().anchor)) {
      return the<R>().cell(diagonal, up, left, cost, v128.load64_splat(skipAt), skip);
    } else {
      return the<R>().cell(diagonal, up, left, cost);
    }
  }

  @inline static wall(cell: v128, tracks: usize, r: usize): v128 {
    return f64x2.pmax(cell, Strip.track(tracks, r).wall);
  }

  @inline static tolled(cell: v128, tracks: usize, r: usize): v128 {
    return f64x2.add(cell, Strip.track(tracks, r).tolls);
  }
}

/**
 * Replaces the kept row with the last row of the strip that starts at row `i`, from column `from`
 * to at most `to`. It is one function because its state must stay in registers.
 */
export function sweepStrip<R, Norm, Channels>(i: i32, from: i32, to: i32): void {
  const channels = the<Channels>().of(lanes.query);
  const rule = the<R>();
  const hasSkips = isDefined(rule.anchor);
  const infinity = f64x2.splat(Infinity);
  const height = lanes.query.length - i;
  const innerFrom = i + HEIGHT - 1 + lanes.firstSharedTrack;
  const innerTo = min(i + lanes.lastSharedTrack, lanes.lastLive);
  const innerCount: u32 = height < HEIGHT ? 0 : max(innerTo - innerFrom + 1, 0);

  const strideX = lanes.query.stride;
  const x = lanes.query.start + 8 * i;
  const xAbove = rule.isLagged ? v128.load64_splat(x - 8) : infinity;
  const x0 = v128.load64_splat(x);
  const x1 = v128.load64_splat(x, 8);
  const x2 = v128.load64_splat(x, 16);
  const x3 = v128.load64_splat(x, 24);
  const lastChannel = x + (channels - 1) * strideX;
  const skips = lastChannel + strideX;
  let lag0 = rule.isLagged ? Strip.costAt<R, Norm>(i - 1, from - 1, channels) : infinity;
  let lag1 = rule.isLagged ? Strip.costAt<R, Norm>(i, from - 1, channels) : infinity;
  let lag2 = rule.isLagged ? Strip.costAt<R, Norm>(i + 1, from - 1, channels) : infinity;
  let lag3 = rule.isLagged ? Strip.costAt<R, Norm>(i + 2, from - 1, channels) : infinity;

  let column = lanes.column(from);
  let slot = lanes.row + 16 * from;
  let tracks = changetype<usize>(lanes.track(from - i - (HEIGHT - 1)));
  let corner = v128.load(slot - 16);
  v128.store(slot - 16, infinity);
  let left0 = infinity;
  let left1 = infinity;
  let left2 = infinity;
  let left3 = infinity;

  let j = from;
  // The loop over channels moves `column` on to the last of them.
  for (; j <= to; j++, column += hasSkips ? 32 : 16, slot += 16, tracks += TRACK_BYTES) {
    const y = v128.load(column);
    let priceAbove = Strip.price<Norm>(xAbove, y);
    let price0 = Strip.price<Norm>(x0, y);
    let price1 = Strip.price<Norm>(x1, y);
    let price2 = Strip.price<Norm>(x2, y);
    let price3 = Strip.price<Norm>(x3, y);
    if (channels > 1) {
      let xs = x;
      do {
        xs += strideX;
        const ys = v128.load((column += 16));
        if (rule.isLagged)
          priceAbove = Strip.join<R, Norm>(priceAbove, v128.load64_splat(xs - 8), ys);
        price0 = Strip.join<R, Norm>(price0, v128.load64_splat(xs), ys);
        price1 = Strip.join<R, Norm>(price1, v128.load64_splat(xs, 8), ys);
        price2 = Strip.join<R, Norm>(price2, v128.load64_splat(xs, 16), ys);
        price3 = Strip.join<R, Norm>(price3, v128.load64_splat(xs, 24), ys);
      } while (xs < lastChannel);
    }
    const cost0 = Strip.weigh<R>(price0, lag0, tracks, 0);
    const cost1 = Strip.weigh<R>(price1, lag1, tracks, 1);
    const cost2 = Strip.weigh<R>(price2, lag2, tracks, 2);
    const cost3 = Strip.weigh<R>(price3, lag3, tracks, 3);
    const skip = hasSkips ? v128.load(column, 16) : y;

    const above = v128.load(slot);
    let cell0 = Strip.cell<R>(corner, above, left0, cost0, skips, skip);
    let cell1: v128, cell2: v128, cell3: v128;
    if (u32(j - innerFrom) < innerCount) {
      cell1 = Strip.cell<R>(left0, cell0, left1, cost1, skips + 8, skip);
      cell2 = Strip.cell<R>(left1, cell1, left2, cost2, skips + 16, skip);
      cell3 = Strip.cell<R>(left2, cell2, left3, cost3, skips + 24, skip);
    } else {
      cell0 = Strip.wall(cell0, tracks, 0);
      cell1 = Strip.cell<R>(left0, cell0, left1, cost1, skips + 8, skip);
      cell1 = height > 1 ? Strip.wall(cell1, tracks, 1) : cell0;
      cell2 = Strip.cell<R>(left1, cell1, left2, cost2, skips + 16, skip);
      cell2 = height > 2 ? Strip.wall(cell2, tracks, 2) : cell1;
      cell3 = Strip.cell<R>(left2, cell2, left3, cost3, skips + 24, skip);
      cell3 = height > 3 ? Strip.wall(cell3, tracks, 3) : cell2;
      if (j > lanes.lastLive) {
        const upper = f64x2.pmin(Strip.tolled(cell0, tracks, 0), Strip.tolled(cell1, tracks, 1));
        const lower = f64x2.pmin(Strip.tolled(cell2, tracks, 2), Strip.tolled(cell3, tracks, 3));
        if (!lanes.isLive(f64x2.pmin(upper, lower), i + HEIGHT - 1, j)) break;
      }
    }
    v128.store(slot, cell3);
    corner = above;
    left0 = cell0;
    left1 = cell1;
    left2 = cell2;
    left3 = cell3;
    lag0 = priceAbove;
    lag1 = price0;
    lag2 = price1;
    lag3 = price2;
  }
  lanes.firstLive = from;
  lanes.lastLive = j - 1;
}
