import { lengthOf } from "../sequences.js";
import { isClose, type Trial } from "./trial.js";

/** What a measure declares about single pairs: traits, cutoffs, bounds and alignments. */
export function checkPairs(trial: Trial): void {
  for (let i = 0; i < trial.items.length; i++) {
    for (let j = 0; j < trial.items.length; j++) {
      checkTraits(trial, i, j);
      checkCutoffs(trial, i, j);
      checkCapabilities(trial, i, j);
    }
  }
}

function checkTraits(trial: Trial, i: number, j: number): void {
  const { values, engine } = trial;
  const { symmetric, triangle } = engine.traits;
  trial.expect(
    !symmetric || values[i][j] === values[j][i],
    () => `declared symmetric, but (a, b) gives ${values[i][j]} and (b, a) gives ${values[j][i]}.`,
    i,
    j,
  );
  if (!triangle) return;
  for (let k = 0; k < values.length; k++) {
    const detour = values[i][j] + values[j][k];
    trial.expect(
      values[i][k] <= detour || isClose(values[i][k], detour),
      () =>
        `declared the triangle inequality, but a to c is ${values[i][k]}, and only ${detour} through b.`,
      i,
      j,
      k,
    );
  }
}

function checkCutoffs(trial: Trial, i: number, j: number): void {
  const { engine, items } = trial;
  const value = trial.values[i][j];
  const step = Number.isFinite(value) ? Math.abs(value) : 0;
  for (const cutoff of [value, value - step * 1e-9, value + step * 1e-9, value / 2, value + 0.5]) {
    trial.expectValue("compute", engine.compute(items[i], items[j], cutoff), i, j, cutoff);
  }
}

function checkCapabilities(trial: Trial, i: number, j: number): void {
  const { definition, options } = trial.engine;
  const [a, b, value] = [trial.items[i], trial.items[j], trial.values[i][j]];

  const bound = definition.bound?.(a, b, options.resolve(a, b)) ?? value;
  trial.expect(
    bound === value || trial.isWorse(value, bound),
    () => `the value ${value} beats its bound ${bound}.`,
    i,
    j,
  );

  const maximum = definition.maximum?.(lengthOf(a), lengthOf(b), options.settled) ?? value;
  trial.expect(value <= maximum, () => `the value ${value} exceeds the maximum ${maximum}.`, i, j);

  const aligned = definition.align?.(a, b, options.resolve(a, b)).value ?? value;
  trial.expect(
    isClose(aligned, value),
    () => `align gave ${aligned}, but compute gives ${value}.`,
    i,
    j,
  );
}
