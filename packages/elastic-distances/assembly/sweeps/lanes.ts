// One query against two items, one in each lane of a vector.
import { guide } from "../sketch/guide";
import { active } from "./active";
import { reach, Series } from "./series";

/** The rows in a strip. */
export const HEIGHT = 4;

/** What the cells with one value of j − i share. */
@unmanaged
export class Track {
  /** 0 inside the band and infinite outside it. */
  wall: v128;
  weight: v128;
  /** The tolls of the steps that lead to the last cell's track. */
  tolls: v128;
}

export const TRACK_BYTES: usize = offsetof<Track>();

export class lanes {
  static query: Series = changetype<Series>(0);
  static first: Series = changetype<Series>(0);
  static second: Series = changetype<Series>(0);
  /** The length of the longer item. */
  static columns: i32;
  /** The address of column 0 of the woven items, and the bytes in a column. See `weave`. */
  static woven: usize;
  static columnBytes: usize;

  /** The address of column 0 in the last row swept. Outside its live part, it is infinite. */
  static row: usize;
  static firstLive: i32;
  static lastLive: i32;
  static limit: v128;

  /** Whether these two arrays hold the least that the rows, and the columns, from each on add. */
  static hasRests: bool;
  static rowRests: usize;
  static columnRests: usize;

  /** Whether `guide` holds the rests instead, tolls included. Both lanes then have one item. */
  static isGuided: bool;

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

  @inline static column(j: i32): usize {
    return lanes.woven + j * lanes.columnBytes;
  }

  /** A number from each of two addresses. */
  @inline static load(first: usize, second: usize): v128 {
    return v128.shuffle<f64>(v128.load64_splat(first), v128.load64_splat(second), 0, 2);
  }

  /** Whether a path from cell (i, j), with its tolls added, can end within either lane's limit. */
  @inline static isLive(cell: v128, i: i32, j: i32): bool {
    if (lanes.isGuided) {
      cell = f64x2.add(cell, f64x2.splat(guide.rest(u32(i) / HEIGHT, j)));
    } else if (lanes.hasRests) {
      const rows = v128.load(lanes.rowRests + 16 * i, 16);
      cell = f64x2.add(cell, f64x2.pmax(rows, v128.load(lanes.columnRests + 16 * j, 16)));
    }
    return v128.any_true(f64x2.le(cell, lanes.limit));
  }
}

/** The lengths of the items that the tracks were laid for. */
let laidFirst: i32;
let laidSecond: i32;
let laidToll: f64;

/** The memory that `setQuery` needs, given the query's shape and the longest item's length. */
export function queryBytes(samples: f64, channels: f64, longest: f64): f64 {
  const wovenBytes = 16 * (channels + 1) * (longest + 2);
  return wovenBytes + f64(32 + TRACK_BYTES) * (samples + longest + 2 * HEIGHT + 1);
}

export function setQuery(query: Series, longest: i32, memory: usize): void {
  lanes.query = query;
  lanes.columnBytes = 16 * query.planeCount;
  lanes.woven = memory + lanes.columnBytes;
  lanes.row = lanes.column(longest + 1) + 16;
  lanes.columnRests = lanes.row + 16 * (longest + 1);
  lanes.rowRests = lanes.columnRests + 16 * (longest + 1);
  lanes.tracks = lanes.rowRests + (16 + TRACK_BYTES) * (query.samples + HEIGHT);
  fill(lanes.row - 16, lanes.columnRests, Infinity);
  laidFirst = 0;
}

export function fill(from: usize, to: usize, value: f64): void {
  for (; from < to; from += 16) v128.store(from, f64x2.splat(value));
}

export function setItems(first: Series, second: Series): void {
  const scale = lanes.query.scale;
  lanes.first = first;
  lanes.second = second;
  lanes.columns = max(first.length, second.length);
  active.scale = f64x2(max(scale, first.scale), max(scale, second.scale));
}

/**
 * Copies the items so that a column, from −1 on, is one run of vectors: a vector for each plane.
 * Past the shorter item's end its lane holds any bits, which reach none of its own cells.
 */
export function weave(): void {
  const step = lanes.columnBytes;
  const end = lanes.column(lanes.columns);
  for (let plane = 0; plane < lanes.query.planeCount; plane++) {
    let y0 = lanes.first.start - 8 + plane * lanes.first.stride;
    let y1 = lanes.second.start - 8 + plane * lanes.second.stride;
    for (let at = lanes.column(-1) + 16 * plane; at < end; at += step, y0 += 8, y1 += 8) {
      v128.store(at, lanes.load(y0, y1));
    }
  }
}

function layLane(item: Series, lane: usize): void {
  const query = lanes.query;
  const firstTrack = -reach(item, query);
  const lastTrack = reach(query, item);
  const endTrack = item.samples - query.samples;
  const longerLength = max(query.samples, item.samples);
  for (let k = lanes.firstTrack - HEIGHT + 1; k < lanes.lastTrack + HEIGHT; k++) {
    const at = changetype<usize>(lanes.track(k)) + 8 * lane;
    store<f64>(at, k >= firstTrack && k <= lastTrack ? 0 : Infinity, offsetof<Track>("wall"));
    store<f64>(at, laidToll * f64(abs(endTrack - k)), offsetof<Track>("tolls"));
    if (active.isWeighted)
      store<f64>(at, active.weight(abs(k), longerLength), offsetof<Track>("weight"));
  }
}

/** Lays the tracks for the two items, unless those of the last two will do. */
export function layTracks(): void {
  const query = lanes.query;
  const first = lanes.first;
  const second = lanes.second;
  const toll = lanes.isGuided ? 0 : active.toll;
  if (first.samples == laidFirst && second.samples == laidSecond && toll == laidToll) return;

  laidToll = toll;
  laidFirst = first.samples;
  laidSecond = second.samples;
  lanes.firstTrack = -max(reach(first, query), reach(second, query));
  lanes.lastTrack = max(reach(query, first), reach(query, second));
  lanes.firstSharedTrack = -min(reach(first, query), reach(second, query));
  lanes.lastSharedTrack = min(reach(query, first), reach(query, second));
  layLane(first, 0);
  layLane(second, 1);
}
