// Lower bounds for eight items at once, from DTW in 16-bit integers. They are close enough to the
// values that few items but the winners need an exact sweep.
//
// Samples are scaled so that the cutoff nearly fills a lane, and each difference is rounded to a
// whole number. By the triangle inequality, that lengthens a path by no more than the norm of its
// rounding errors, which is taken off again. All else can only lower a total: samples, differences
// and squares wrap around, sums saturate, and a strip takes every column that any of its rows does.
import { the } from "../norms";
import { active } from "./active";
import { HEIGHT, lanes } from "./lanes";
import { reach, Series } from "./series";

const LANES = 8;
/** Half a unit for rounding a difference, and ample room for what the floats round. */
const ROUNDING_ERROR = 0.501;
/** The greatest share of a lane's range that rounding may take, for a screen to be of use. */
const MAX_SLACK = 0.2;
/** In a narrower band, envelopes bound the total about as well. */
const MIN_TRACKS = 16;

class screen {
  /** What a sample is multiplied by. */
  static scale: f64;
  /** For each channel, a vector for each row of the strip. */
  static xs: usize;
  /** For each column, a vector for each channel. */
  static ys: usize;
  /** Column 0 of the last row swept. As in `lanes`, it is saturated outside its live part. */
  static row: usize;
  static firstLive: i32;
  static lastLive: i32;
}

class Words {
  /** Scales two samples, and leaves the nearest integers in the low bits of their lanes. */
  @inline static round(samples: v128, scale: v128): v128 {
    // Clamping brings no samples further apart. A float near 1.5 × 2⁵² has no bits below the point.
    const most = f64x2.splat(f64(1 << 40));
    const clamped = f64x2.pmin(f64x2.pmax(f64x2.mul(samples, scale), f64x2.neg(most)), most);
    return f64x2.add(clamped, f64x2.splat(f64(3 << 51)));
  }

  @inline static price<Norm>(x: v128, y: v128): v128 {
    return the<Norm>().priceWords(i16x8.shr_s(i16x8.sub(x, y), the<Norm>().fractionBits));
  }

  @inline static join<Norm>(cost: v128, x: v128, y: v128): v128 {
    return i16x8.add_sat_u(cost, Words.price<Norm>(x, y));
  }

  @inline static cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    return i16x8.add_sat_u(i16x8.min_u(i16x8.min_u(diagonal, left), up), cost);
  }

  /** Whether every lane is saturated, and so past the cutoff. */
  @inline static isDead(cells: v128): bool {
    return !v128.any_true(v128.not(cells));
  }
}

/** Whether the rule suits the screen, which knows nothing of tolls. */
export function hasScreen(): bool {
  return active.hasBounds && active.toll == 0;
}

/** The memory that `screenItems` needs, given the longest item's length. */
export function screenBytes(channels: f64, longest: f64): f64 {
  return 16 * (channels * (HEIGHT + longest) + longest + 1);
}

/** Puts two items in the lanes from `lane` on. Past an item's end, its lane holds any bits. */
function weavePair(first: Series, second: Series, lane: i32, columns: i32): void {
  const scale = f64x2.splat(screen.scale);
  const step = 16 * first.channels;
  const end = screen.ys + step * columns;
  for (let c = 0; c < first.channels; c++) {
    let y0 = first.start + c * first.stride;
    let y1 = second.start + c * second.stride;
    let at = screen.ys + 16 * c + 2 * lane;
    do {
      const rounded = Words.round(lanes.load(y0, y1), scale);
      v128.store16_lane(at, rounded, 0);
      v128.store16_lane(at, rounded, 4, 2);
      y0 += 8;
      y1 += 8;
    } while ((at += step) < end);
  }
}

/** Lays out the query's rows from `i` on. Half a unit is added, so that a shift rounds. */
function takeRows(i: i32): void {
  const query = lanes.query;
  const scale = f64x2.splat(screen.scale);
  const half = i16x8.shr_u(i16x8.shl(i16x8.splat(1), active.fractionBits), 1);
  for (let c = 0; c < query.channels; c++) {
    for (let r = 0; r < HEIGHT; r += 2) {
      const samples = v128.load(query.start + c * query.stride + 8 * (i + r));
      const words = i16x8.add(Words.round(samples, scale), half);
      const at = screen.xs + 16 * (HEIGHT * c + r);
      v128.store(at, i16x8.splat(i16x8.extract_lane_s(words, 0)));
      v128.store(at, i16x8.splat(i16x8.extract_lane_s(words, 4)), 16);
    }
  }
}

