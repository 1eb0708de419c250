// A sketch is a table in small integers, for several items at once. It gives lower bounds so close to
// the values that few items but the winners need an exact sweep.
//
// Samples are scaled so that a chosen distance, the range, nearly fills a lane, and are rounded. By
// the triangle inequality, that lengthens a path by no more than the norm of its rounding errors,
// the slack. All else can only lower a total: numbers wrap around or saturate, and bands are wider.
import { the } from "../norms";
import { active } from "../sweeps/active";
import { HEIGHT, lanes } from "../sweeps/lanes";
import { reach, Series } from "../sweeps/series";
import { vectorsFor } from "./grains";
import { guide, RUN_BYTES } from "./guide";
import { sweep, tables } from "./strips";

/** What the floats may round, in units. */
const FLOAT_ERROR = 0.001;
/** The greatest share of the range that the slack may take, for a sketch to be of use. */
const MAX_SLACK = 0.25;
/** With no two samples more units apart, four fine costs cannot wrap a dead cell around to life. */
const MAX_SPREAD = 23000;
const MAX_RESTS_BYTES = 32 << 20;

export class sketch {
  static memory: usize;
  /** As distances: the range, the slack, a unit, and how far off one difference may be. */
  static range: f64;
  static slack: f64;
  static unit: f64;
  static error: f64;

  /** An item's distance by the last sketch, which is infinite only if the true one is past the range. */
  static distance<Grain>(item: Series, lane: i32): f64 {
    const grain = the<Grain>();
    const total = grain.load(tables.row + 16 * (item.length - 1) + grain.laneBytes * lane);
    if (total >= grain.dead) return Infinity;
    return active.toDistance(max(f64(total) - guide.origin, 0)) * sketch.unit;
  }
}

function restsBytes(samples: f64, columns: f64): f64 {
  return 16 * ceil(samples / HEIGHT) * columns;
}

/** The size of `sketch.memory`, given the query's shape and the longest item's length. */
export function sketchBytes(samples: f64, channels: f64, longest: f64, hasRests: bool): f64 {
  const tablesBytes = 16 * (channels + 3) * (samples + longest + 3 * HEIGHT);
  return tablesBytes + (hasRests ? min(restsBytes(samples, longest), MAX_RESTS_BYTES) : 0);
}

/** Writes a series in the order that it is swept, with these bytes from vector to vector. */
function lay<Grain>(series: Series, scale: f64, bias: f64, to: usize, vectorBytes: i32): void {
  const perLane = the<Grain>().laneBytes / 2;
  const most = f64x2.splat(f64(1 << 40));
  let step = vectorBytes * vectorsFor<Grain>(series.planeCount);
  if (the<Grain>().isFine) {
    to += step * (series.length - 1);
    step = -step;
  }
  for (let c = 0; c < series.planeCount; c++) {
    const last = series.end + c * series.stride;
    let sample = series.start + c * series.stride;
    let at = to + vectorBytes * (c / perLane) + 2 * (c % perLane);
    // An odd length writes one position too many, for which there is room at either end.
    do {
      // Clamping brings no samples further apart. A float near 1.5 × 2⁵² has no bits below the point.
      const scaled = f64x2.mul(v128.load(sample), f64x2.splat(scale));
      const clamped = f64x2.pmin(f64x2.pmax(scaled, f64x2.neg(most)), most);
      const rounded = f64x2.add(clamped, f64x2.splat(f64(3 << 51) + bias));
      v128.store16_lane(at, rounded, 0);
      v128.store16_lane(at + step, rounded, 4);
      at += 2 * step;
    } while ((sample += 16) <= last);
  }
}

