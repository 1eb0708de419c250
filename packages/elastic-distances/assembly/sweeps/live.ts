// The query against the two items in the lanes. Only cells that are live are swept: those from
// which a path can still end within the limit. That leaves every value within the limit exact.
import { Fine } from "../sketch/grains";
import { guide } from "../sketch/guide";
import { sketch } from "../sketch/sketch";
import { active } from "./active";
import { fill, HEIGHT, lanes, layTracks, setItems, weave } from "./lanes";
import { margin, Series } from "./series";

/** In a band this wide, a limit saves more than it costs to find one. */
const TRACKS_WORTH_A_LIMIT = 64;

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

export function margins(): v128 {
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

/** The value of each lane's item, or any greater than the cutoff. */
export function laneValues(cutoff: f64): v128 {
  const cells = lastCells(active.toLimit(cutoff));
  return f64x2(
    active.toValue(f64x2.extract_lane(cells, 0), lanes.query, lanes.first),
    active.toValue(f64x2.extract_lane(cells, 1), lanes.query, lanes.second),
  );
}

/**
 * The value of the item in a lane of the last fine sketch, or any greater than the cutoff, or NaN
 * if the sketch is too far off to guide a sweep. The value is nearly always just about the sketch's,
 * and under so tight a limit only a thin corridor around the best path is live.
 */
export function guidedValue(item: Series, lane: i32, cutoff: f64): f64 {
  const rough = sketch.distance<Fine>(item, lane);
  const slack = sketch.slack;
  if (rough == Infinity) return cutoff < sketch.range ? Infinity : NaN;
  lanes.isGuided = true;
  setItems(item, item);
  layTracks();
  weave();
  guide.follow(item, lane, sketch.unit, sketch.error, slack / (rough + 2 * slack));
  let value = NaN;
  for (let spare = slack / 8; isNaN(value) && spare <= 8 * slack; spare *= 8) {
    const guess = min(rough + spare, sketch.range);
    lanes.limit = f64x2.mul(f64x2.splat(active.toLimit(guess)), margins());
    const found = active.toValue(f64x2.extract_lane(sweep(false), 0), lanes.query, item);
    if (found <= guess || cutoff <= guess) value = found;
  }
  lanes.isGuided = false;
  return value;
}