/** As `sweepStrip`, with no walls. `height` is the number of rows left in the table. */
export function screenStrip<Norm, Channels>(height: i32, from: i32, to: i32): void {
  const channels = the<Channels>().of(lanes.query);
  const saturated = i16x8.splat(-1);
  const xs = screen.xs;
  const x0 = v128.load(xs);
  const x1 = v128.load(xs, 16);
  const x2 = v128.load(xs, 32);
  const x3 = v128.load(xs, 48);
  const lastChannel = xs + 16 * HEIGHT * (channels - 1);
  const lastFed = screen.row + 16 * (screen.lastLive + 1);
  const end = screen.row + 16 * to;

  let column = screen.ys + 16 * channels * from;
  let slot = screen.row + 16 * from;
  let corner = v128.load(slot - 16);
  v128.store(slot - 16, saturated);
  let left0 = saturated;
  let left1 = saturated;
  let left2 = saturated;
  let left3 = saturated;
  do {
    const y = v128.load(column);
    let cost0 = Words.price<Norm>(x0, y);
    let cost1 = Words.price<Norm>(x1, y);
    let cost2 = Words.price<Norm>(x2, y);
    let cost3 = Words.price<Norm>(x3, y);
    if (channels > 1) {
      let x = xs;
      do {
        x += 16 * HEIGHT;
        const ys = v128.load((column += 16));
        cost0 = Words.join<Norm>(cost0, v128.load(x), ys);
        cost1 = Words.join<Norm>(cost1, v128.load(x, 16), ys);
        cost2 = Words.join<Norm>(cost2, v128.load(x, 32), ys);
        cost3 = Words.join<Norm>(cost3, v128.load(x, 48), ys);
      } while (x < lastChannel);
    }
    const above = v128.load(slot);
    const cell0 = Words.cell(corner, above, left0, cost0);
    const cell1 = Words.cell(left0, cell0, left1, cost1);
    const cell2 = Words.cell(left1, cell1, left2, cost2);
    left3 = Words.cell(left2, cell2, left3, cost3);
    left2 = cell2;
    left1 = cell1;
    left0 = cell0;
    corner = above;
    // With the first store in a branch, V8 would compute all the cells again in each other branch.
    v128.store(slot, left3);
    if (height < HEIGHT) v128.store(slot, height == 1 ? left0 : height == 2 ? left1 : left2);
    column += 16;
    slot += 16;
    if (slot <= lastFed) continue;
    if (Words.isDead(v128.and(v128.and(left0, left1), v128.and(left2, left3)))) break;
  } while (slot <= end);
  screen.firstLive = from;
  screen.lastLive = i32(slot - screen.row) / 16 - 1;
}

/** Drops dead cells from both ends of the kept row, and tells whether any are left. */
function trim(): bool {
  const row = screen.row;
  let first = screen.firstLive;
  let last = screen.lastLive;
  while (first <= last && Words.isDead(v128.load(row + 16 * first))) first++;
  while (first < last && Words.isDead(v128.load(row + 16 * last))) last--;
  screen.firstLive = first;
  screen.lastLive = last;
  return first <= last;
}

/** Leaves the tables' last row in the kept row, or else a dead one. */
function sweep(columns: i32, firstTrack: i32, lastTrack: i32): void {
  const rows = lanes.query.samples;
  memory.fill(screen.row, 0xff, 16 * columns);
  v128.store(screen.row - 16, i16x8.splat(0));
  screen.firstLive = screen.lastLive = -1;
  let i = 0;
  do {
    takeRows(i);
    const from = max(max(screen.firstLive, i + firstTrack), 0);
    active.screenStrip(rows - i, from, min(columns - 1, i + HEIGHT - 1 + lastTrack));
    i += HEIGHT;
  } while (i < rows && trim());
}

/**
 * Writes a lower bound for each of up to eight items, which for most that are past the cutoff is
 * past it too. Tells whether it did, which it does not where that would be of no use.
 */
export function screenItems(
  items: usize,
  count: i32,
  cutoff: f64,
  bounds: usize,
  memory: usize,
): bool {
  const query = lanes.query;
  let columns = 0;
  let firstTrack = 0;
  let lastTrack = 0;
  for (let k = 0; k < count; k++) {
    const item = load<Series>(items + 4 * k);
    columns = max(columns, item.samples);
    firstTrack = min(firstTrack, -reach(item, query));
    lastTrack = max(lastTrack, reach(query, item));
  }
  const differences = f64(query.samples + columns) * query.channels;
  // Two samples, each rounded to a step, add a step to the error of their difference.
  const steps = f64(1 << active.fractionBits);
  const slack = (ROUNDING_ERROR + 1 / steps) * active.toDistance(differences);
  const range = active.toDistance(u16.MAX_VALUE - 1);
  const unit = active.toDistance(active.toLimit(cutoff)) / (range - slack);
  screen.scale = steps / unit;
  if (lastTrack - firstTrack < MIN_TRACKS || slack > MAX_SLACK * range) return false;
  if (!(screen.scale > 0 && screen.scale < Infinity)) return false;

  screen.xs = memory;
  screen.ys = memory + 16 * HEIGHT * query.channels;
  screen.row = screen.ys + 16 * (columns * query.channels + 1);
  for (let k = 0; k < LANES; k += 2) {
    const first = load<Series>(items + 4 * min(k, count - 1));
    weavePair(first, load<Series>(items + 4 * min(k + 1, count - 1)), k, columns);
  }
  sweep(columns, firstTrack, lastTrack);
  for (let k = 0; k < count; k++) {
    const total = load<u16>(screen.row + 16 * (load<Series>(items + 4 * k).samples - 1) + 2 * k);
    store<f64>(bounds + 8 * k, (active.toDistance(total) - slack) * unit);
  }
  return true;
}