/** Lays out the query and the items. Lanes that no item takes get the last one. */
function layAll<Grain>(items: usize, count: i32, columns: i32, steps: f64): void {
  const scale = steps / sketch.unit;
  const query = lanes.query;
  const laneBytes = the<Grain>().laneBytes;
  const vectors = vectorsFor<Grain>(query.planeCount);
  const step = laneBytes * vectors;
  const copies = (tables.copies = -query.length & (HEIGHT - 1));
  const strips = (query.length + copies) / HEIGHT;
  tables.ys = sketch.memory + 16 * vectors;
  tables.xs = tables.ys + 16 * vectors * (columns + 1);
  guide.runs = tables.xs + 16 * vectors * (strips + 1);
  tables.weights = guide.runs + RUN_BYTES * strips + 16 * (query.length + HEIGHT);
  tables.row = tables.weights + 16 * (columns + HEIGHT + 1);
  // An odd channel out shares its lane with zeros.
  if (the<Grain>().isFine) memory.fill(tables.ys, 0, guide.runs - tables.ys);

  const firstRow = tables.xs + copies * step;
  // Half a unit is added to the query, so that the shift of a coarse difference rounds.
  lay<Grain>(query, scale, floor(steps / 2), firstRow, laneBytes);
  for (let at = tables.xs; at < firstRow; at += step) memory.copy(at, firstRow, step);
  for (let k = 0; k < 16 / laneBytes; k++)
    lay<Grain>(
      load<Series>(items + 4 * min(k, count - 1)),
      scale,
      0,
      tables.ys + laneBytes * k,
      16,
    );
}

/** The distance across the box that holds all samples of the query and the items. */
function spread(items: usize, count: i32): f64 {
  let total: f64 = 0;
  for (let c = 0; c < lanes.query.channels; c++) {
    let greatest = f64x2.splat(-Infinity);
    let least = f64x2.splat(Infinity);
    for (let k = 0; k <= count; k++) {
      const series = k < count ? load<Series>(items + 4 * k) : lanes.query;
      const last = series.end + c * series.stride;
      for (let at = series.start + c * series.stride; at <= last; at += 16) {
        const samples = v128.load(min(at, last - 8));
        greatest = f64x2.pmax(greatest, samples);
        least = f64x2.pmin(least, samples);
      }
    }
    const high = max(f64x2.extract_lane(greatest, 0), f64x2.extract_lane(greatest, 1));
    total += active.toTotal(high - min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1)));
  }
  return active.toDistance(total);
}

/** A cost in each lane, rounded down, and kept small enough to add to a dead cell. */
function toUnits<Grain>(cost: f64): v128 {
  return the<Grain>().splat(u32(min(cost / active.toTotal(sketch.unit), the<Grain>().dead / 4)));
}

/** Sketches up to a vector's worth of items. Tells whether their size and scale allow it. */
export function sketchItems<Grain>(items: usize, count: i32, range: f64): bool {
  const query = lanes.query;
  const grain = the<Grain>();
  let columns = 0;
  let firstTrack = 0;
  let lastTrack = 0;
  for (let k = 0; k < count; k++) {
    const item = load<Series>(items + 4 * k);
    columns = max(columns, item.length);
    firstTrack = min(firstTrack, -reach(item, query));
    lastTrack = max(lastTrack, reach(query, item));
  }
  if (grain.isFine && restsBytes(query.length, columns) > MAX_RESTS_BYTES) return false;

  // Two samples are each rounded to a step, and a coarse difference then to a whole unit.
  const steps = grain.isFine ? 1 : f64(1 << active.fractionBits);
  const error = 1 / steps + (steps > 1 ? 0.5 : 0) + FLOAT_ERROR;
  const slack = error * active.toDistance(f64(query.length + columns) * query.channels);
  const greatestLive = f64(grain.dead - 1);
  let unit = range / (active.toDistance(greatestLive) - slack);
  if (grain.isFine) unit = max(unit, spread(items, count) / MAX_SPREAD);
  if (!(unit > 1e-100 && slack * unit < MAX_SLACK * range)) return false;

  sketch.range = range;
  sketch.slack = slack * unit;
  sketch.unit = unit;
  sketch.error = error * unit;
  guide.origin = max(greatestLive - ceil(active.toTotal(range / unit + slack)), 0);
  tables.toll = toUnits<Grain>(active.toll);
  layAll<Grain>(items, count, columns, steps);
  if (active.isWeighted) {
    for (let k = firstTrack - HEIGHT + 1; k < lastTrack + HEIGHT; k++)
      v128.store(tables.weights + 16 * k, toUnits<Grain>(active.weight(abs(k), columns)));
  }
  sweep<Grain>(columns, firstTrack, lastTrack);
  return true;
}
