import { Absolute, Squared, the } from "../norms";
import { Coarse, Fine } from "../sketch/grains";
import { sketchStrip } from "../sketch/strips";
import { active } from "./active";
import { estimate, fillRests, quickBound } from "./bounds";
import { cellAt, sweepDiagonals, table } from "./diagonals";
import { lanes } from "./lanes";
import { AnyChannels, OneChannel, Series } from "./series";
import { sweepStrip } from "./strips";

/** Only an `EditRule` has an anchor. */
function fillSkips<R>(series: Series): void {
  const stride = series.stride;
  const toSkips = series.channels * stride;
  store<f64>(series.planes + toSkips, 0);
  for (let sample = series.planes + 8, end = series.end; sample <= end; sample += 8) {
    let skip = the<R>().toll;
    for (let at = sample; at < sample + toSkips; at += stride) {
      skip += abs(load<f64>(at) - the<R>().anchor(load<f64>(at - 8)));
    }
    store<f64>(sample + toSkips, skip);
  }
}

function toValue<R, Norm>(lastCell: f64, a: Series, b: Series): f64 {
  let lastCost: f64 = 0;
  for (let c = 0; c < a.channels; c++) {
    lastCost += abs(load<f64>(a.end + c * a.stride) - load<f64>(b.end + c * b.stride));
  }
  return the<Norm>().toDistance(the<R>().finish(lastCell, lastCost));
}

/** Compiles the sweeps for a rule and a norm, and makes them the ones that run. */
export function use<R, Norm>(): void {
  active.hasGaps = the<R>().hasGaps;
  active.hasBounds = the<R>().hasBounds;
  active.hasSkips = isDefined(the<R>().anchor);
  active.isWeighted = the<R>().isWeighted;
  active.toll = the<R>().toll;
  active.weight = (offset, longerLength) => the<R>().weight(offset, longerLength);
  active.fillSkips = (series) => {
    if (isDefined(the<R>().anchor)) fillSkips<R>(series);
  };
  active.toLimit = (cutoff) => the<R>().unfinish(the<Norm>().toTotal(cutoff));
  active.toValue = (lastCell, a, b) => toValue<R, Norm>(lastCell, a, b);
  active.fillRests = () => (the<R>().hasBounds ? fillRests<Norm>() : f64x2.splat(0));
  active.quickBound = () => (the<R>().hasBounds ? quickBound<Norm>() : f64x2.splat(0));
  active.estimate = () => estimate<Norm>();
  active.toTotal = (distance) => the<Norm>().toTotal(distance);
  active.toDistance = (total) => the<Norm>().toDistance(total);
  active.sweepStrip = (row, from, to) => {
    if (lanes.query.channels == 1) sweepStrip<R, Norm, OneChannel>(row, from, to);
    else sweepStrip<R, Norm, AnyChannels>(row, from, to);
  };
  active.fractionBits = the<Norm>().fractionBits;
  active.coarseStrip = (row, from, to) => {
    if (!the<R>().hasBounds && !isDefined(the<R>().anchor)) return;
    if (lanes.query.channels == 1) sketchStrip<Coarse, R, Norm, OneChannel>(row, from, to, 0);
    else sketchStrip<Coarse, R, Norm, AnyChannels>(row, from, to, 0);
  };
  active.fineStrip = (row, from, to, rests) => {
    if (!the<R>().hasBounds) return;
    if (lanes.query.channels <= 2) sketchStrip<Fine, R, Norm, OneChannel>(row, from, to, rests);
    else sketchStrip<Fine, R, Norm, AnyChannels>(row, from, to, rests);
  };
  active.sweepDiagonals = (from, to) => {
    if (table.a.channels == 1) sweepDiagonals<R, Norm, OneChannel>(from, to);
    else sweepDiagonals<R, Norm, AnyChannels>(from, to);
  };
  active.cellAt = (i, j, diagonal, up, left) => cellAt<R, Norm>(i, j, diagonal, up, left);
}

/** As `use`, with absolute costs for power 1 and squared costs for power 2. */
export function usePower<R>(power: i32): void {
  if (power == 1) use<R, Absolute>();
  else use<R, Squared>();
}
