// A query against a list of items, two at a time. Only cells that are live are swept: those from
// which a path can still end within the limit. That leaves every value within the limit exact.
import { active } from "./active";
import { fill, HEIGHT, lanes, layTracks, setItems, weave } from "./lanes";
import { margin, Series } from "./series";

/** In a band this wide, a limit saves more than it costs to find one. */
const TRACKS_WORTH_A_LIMIT = 64;
/** How much of the estimate goes into an item's rank, beside its bound. */
const ESTIMATE_SHARE = 0.03;

class Row {
  /** Makes a cell of the kept row infinite if it is dead in both lanes, and tells whether it was. */
  @inline static drop(i: i32, j: i32): bool {
    const slot = lanes.row + 16 * j;
    if (lanes.isLive(f64x2.add(v128.load(slot), lanes.track(j - i).tolls), i, j)) return false;
    v128.store(slot, f64x2.splat(Infinity));
    return true;
  }
}

/** Drops dead cells from both ends of row `i`, and tells whether any are left. */
function trim(i: i32): bool {
  let first = lanes.firstLive;
  let last = lanes.lastLive;
  while (first <= last && Row.drop(i, first)) first++;
  while (first < last && Row.drop(i, last)) last--;
  lanes.firstLive = first;
  lanes.lastLive = last;
  return first <= last;
}

/**
 * The last cell of each lane's table, or any number past the limit. A straight sweep keeps to the
 * line between the table's corners, and so gives the cost of some path, if not of the best.
 */
function sweep(isStraight: bool): v128 {
  const rows = lanes.query.length;
  const leastSlope = f64(min(lanes.first.length, lanes.second.length)) / rows;
  const greatestSlope = f64(lanes.columns) / rows;
  v128.store(lanes.row - 16, f64x2.splat(0));
  lanes.firstLive = lanes.lastLive = -1;

  let farthest = 0;
  let i = 0;
  do {
    let from = max(max(lanes.firstLive, i + lanes.firstTrack), 0);
    let to = min(lanes.columns - 1, i + HEIGHT - 1 + lanes.lastTrack);
    if (isStraight) {
      from = max(from, i32(i * leastSlope) - 1);
      to = min(to, i32((i + HEIGHT) * greatestSlope));
    }
    active.sweepStrip(i, from, to);
    farthest = max(farthest, lanes.lastLive);
    i += HEIGHT;
  } while (i < rows && (isStraight || trim(i - 1)));

  const lastCells = lanes.load(
    lanes.row + 16 * lanes.first.length - 16,
    lanes.row + 16 * lanes.second.length - 8,
  );
  fill(lanes.row, lanes.row + 16 * (farthest + 1), Infinity);
  return i < rows ? f64x2.splat(Infinity) : lastCells;
}

function margins(): v128 {
  return f64x2(margin(lanes.query, lanes.first), margin(lanes.query, lanes.second));
}

/** As `sweep`, by the cheapest means. With no limit given, the cost of any path will do as one. */
function lastCells(limit: f64): v128 {
  lanes.limit = f64x2.mul(f64x2.splat(limit), margins());
  lanes.hasRests = lanes.query.envelope != 0;
  if (lanes.hasRests && !v128.any_true(f64x2.le(active.fillRests(), lanes.limit))) {
    return f64x2.splat(Infinity);
  }
  layTracks();
  weave();
  if (limit == Infinity && lanes.lastTrack - lanes.firstTrack >= TRACKS_WORTH_A_LIMIT) {
    lanes.limit = f64x2.mul(sweep(true), margins());
  }
  return sweep(false);
}

/** Takes items k and k + 1 of a list of addresses. The last of an odd count fills both lanes. */
function takeItems(items: usize, k: i32, count: i32): void {
  setItems(load<Series>(items + 4 * k), load<Series>(items + 4 * min(k + 1, count - 1)));
}

/** Writes the query's value against each item. `values` has room for a whole number of vectors. */
export function compareItems(items: usize, count: i32, cutoff: f64, values: usize): void {
  const limit = active.toLimit(cutoff);
  for (let k = 0; k < count; k += 2) {
    takeItems(items, k, count);
    const cells = lastCells(limit);
    const first = active.toValue(f64x2.extract_lane(cells, 0), lanes.query, lanes.first);
    const second = active.toValue(f64x2.extract_lane(cells, 1), lanes.query, lanes.second);
    v128.store(values + 8 * k, f64x2(first, second));
  }
}

/** Writes a lower bound for each item, and a 64-bit rank that is lower for a more promising one. */
export function rankItems(items: usize, count: i32, bounds: usize, ranks: usize): void {
  for (let k = 0; k < count; k += 2) {
    takeItems(items, k, count);
    const totals = lanes.query.envelope
      ? f64x2.div(active.quickBound(), margins())
      : f64x2.splat(0);
    const first = active.toDistance(f64x2.extract_lane(totals, 0));
    const second = active.toDistance(f64x2.extract_lane(totals, 1));
    v128.store(bounds + 8 * k, f64x2(first, second));

    // Positive floats sort as their bits do, and the low half has room for the item's place.
    const keys = f64x2.add(totals, f64x2.mul(active.estimate(), f64x2.splat(ESTIMATE_SHARE)));
    v128.store(ranks + 8 * k, i32x4.replace_lane(i32x4.replace_lane(keys, 0, k), 2, k + 1));
  }
}
