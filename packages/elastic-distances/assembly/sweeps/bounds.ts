// What can be known of the two lanes' totals without their tables.
//
// A series' envelope is its greatest and least sample within a radius of each position. A path
// meets every sample of the other series, and each meeting costs at least that sample's distance
// to the envelope (LB_Keogh). The sums from each row or column on bound the rest of any path.
// Every path ends at the two last samples, so their own cost stands in for the last position's.
import { the } from "../norms";
import { fill, HEIGHT, lanes } from "./lanes";
import { Series } from "./series";

const ESTIMATE_POINTS: u64 = 32;

/** The greatest sample so far, and the negated least: one comparison keeps both. */
function widen(extremes: v128, samples: usize, position: i32, length: i32): v128 {
  const sample = load<f64>(samples + 8 * max(0, min(position, length - 1)));
  return f64x2.pmax(extremes, f64x2(sample, -sample));
}

/**
 * Gives a series an envelope: an upper and a lower float for each sample of each channel.
 *
 * The windows of 2r + 1 successive positions share one sample, so a pass from it in each direction
 * serves them all.
 */
export function addEnvelope(series: Series, radius: i32, memory: usize): void {
  const length = series.samples;
  const r = min(radius, length - 1);
  series.envelope = memory;
  for (let c = 0; c < series.channels; c++, memory += 16 * length) {
    const samples = series.start + c * series.stride;
    for (let from = 0; from < length; from += 2 * r + 1) {
      let extremes = f64x2.splat(-Infinity);
      for (let i = from + 2 * r; i >= from; i--) {
        extremes = widen(extremes, samples, i - r, length);
        if (i < length) v128.store(memory + 16 * i, extremes);
      }
      extremes = f64x2.splat(-Infinity);
      for (let i = from, to = min(from + 2 * r + 1, length); i < to; i++) {
        extremes = widen(extremes, samples, i + r, length);
        const both = f64x2.pmax(extremes, v128.load(memory + 16 * i));
        v128.store(memory + 16 * i, f64x2.mul(both, f64x2(1, -1)));
      }
    }
  }
}

class Envelope {
  /** The price of each lane's sample against the envelope's entry at that lane's address. */
  @inline static price<Norm>(samples: v128, first: usize, second: usize): v128 {
    const upper = v128.shuffle<f64>(v128.load(first), v128.load(second), 0, 2);
    const lower = v128.shuffle<f64>(v128.load(first), v128.load(second), 1, 3);
    return Envelope.priceBetween<Norm>(samples, upper, lower);
  }

  /** The same, against one entry for both lanes. */
  @inline static priceShared<Norm>(samples: v128, entry: usize): v128 {
    return Envelope.priceBetween<Norm>(
      samples,
      v128.load64_splat(entry),
      v128.load64_splat(entry, 8),
    );
  }

  @inline static priceBetween<Norm>(samples: v128, upper: v128, lower: v128): v128 {
    return the<Norm>().price(f64x2.sub(samples, f64x2.pmin(f64x2.pmax(samples, lower), upper)));
  }
}

/** How many positions the query and both items have before their last. */
function sharedSamples(): i32 {
  return min(lanes.query.samples, min(lanes.first.samples, lanes.second.samples)) - 1;
}

/** What channel `c` adds to each lane's last cell. */
function lastCost<Norm>(c: i32): v128 {
  const x = v128.load64_splat(lanes.query.end + c * lanes.query.stride);
  const y = lanes.load(
    lanes.first.end + c * lanes.first.stride,
    lanes.second.end + c * lanes.second.stride,
  );
  return the<Norm>().price(f64x2.sub(x, y));
}

/** Fills in the lanes' rests over the shared positions, and bounds the totals. */
export function fillRests<Norm>(): v128 {
  const query = lanes.query;
  const first = lanes.first;
  const second = lanes.second;
  const shared = sharedSamples();
  const rowRests = lanes.rowRests;
  const columnRests = lanes.columnRests;
  fill(rowRests + 16 * shared, rowRests + 16 * (query.samples + HEIGHT), 0);
  fill(columnRests + 16 * shared, columnRests + 16 * (lanes.columns + 1), 0);
  for (let c = 0; c < query.channels; c++) {
    const x = query.start + c * query.stride;
    const y0 = first.start + c * first.stride;
    const y1 = second.start + c * second.stride;
    const aroundX = query.envelope + 16 * c * query.samples;
    const aroundY0 = first.envelope + 16 * c * first.samples;
    const aroundY1 = second.envelope + 16 * c * second.samples;
    let rows = lastCost<Norm>(c);
    let columns = rows;
    for (let i = shared - 1; i >= 0; i--) {
      const at = 16 * i;
      const xs = v128.load64_splat(x + 8 * i);
      const ys = lanes.load(y0 + 8 * i, y1 + 8 * i);
      rows = f64x2.add(rows, Envelope.price<Norm>(xs, aroundY0 + at, aroundY1 + at));
      columns = f64x2.add(columns, Envelope.priceShared<Norm>(ys, aroundX + at));
      if (c == 0) {
        v128.store(rowRests + at, rows);
        v128.store(columnRests + at, columns);
      } else {
        v128.store(rowRests + at, f64x2.add(rows, v128.load(rowRests + at)));
        v128.store(columnRests + at, f64x2.add(columns, v128.load(columnRests + at)));
      }
    }
  }
  return f64x2.pmax(v128.load(rowRests), v128.load(columnRests));
}

/** Bounds the totals by the query's envelope alone, which is quicker than `fillRests`. */
export function quickBound<Norm>(): v128 {
  const query = lanes.query;
  const shared = sharedSamples();
  let sum = f64x2.splat(0);
  for (let c = 0; c < query.channels; c++) {
    let y0 = lanes.first.start + c * lanes.first.stride;
    let y1 = lanes.second.start + c * lanes.second.stride;
    sum = f64x2.add(sum, lastCost<Norm>(c));
    let entry = query.envelope + 16 * c * query.samples;
    for (const end = entry + 16 * shared; entry < end; entry += 16, y0 += 8, y1 += 8) {
      sum = f64x2.add(sum, Envelope.priceShared<Norm>(lanes.load(y0, y1), entry));
    }
  }
  return sum;
}

/** A guess at the totals with no warping, from a few evenly spread points. */
export function estimate<Norm>(): v128 {
  const query = lanes.query;
  const first = lanes.first;
  const second = lanes.second;
  let sum = f64x2.splat(0);
  for (let c = 0; c < query.channels; c++) {
    const x = query.start + c * query.stride;
    const y0 = first.start + c * first.stride;
    const y1 = second.start + c * second.stride;
    const n: u64 = query.samples;
    const m0: u64 = first.samples;
    const m1: u64 = second.samples;
    for (let k: u64 = 0; k < ESTIMATE_POINTS; k++) {
      const y = lanes.load(
        y0 + 8 * usize((k * m0) / ESTIMATE_POINTS),
        y1 + 8 * usize((k * m1) / ESTIMATE_POINTS),
      );
      const difference = f64x2.sub(v128.load64_splat(x + 8 * usize((k * n) / ESTIMATE_POINTS)), y);
      sum = f64x2.add(sum, the<Norm>().price(difference));
    }
  }
  return f64x2.mul(sum, f64x2.splat(f64(query.samples) / f64(ESTIMATE_POINTS)));
}
