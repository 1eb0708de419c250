// One pair, along anti-diagonals. The cells with i + j = d depend only on diagonals d − 1 and
// d − 2, so two of them fill a vector. With b reversed, both series are read forwards.
//
// Only the latest cell of each track k = i − j is kept. Even and odd tracks have an array each,
// so a diagonal overwrites the one two before it in place, and reads the other array:
//
//     up = track k − 1      diagonal = track k      left = track k + 1
import { the } from "../norms";
import { active } from "./active";
import { reach, Series } from "./series";

export const DIAGONALS_PER_CALL = 16;

export class table {
  static a: Series = changetype<Series>(0);
  /** Reversed. */
  static b: Series = changetype<Series>(0);
  /** The tracks of the band. Beside each end lies one more, which stays infinite. */
  static firstTrack: i32;
  static lastTrack: i32;
  /** The tracks that may hold a cell within the cutoff. */
  static firstLive: i32;
  static lastLive: i32;
  /** The cell to reach. Those below it or to its right are left out. */
  static lastRow: i32;
  static lastColumn: i32;
  /** Four arrays: the cells of every other track, those of the rest, and the weights of each. */
  static arrays: usize;
  static arrayBytes: usize;

  @inline static slot(track: i32): usize {
    const rank = track - table.firstTrack + 1;
    return table.arrays + (rank & 1) * table.arrayBytes + 8 * (rank >> 1);
  }

  @inline static sampleA(i: i32): usize {
    return table.a.start + 8 * i;
  }

  @inline static sampleB(j: i32): usize {
    return table.b.planes + 8 * (table.b.length - 1 - j);
  }
}

function arrayBytes(a: Series, b: Series): usize {
  return 16 * ((reach(a, b) + reach(b, a)) / 4 + 2);
}

export function tableBytes(a: Series, b: Series): usize {
  return 4 * arrayBytes(a, b);
}

/** Reverses each plane in place. */
export function reverse(series: Series): void {
  for (let plane = 0; plane < series.planeCount; plane++) {
    let low = series.planes + plane * series.stride;
    for (let high = low + series.stride - 8; low < high; low += 8, high -= 8) {
      const sample = load<f64>(low);
      store<f64>(low, load<f64>(high));
      store<f64>(high, sample);
    }
  }
}

/** Starts an empty table in `tableBytes` of memory. It reverses b. */
export function openTable(a: Series, b: Series, memory: usize): void {
  reverse(b);
  table.a = a;
  table.b = b;
  table.firstTrack = -reach(a, b);
  table.lastTrack = reach(b, a);
  table.firstLive = table.lastLive = 0;
  table.lastRow = a.length - 1;
  table.lastColumn = b.length - 1;
  table.arrays = memory;
  table.arrayBytes = arrayBytes(a, b);
  active.scale = f64x2.splat(max(a.scale, b.scale));

  const toWeights = 2 * table.arrayBytes;
  for (let at = memory; at < memory + toWeights; at += 8) store<f64>(at, Infinity);
  store<f64>(table.slot(0), 0);
  if (!active.isWeighted) return;
  for (let track = table.firstTrack; track <= table.lastTrack; track++) {
    store<f64>(table.slot(track) + toWeights, active.weight(abs(track), max(a.samples, b.samples)));
  }
}

/** Two neighbours on a diagonal. `x` and `y` point at the samples of the first of them. */
class Cells {
  @inline static cost<R, Norm>(
    x: usize,
    y: usize,
    channels: i32,
    strideX: usize,
    strideY: usize,
  ): v128 {
    let cost = the<Norm>().price(f64x2.sub(v128.load(x), v128.load(y)));
    if (channels == 1) return cost;
    for (let c = 1; c < channels; c++) {
      x += strideX;
      y += strideY;
      cost = the<R>().join(cost, the<Norm>().price(f64x2.sub(v128.load(x), v128.load(y))));
    }
    return cost;
  }

  @inline static compute<R, Norm>(
    diagonal: v128,
    up: v128,
    left: v128,
    x: usize,
    y: usize,
    weight: usize,
    channels: i32,
    strideX: usize,
    strideY: usize,
  ): v128 {
    const rule = the<R>();
    let cost = Cells.cost<R, Norm>(x, y, channels, strideX, strideY);
    if (rule.isLagged) {
      cost = f64x2.add(cost, Cells.cost<R, Norm>(x - 8, y + 8, channels, strideX, strideY));
    }
    if (rule.isWeighted) cost = rule.weigh(cost, v128.load(weight));
    if (isDefined(rule.anchor)) {
      const skipA = v128.load(x + channels * strideX);
      const skipB = v128.load(y + channels * strideY);
      return rule.cell(diagonal, up, left, cost, skipA, skipB);
    } else {
      return rule.cell(diagonal, up, left, cost);
    }
  }
}

/** Computes the diagonals `from` ≤ d < `to`. */
export function sweepDiagonals<R, Norm, Channels>(from: i32, to: i32): void {
  const channels = the<Channels>().of(table.a);
  const strideX = table.a.stride;
  const strideY = table.b.stride;
  const firstX = table.sampleA(0);
  const firstY = table.sampleB(0);
  const toWeights = 2 * table.arrayBytes;
  for (let d = from; d < to; d++) {
    table.firstLive = max(table.firstLive - 1, table.firstTrack);
    table.lastLive = min(table.lastLive + 1, table.lastTrack);
    const firstRow = max(max(0, d - table.lastColumn), (d + table.firstLive + 1) >> 1);
    const lastRow = min(min(d, table.lastRow), (d + table.lastLive) >> 1);
    if (firstRow > lastRow) continue;

    let slot = table.slot(2 * firstRow - d);
    let up = table.slot(2 * firstRow - d - 1);
    let x = firstX + 8 * firstRow;
    let y = firstY - 8 * (d - firstRow);
    const lastSlot = slot + 8 * (lastRow - firstRow);
    // An odd count of cells overwrites one more, which is put back.
    const beyond = load<f64>(lastSlot, 8);
    do {
      const cells = Cells.compute<R, Norm>(
        v128.load(slot),
        v128.load(up),
        v128.load(up, 8),
        x,
        y,
        slot + toWeights,
        channels,
        strideX,
        strideY,
      );
      v128.store(slot, cells);
      slot += 16;
      up += 16;
      x += 16;
      y += 16;
    } while (slot <= lastSlot);
    store<f64>(lastSlot, beyond, 8);
  }
}

/** What cell (i, j) would be with these neighbours. */
export function cellAt<R, Norm>(i: i32, j: i32, diagonal: f64, up: f64, left: f64): f64 {
  const cells = Cells.compute<R, Norm>(
    f64x2.splat(diagonal),
    f64x2.splat(up),
    f64x2.splat(left),
    table.sampleA(i),
    table.sampleB(j),
    table.slot(i - j) + 2 * table.arrayBytes,
    table.a.channels,
    table.a.stride,
    table.b.stride,
  );
  return f64x2.extract_lane(cells, 0);
}
