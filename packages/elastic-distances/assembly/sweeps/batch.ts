import { active } from "./active";
import { reach, Series, withMargin } from "./series";
import { HEIGHT, lanes, Track, TRACK_BYTES } from "./strips";

/** The lengths of the items that the tracks were laid for. */
let laidFirst: i32;
let laidSecond: i32;

/** The memory that `setQuery` needs, given the length of the longest item. */
export function queryBytes(samples: f64, longest: f64): f64 {
  return 16 * (longest + 3) + f64(TRACK_BYTES) * (samples + longest + 2 * HEIGHT + 1);
}

export function setQuery(query: Series, longest: i32, memory: usize): void {
  lanes.query = query;
  lanes.row = memory + 16;
  const rowEnd = lanes.row + 16 * (longest + 2);
  for (let at = memory; at < rowEnd; at += 16) v128.store(at, f64x2.splat(Infinity));
  lanes.tracks = rowEnd + TRACK_BYTES * (query.samples + HEIGHT);
  laidFirst = 0;
}

function layLane(item: Series, lane: usize): void {
  const query = lanes.query;
  const firstTrack = -reach(item, query);
  const lastTrack = reach(query, item);
  for (let k = lanes.firstTrack - HEIGHT + 1; k < lanes.lastTrack + HEIGHT; k++) {
    const at = changetype<usize>(lanes.track(k)) + 8 * lane;
    store<f64>(at, k >= firstTrack && k <= lastTrack ? 0 : Infinity, offsetof<Track>("wall"));
    store<f64>(at, active.toll * abs(item.samples - query.samples - k), offsetof<Track>("tolls"));
    if (!active.isWeighted) continue;
    store<f64>(
      at,
      active.weight(abs(k), max(query.samples, item.samples)),
      offsetof<Track>("weight"),
    );
  }
}

function setItems(first: Series, second: Series): void {
  const query = lanes.query;
  lanes.first = first;
  lanes.second = second;
  active.scale = f64x2(max(query.scale, first.scale), max(query.scale, second.scale));
  if (first.samples == laidFirst && second.samples == laidSecond) return;

  laidFirst = first.samples;
  laidSecond = second.samples;
  lanes.firstTrack = -max(reach(first, query), reach(second, query));
  lanes.lastTrack = max(reach(query, first), reach(query, second));
  lanes.firstSharedTrack = -min(reach(first, query), reach(second, query));
  lanes.lastSharedTrack = min(reach(query, first), reach(query, second));
  layLane(first, 0);
  layLane(second, 1);
}

/** Makes a cell of the kept row infinite if it is dead in both lanes, and tells whether it was. */
function drop(i: i32, j: i32): bool {
  const slot = lanes.row + 16 * j;
  const best = f64x2.add(v128.load(slot), lanes.track(j - i).tolls);
  if (v128.any_true(f64x2.le(best, lanes.limit))) return false;
  v128.store(slot, f64x2.splat(Infinity));
  return true;
}

/** Drops dead cells from both ends of row `i`, and tells whether any are left. */
function trim(i: i32): bool {
  let first = lanes.firstLive;
  let last = lanes.lastLive;
  while (first <= last && drop(i, first)) first++;
  while (first < last && drop(i, last)) last--;
  lanes.firstLive = first;
  lanes.lastLive = last;
  return first <= last;
}

/** The last cell of each lane's table, or any number past the limit. */
function sweepLanes(): v128 {
  const rows = lanes.query.length;
  v128.store(lanes.row - 16, f64x2.splat(0));
  lanes.firstLive = lanes.lastLive = -1;
  let farthest = 0;
  for (let i = 0; i < rows; i += HEIGHT) {
    active.sweepStrip(i);
    farthest = max(farthest, lanes.lastLive);
    if (i + HEIGHT < rows && !trim(i + HEIGHT - 1)) {
      clearRow(farthest);
      return f64x2.splat(Infinity);
    }
  }
  const lastCells = f64x2(
    load<f64>(lanes.row + 16 * (lanes.first.length - 1)),
    load<f64>(lanes.row + 16 * (lanes.second.length - 1), 8),
  );
  clearRow(farthest);
  return lastCells;
}

function clearRow(last: i32): void {
  const infinity = f64x2.splat(Infinity);
  for (let at = lanes.row, end = at + 16 * last; at <= end; at += 16) v128.store(at, infinity);
}

/** Writes to `values` the query's value against each of the series whose addresses are at `items`. */
export function compareItems(items: usize, count: i32, cutoff: f64, values: usize): void {
  const query = lanes.query;
  const limit = active.toLimit(cutoff);
  for (let k = 0; k < count; k += 2) {
    const next = min(k + 1, count - 1);
    const first = load<Series>(items + 4 * k);
    const second = load<Series>(items + 4 * next);
    setItems(first, second);
    lanes.limit = f64x2(withMargin(limit, query, first), withMargin(limit, query, second));
    const lastCells = sweepLanes();
    store<f64>(values + 8 * k, active.toValue(f64x2.extract_lane(lastCells, 0), query, first));
    store<f64>(values + 8 * next, active.toValue(f64x2.extract_lane(lastCells, 1), query, second));
  }
}
