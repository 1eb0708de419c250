import type { Batch } from "../capabilities.js";
import { Engine } from "../engine/engine.js";
import type { OptionValues } from "../options.js";
import type { Prepared } from "../sequences.js";
import { Trial } from "./trial.js";

/** A batch must give what `compute` gives, through each of its methods. */
export function checkBatch(trial: Trial): void {
  const batch = trial.engine.ownBatch(trial.items);
  if (!batch) return;
  for (let i = 0; i < trial.items.length; i++) {
    for (const cutoff of trial.cutoffsFor(i)) {
      checkRows(trial, batch, i, cutoff);
      checkPick(trial, batch, i, cutoff);
      checkScans(trial, batch, i, cutoff);
    }
    checkBounds(trial, batch, i);
  }
}

function checkRows(trial: Trial, batch: Batch<Prepared>, i: number, cutoff: number): void {
  const { length } = trial.items;
  for (const [from, to] of [
    [0, length],
    [i, length],
    [i >> 1, i + 1],
  ]) {
    const row = batch.row(trial.items[i], cutoff, from, to);
    for (let j = from; j < to; j++) trial.expectValue("batch.row", row[j] ?? NaN, i, j, cutoff);
  }
}

function checkPick(trial: Trial, batch: Batch<Prepared>, i: number, cutoff: number): void {
  const chosen = Int32Array.from(trial.items.keys())
    .filter((j) => j % (1 + (i % 3)) === 0)
    .reverse();
  const values = batch.pick?.(trial.items[i], chosen, cutoff);
  if (values)
    chosen.forEach((j, n) => trial.expectValue("batch.pick", values[n] ?? NaN, i, j, cutoff));
}

function checkScans(trial: Trial, batch: Batch<Prepared>, i: number, cutoff: number): void {
  if (!batch.scan) return;
  for (const from of [0, i]) {
    for (const tightens of [false, true]) {
      const collector = trial.collect("batch.scan", i, from, cutoff, tightens);
      batch.scan(trial.items[i], collector, from);
      collector.verify();
    }
  }
}

function checkBounds(trial: Trial, batch: Batch<Prepared>, i: number): void {
  const bounds = batch.bounds?.(trial.items[i]);
  if (!bounds) return;
  trial.values[i].forEach((value, j) => {
    const holds = bounds[j] === value || trial.isWorse(value, bounds[j]);
    trial.expect(holds, () => `the value ${value} beats ${bounds[j]} from batch.bounds.`, i, j);
  });
}

/** A search over a grid must find, for each point, what that point's `compute` finds. */
export function checkGrid({ engine, items }: Trial, points: readonly OptionValues[]): void {
  const grid = engine.ownGrid(items, points);
  if (!grid) return;
  const trials = points.map(
    (point) => new Trial(new Engine("checkMeasure", engine.last.with(point)), items),
  );
  items.forEach((query, i) => {
    const collectors = trials.map((trial) => trial.collect("grid", i, 0, engine.worst, true));
    grid.scan(query, collectors);
    for (const collector of collectors) collector.verify();
  });
}
