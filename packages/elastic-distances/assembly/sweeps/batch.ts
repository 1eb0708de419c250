// A query against a list of items, by whichever sweep is cheapest.
import { Coarse, Fine } from "../sketch/grains";
import { sketch, sketchBytes, sketchItems } from "../sketch/sketch";
import { active } from "./active";
import { lanes, setItems } from "./lanes";
import { guidedValue, laneValues, margins } from "./live";
import { Series } from "./series";

const COARSE_LANES = 8;
const FINE_LANES = 4;
/** In a narrower band, envelopes bound the total about as well as a sketch. */
const MIN_SKETCHED_TRACKS = 16;
/** In a smaller table, a guide saves less than it costs. */
const MIN_GUIDED_SAMPLES = 256;
/** The estimate of a total rests on a few points, and may fall short. */
const RANGE_MARGIN = 1.2;
/** How much of the estimate goes into an item's rank, beside its bound. */
const ESTIMATE_SHARE = 0.03;

/** Takes items k and k + 1 of a list of addresses. The last of an odd count fills both lanes. */
function takeItems(items: usize, k: i32, count: i32): void {
  setItems(load<Series>(items + 4 * k), load<Series>(items + 4 * min(k + 1, count - 1)));
}

/** Whether the rule is of one of the two forms that a sketch knows. */
function hasSketch(): bool {
  return active.hasBounds || active.hasSkips;
}

/** Whether a fine sketch should guide the query's sweeps. It would stray outside a window. */
function isGuided(): bool {
  const query = lanes.query;
  const isLarge = query.samples * query.channels >= MIN_GUIDED_SAMPLES;
  return active.hasBounds && isLarge && 2 * query.radius >= query.samples;
}

/** The memory that `setScreen` needs, given the longest item's length. */
export function screenBytes(longest: f64): f64 {
  const query = lanes.query;
  return hasSketch() ? sketchBytes(query.samples, query.channels, longest, isGuided()) : 0;
}

export function setScreen(memory: usize): void {
  sketch.memory = memory;
}

/** How many items `screenItems` takes under this cutoff, or 0 if it is of no use. */
export function screenLanes(cutoff: f64): i32 {
  const query = lanes.query;
  // With two channels to a lane, a fine sketch takes no longer than a coarse one.
  if (isGuided() && query.channels > 1) return FINE_LANES;
  const isWide = min(query.radius, query.samples) >= MIN_SKETCHED_TRACKS / 2;
  return hasSketch() && isWide && cutoff < Infinity ? COARSE_LANES : 0;
}

/** A distance that the items' values are unlikely to pass, or 0 if tolls leave few cells live. */
function likelyRange(items: usize, count: i32): f64 {
  let totals = f64x2.splat(0);
  for (let k = 0; k < count; k += 2) {
    takeItems(items, k, count);
    totals = f64x2.pmax(totals, active.estimate());
  }
  const total = RANGE_MARGIN * max(f64x2.extract_lane(totals, 0), f64x2.extract_lane(totals, 1));
  return total < active.toll * lanes.query.samples ? 0 : active.toDistance(total);
}

function screen<Grain>(items: usize, count: i32, range: f64, bounds: usize): bool {
  if (!sketchItems<Grain>(items, count, range)) return false;
  for (let k = 0; k < count; k++) {
    const item = load<Series>(items + 4 * k);
    const least = min(sketch.distance<Grain>(item, k) - sketch.slack, range);
    store<f64>(
      bounds + 8 * k,
      least > 0 ? active.toValue(active.toTotal(least), lanes.query, item) : 0,
    );
  }
  return true;
}

/**
 * Writes a lower bound for each item, which for most that are past the cutoff is past it too.
 * Tells whether it did, which it does not where that would be of no use.
 */
export function screenItems(items: usize, count: i32, cutoff: f64, bounds: usize): bool {
  // An item past the range gets it as its bound, so it must be past the cutoff.
  const range =
    cutoff < Infinity
      ? active.toDistance(active.toLimit(cutoff)) * (1 + 1e-9)
      : likelyRange(items, count);
  return screenLanes(cutoff) == FINE_LANES
    ? screen<Fine>(items, count, range, bounds)
    : screen<Coarse>(items, count, range, bounds);
}

/** The value of the item in a lane of the last screen, which was fine. */
export function compareScreened(item: usize, lane: i32, cutoff: f64): f64 {
  const series = changetype<Series>(item);
  const value = guidedValue(series, lane, cutoff);
  if (!isNaN(value)) return value;
  setItems(series, series);
  return f64x2.extract_lane(laneValues(cutoff), 0);
}

/** Writes the query's value against each item. `values` has room for a whole number of vectors. */
export function compareItems(items: usize, count: i32, cutoff: f64, values: usize): void {
  const mayGuide = cutoff == Infinity && isGuided();
  for (const end = items + 4 * count; items < end; items += 4 * FINE_LANES) {
    const group = min(i32(end - items) / 4, FINE_LANES);
    if (mayGuide && group > 2 && sketchItems<Fine>(items, group, likelyRange(items, group))) {
      for (let k = 0; k < group; k++)
        store<f64>(values + 8 * k, compareScreened(load<usize>(items + 4 * k), k, cutoff));
    } else {
      for (let k = 0; k < group; k += 2) {
        takeItems(items, k, group);
        v128.store(values + 8 * k, laneValues(cutoff));
      }
    }
    values += 8 * FINE_LANES;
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
