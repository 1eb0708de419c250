// What every measure's kernel exports, beside its own `configure`. Series cross as addresses.
import { active } from "./active";
import * as bounds from "./bounds";
import * as diagonals from "./diagonals";
import * as lanes from "./lanes";
import * as pair from "./pair";
import * as path from "./path";
import { Series } from "./series";

export {
  compareItems,
  compareScreened,
  rankItems,
  screenBytes,
  screenItems,
  screenLanes,
  setScreen,
} from "./batch";
export { queryBytes } from "./lanes";

function at(address: usize): Series {
  return changetype<Series>(address);
}

export function hasBounds(): bool {
  return active.hasBounds;
}

export function seriesBytes(samples: f64, channels: f64): f64 {
  return f64(offsetof<Series>()) + 8 * (samples + 1) * (channels + f64(active.hasSkips));
}

/** Completes a series whose channels are in place. */
export function prepare(
  address: usize,
  samples: i32,
  channels: i32,
  radius: i32,
  scale: f64,
): void {
  const series = at(address);
  series.samples = samples;
  series.channels = channels;
  series.stride = 8 * (samples + 1);
  series.radius = radius;
  series.scale = scale;
  series.envelope = 0;
  active.fillSkips(series);
}

export function tableBytes(a: usize, b: usize): usize {
  return diagonals.tableBytes(at(a), at(b));
}

export function comparePair(a: usize, b: usize, cutoff: f64, memory: usize): f64 {
  return pair.comparePair(at(a), at(b), cutoff, memory);
}

export function pathBytes(a: usize, b: usize): f64 {
  return path.pathBytes(at(a), at(b));
}

export function findPath(a: usize, b: usize, pairs: usize, memory: usize): i32 {
  return path.findPath(at(a), at(b), pairs, memory);
}

export function setQuery(query: usize, longest: i32, memory: usize): void {
  lanes.setQuery(at(query), longest, memory);
}

export function addEnvelope(series: usize, radius: i32, memory: usize): void {
  bounds.addEnvelope(at(series), radius, memory);
}
