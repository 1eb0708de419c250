// The banded LCSS of two lists of intervals. Row i matches column j when |i − j| ≤ radius and
// their intervals meet in every channel.
//
// With L(i, j) the length for the first i rows and j columns, a row of the table is a word `level`
// whose bit j is 0 where L rises from column j to the next (Crochemore et al., 2001):
//
//   sum   = level + (level & matches)
//   level = sum | (level & ~matches)
//
// The columns are taken in blocks of 64, each against the rows whose band reaches it, so that
// `level` stays in a register. The carry out of a row's sum waits in a byte for the next block.
//
// A row that matches nothing changes nothing. So a run visits only the rows in the bit set `live`,
// and notes in `kept` those that matched: the live rows for any narrower intervals.

import { BLOCK, INDEX_BYTES, indexBlock, Matches } from "./matches";

const EVEN_BITS = u64.MAX_VALUE / 3;

let rows = 0;
let columns = 0;
let channels = 0;
let radius = 0;
// The ends of the intervals, as f64, one channel after another.
let rowLows: usize = 0;
let rowHighs: usize = 0;
let columnLows: usize = 0;
let columnHighs: usize = 0;
// For each block and then each channel; 0 if the columns have none.
let columnIndex: usize = 0;
let carries: usize = 0;
let steps: f64 = 0;

export function setRows(
  count: i32,
  channelCount: i32,
  lows: usize,
  highs: usize,
  bytes: usize,
): void {
  rows = count;
  channels = channelCount;
  rowLows = lows;
  rowHighs = highs;
  carries = bytes;
}

export function setColumns(count: i32, window: i32, lows: usize, highs: usize, index: usize): void {
  columns = count;
  radius = window;
  columnLows = lows;
  columnHighs = highs;
  columnIndex = index;
}

export function indexBytes(count: i32, channelCount: i32): f64 {
  return <f64>((count + BLOCK - 1) / BLOCK) * channelCount * INDEX_BYTES;
}

export function buildIndex(
  count: i32,
  channelCount: i32,
  lows: usize,
  highs: usize,
  index: usize,
): void {
  for (let start = 0; start < count; start += BLOCK) {
    for (let channel = 0; channel < channelCount; channel++, index += INDEX_BYTES) {
      const offset = (channel * count + start) << 3;
      indexBlock(lows + offset, highs + offset, min(BLOCK, count - start), index);
    }
  }
}

/**
 * Gives each live row the interval that its sample spans under some lines, each an x, a y and a
 * slope. It takes two rows at a time, so it may write one value past the end of a channel.
 */
export function project(samples: usize, lines: usize, lineCount: i32, live: usize): void {
  const lows = rowLows;
  const highs = rowHighs;
  const linesEnd = lines + lineCount * 24;
  for (let channel = 0; channel < channels; channel++) {
    for (let base = 0; base < rows; base += 64) {
      const bits = load<u64>(live + (base >> 3));
      for (let twos = (bits | (bits >> 1)) & EVEN_BITS; twos; twos &= twos - 1) {
        const at = (channel * rows + base + <i32>ctz(twos)) << 3;
        const sample = v128.load(samples + at);
        let low = f64x2.splat(Infinity);
        let high = f64x2.splat(-Infinity);
        for (let line = lines; line < linesEnd; line += 24) {
          const run = f64x2.sub(sample, v128.load64_splat(line));
          const value = f64x2.add(
            v128.load64_splat(line, 8),
            f64x2.mul(v128.load64_splat(line, 16), run),
          );
          low = f64x2.pmin(value, low);
          high = f64x2.pmax(value, high);
        }
        v128.store(lows + at, low);
        v128.store(highs + at, high);
      }
    }
  }
}

class Row {
  /** The columns from `from` to `to` that a row matches in a channel, as bits of the block at `start`. */
  @inline static matches(channel: i32, row: i32, start: i32, from: i32, to: i32): u64 {
    const low = load<f64>(rowLows + ((channel * rows + row) << 3));
    const high = load<f64>(rowHighs + ((channel * rows + row) << 3));
    const offset = (channel * columns + from) << 3;
    return columnIndex
      ? Matches.lookUp(low, high, columnIndex + ((start >> 6) * channels + channel) * INDEX_BYTES)
      : Matches.scan(low, high, columnLows + offset, columnHighs + offset, to - from) <<
          (from - start);
  }
}

/**
 * Runs one block of columns, and gives what it adds to the length. A `trace` receives three words
 * a row: its matches, where L rises along it, and where L rises from the row before.
 */
export function sweep(start: i32, live: usize, kept: usize, trace: usize): i32 {
  const end = min(start + BLOCK, columns);
  const firstRow = max(0, start - radius);
  const endRow = min(rows, end + radius);
  let level: u64 = ~0;
  for (let base = firstRow & ~63; base < endRow; base += 64) {
    let pending = load<u64>(live + (base >> 3));
    pending &= ((<u64>~0) << max(firstRow - base, 0)) & ((<u64>~0) >> max(base + 64 - endRow, 0));
    steps += <f64>popcnt(pending) + 1;
    let matched: u64 = 0;
    for (; pending; pending &= pending - 1) {
      const row = base + <i32>ctz(pending);
      const from = max(start, row - radius);
      const to = min(end, row + radius + 1);
      let matches = ((<u64>~0) >> (BLOCK - (to - from))) << (from - start);
      matches &= Row.matches(0, row, start, from, to);
      for (let channel = 1; channel < channels && matches; channel++) {
        matches &= Row.matches(channel, row, start, from, to);
      }
      matched |= (<u64>(matches != 0)) << row;

      const taken = level & matches;
      const sum = level + taken + load<u8>(carries + row);
      const carried = taken | (level & ~sum);
      store<u8>(carries + row, carried >> 63);
      level = sum | (level & ~matches);

      if (trace) {
        store<u64>(trace + row * 24, matches);
        store<u64>(trace + row * 24, ~level, 8);
        store<u64>(trace + row * 24, carried, 16);
      }
    }
    store<u64>(kept + (base >> 3), load<u64>(kept + (base >> 3)) | matched);
  }
  return <i32>popcnt(~level);
}

/** The length of the LCSS or, once that is sure to be under `needed`, a bound that is under it too. */
export function count(needed: i32, live: usize, kept: usize): i32 {
  memory.fill(carries, 0, rows);
  memory.fill(kept, 0, ((rows + 63) >> 6) << 3);
  steps = 0;
  const reach = min(columns, rows + radius);
  let length = 0;
  for (let start = 0; start < reach; start += BLOCK) {
    if (length + reach - start < needed) return length + reach - start;
    length += sweep(start, live, kept, 0);
  }
  return length;
}

/** The work of the last `count`, in rows run against a block. */
export function lastSteps(): f64 {
  return steps;
}
